"""The leaderboard, the records, and each player's page."""

from typing import Any

from flask import Blueprint, render_template, request

from ...history.cache import ledger_of
from ...history.leaderboard import ENOUGH_GAMES, leaderboard
from ...history.ledger import Ledger
from ...history.profile import find_player, profile
from ...history.reasons import leaderboard_story
from ...history.records import records
from ...store.players import Player
from ..core.access import GROUP_PREFIX, current_group
from .paging import asked_page
from .periods import can_be_called_over, has_honours, period_choices, period_or_problem
from .sorting import asked_sorting

NIGHTS_A_PAGE = 30

blueprint = Blueprint("players", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/players")
def index() -> tuple[str, int]:
    ledger = ledger_of(current_group())
    period, problem = period_or_problem()
    board = leaderboard(ledger, period)
    return _page(
        "history/players/index.html",
        ledger,
        problem,
        period=period,
        board=board,
        story=leaderboard_story(board),
        sorting=asked_sorting(board),
        has_honours=has_honours(period),
        can_be_called_over=can_be_called_over(period, ledger),
    )


@blueprint.get("/records")
def record_books() -> tuple[str, int]:
    ledger = ledger_of(current_group())
    period, problem = period_or_problem()
    found = records(ledger, period)
    # An old link may name a kind of game that is no longer there. It gets the usual kind.
    kinds = dict(enumerate(found.books, 1))
    book = kinds.get(request.args.get("kind", 1, type=int), kinds.get(1))
    figures = {"period": period, "records": found, "book": book}
    return _page("history/players/records.html", ledger, problem, **figures)


@blueprint.get("/players/<id:player_id>")
def show(player_id: str) -> tuple[str, int]:
    ledger, player = _find(player_id)
    period, problem = period_or_problem()
    board = leaderboard(ledger, period)
    figures = {"period": period, "board": board, "profile": profile(player, board, ledger)}
    return _page("history/players/show.html", ledger, problem, player=player, **figures)


@blueprint.get("/players/<id:player_id>/league-points")
def league_points(player_id: str) -> tuple[str, int]:
    """Every game's league points, so that a total can be checked by hand."""
    ledger, player = _find(player_id)
    period, problem = period_or_problem()
    board = leaderboard(ledger, period)
    standing = board.standing_of(player)
    page = asked_page(standing.nights[::-1] if standing else [], NIGHTS_A_PAGE)
    figures = {"period": period, "board": board, "standing": standing, "page": page}
    return _page("history/players/league_points.html", ledger, problem, player=player, **figures)


def _find(player_id: str) -> tuple[Ledger, Player]:
    ledger = ledger_of(current_group())
    return ledger, find_player(current_group(), ledger, player_id)


def _page(template: str, ledger: Ledger, problem: str | None, **context: Any) -> tuple[str, int]:
    context |= {"ledger": ledger, "problem": problem, "ENOUGH_GAMES": ENOUGH_GAMES}
    context["choices"] = period_choices(ledger, context["period"])
    return render_template(template, **context), 422 if problem else 200
