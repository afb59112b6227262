"""The past that a phone keeps, to show when it has no server. Either link may read it.

    GET /api/kept?since=VERSION   {"version": "…", "pages": {NAME: DIGEST, …}}, or {} if the
                                  version is still `since`
    GET /api/kept/pages?name=NAME&name=…
                                  {"pages": {NAME: {"digest": "…", "title": "…", "html": "…"}, …}}

A phone fetches the pages whose digest differs from its copy's, and drops those that are no longer
listed. It stores the version only once it has them all. A name that is no longer kept is left out
of the answer. Neither route waits for games to be read: each answers 503 `still_reading`, with
Retry-After. Every digest changes with the reader's language.

    standings           the season that is on, or else the last to end, or else all time
    player              the page of whoever holds the browser, if they have said
    records
    nights              the list of the latest 100
    night/2026-03-14    each of the latest 30, or fewer if they have over 200 games between them

The HTML is the ordinary page's, in an `<article class="kept">`, with no form, button, script or
address. A link to another kept page is `<a data-kept="NAME">`, for the phone to give an `href`. Any
other is an `<a>` with neither, which is plain text. It needs static/css/core/base.css, which every
page has, and static/css/history/kept.css.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from itertools import accumulate
from typing import Any

from flask import Blueprint, g, render_template, request, url_for
from markupsafe import Markup

from ...history.cache import StillReading, ledger_at_once
from ...history.ledger import Ledger, remembered
from ...history.nights import Night
from ...history.period import ALL_TIME, Period
from ...locale import _, language
from ...sparts.words import date_heading
from ..core.access import current_group
from ..core.assets import asset
from ..core.identity import me
from .nights import night_figures
from .periods import running_season, tonight
from .players import player_figures, record_figures, standings_figures

NIGHTS_LISTED = 100
NIGHTS_KEPT = 30
# This bounds the size for a club, whose nights have dozens of games each.
GAMES_KEPT = 200

blueprint = Blueprint("kept", __name__)


@dataclass(frozen=True)
class KeptPage:
    title: str
    template: str
    figures: Callable[[], dict[str, Any]]
    facts: object
    """Whatever the figures follow from, so that a digest costs no drawing."""

    @property
    def digest(self) -> str:
        # The stylesheet's address is new with each release, whose words may differ too.
        return _digest(self.title, self.facts, me(), language(), asset("css/history/kept.css"))

    def drawn(self) -> dict[str, str]:
        html = render_template(self.template, kept=True, **self.figures())
        return {"digest": self.digest, "title": self.title, "html": re.sub(r"\n +", "\n", html)}


@blueprint.get("/api/kept")
def index() -> dict[str, Any]:
    digests = {name: page.digest for name, page in _pages().items()}
    version = _digest(digests)
    return {} if request.args.get("since") == version else {"version": version, "pages": digests}


@blueprint.get("/api/kept/pages")
def pages() -> dict[str, Any]:
    g.kept_pages, asked = _pages(), request.args.getlist("name")
    return {"pages": {name: page.drawn() for name, page in g.kept_pages.items() if name in asked}}


@blueprint.app_template_global()
def link_to(endpoint: str, **arguments: Any) -> Markup:
    """The attribute of a link on a page that may be drawn to be kept."""
    if "kept_pages" not in g:
        return Markup('href="{}"').format(url_for(endpoint, **arguments))
    name = {
        "players.index": "standings",
        "players.show": "player" if arguments.get("player_id") == me() else None,
        "players.record_books": "records",
        "nights.index": "nights",
        "nights.show": f"night/{arguments.get('played_on')}",
    }.get(endpoint)
    return Markup('data-kept="{}"').format(name) if name in g.kept_pages else Markup()


def _pages() -> dict[str, KeptPage]:
    ledger = ledger_at_once(current_group())
    if ledger.revision != current_group().revision:
        raise StillReading
    season, games = _season(ledger), _games_digest(ledger, ALL_TIME)
    listed = ledger.nights[-NIGHTS_LISTED:][::-1]
    nights = _nights_to_keep(listed)
    found = {
        "standings": KeptPage(
            season.title,
            "history/players/index.html",
            partial(standings_figures, ledger, season),
            (season, games),
        ),
        "records": KeptPage(
            _("Records"), "history/players/records.html", partial(record_figures, ledger), games
        ),
        "nights": KeptPage(
            _("Nights"),
            "history/nights/index.html",
            lambda: {"ledger": ledger, "period": ALL_TIME, "shown": listed},
            [*map(_night_facts, listed), len(nights)],
        ),
    }
    if player := ledger.players.get(me() or ""):
        figures = partial(player_figures, ledger, ALL_TIME, player)
        found["player"] = KeptPage(player.name, "history/players/show.html", figures, games)
    for night in nights:
        found[f"night/{night.played_on}"] = KeptPage(
            night.title or date_heading(night.played_on),
            "history/nights/show.html",
            partial(night_figures, night.played_on),
            _night_facts(night),
        )
    return found


def _season(ledger: Ledger) -> Period:
    over = [season for season in ledger.seasons if season.ends_on < tonight()]
    last = max(over, key=lambda season: season.ends_on, default=None)
    return running_season(ledger.seasons) or (Period.of_season(last) if last else ALL_TIME)


def _nights_to_keep(latest_first: Sequence[Night]) -> Sequence[Night]:
    games = accumulate(len(night.results) for night in latest_first[:NIGHTS_KEPT])
    return latest_first[: max(sum(so_far <= GAMES_KEPT for so_far in games), 1)]


def _night_facts(night: Night) -> object:
    """A kept page shows no scores of a game in progress, so a bid changes no digest."""
    games = [(result.id, result.finished and result.revision) for result in night.results]
    return night.played_on, night.title, night.place, night.notes, games


@remembered
def _games_digest(ledger: Ledger, period: Period) -> str:
    games = [(result.id, result.revision) for result in period.within(ledger.counted.results)]
    return _digest(games, ledger.players)


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:16]
