"""The timeline, and each night's page."""

from datetime import date
from typing import Any

from flask import Blueprint, render_template, request

from ...history.cache import ledger_of
from ...history.highlights import highlights
from ...history.league_recaps import night_recap
from ...history.nights import load_night
from ...history.timeline import find_nights, neighbours, timeline_story
from ..core.access import GROUP_PREFIX, current_group
from .paging import asked_page
from .periods import period_or_problem
from .players import player_with_id

NIGHTS_A_PAGE = 20

blueprint = Blueprint("nights", __name__, url_prefix=f"{GROUP_PREFIX}/nights")


@blueprint.get("")
def index() -> tuple[str, int]:
    ledger, asked = ledger_of(current_group()), request.args
    period, problem = period_or_problem()
    player = player_with_id(asked["player"]) if asked.get("player") else None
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
        page=page,
    )
    return html, 422 if problem else 200


def night_figures(played_on: date) -> dict[str, Any]:
    night, games = load_night(current_group(), played_on)
    recap = night_recap(night)
    return {"night": night, "games": games, "recap": recap, "highlights": highlights(games)}


@blueprint.get("/<date:played_on>")
def show(played_on: date) -> str:
    others = neighbours(ledger_of(current_group()), played_on)
    return render_template(
        "history/nights/show.html", neighbours=others, **night_figures(played_on)
    )
