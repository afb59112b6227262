"""The timeline, and each night's page."""

from datetime import date
from typing import Any

from flask import Blueprint, render_template, request

from ...history.cache import ledger_of
from ...history.highlights import highlights, night_verdict
from ...history.nights import load_night
from ...history.profile import find_player
from ...history.sharing import night_text
from ...history.timeline import find_nights, neighbours, timeline_story
from ..core.access import GROUP_PREFIX, current_group
from .paging import asked_page
from .periods import period_or_problem

NIGHTS_A_PAGE = 20

blueprint = Blueprint("nights", __name__, url_prefix=f"{GROUP_PREFIX}/nights")


@blueprint.get("")
def index() -> tuple[str, int]:
    group, asked = current_group(), request.args
    ledger = ledger_of(group)
    period, problem = period_or_problem()
    player = find_player(group, ledger, asked["player"]) if asked.get("player") else None
    search = asked.get("q", "")
    nights = find_nights(ledger, period, player, search)
    page = asked_page(nights, NIGHTS_A_PAGE)
    html = render_template(
        "history/nights/index.html",
        ledger=ledger,
        period=period,
        problem=problem,
        player=player,
        search=search,
        shown=page.items,
        story=timeline_story(nights, player, ledger.guests),
        without_games=ledger.notes_without_games,
        page=page,
    )
    return html, 422 if problem else 200


def night_figures(played_on: date) -> dict[str, Any]:
    night, games = load_night(current_group(), played_on)
    verdict = night_verdict(night)
    return {"night": night, "games": games, "verdict": verdict, "highlights": highlights(games)}


@blueprint.get("/<date:played_on>")
def show(played_on: date) -> str:
    figures = night_figures(played_on)
    return render_template(
        "history/nights/show.html",
        share_text=night_text(figures["night"]),
        neighbours=neighbours(ledger_of(current_group()), played_on),
        **figures,
    )
