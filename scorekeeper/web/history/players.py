"""The leaderboard, the records, and each player's page."""

from typing import Any

from flask import Blueprint, render_template, request

from ...history.cache import ledger_of
from ...history.leaderboard import leaderboard
from ...history.league_recaps import standings_recap
from ...history.ledger import Ledger
from ...history.period import ALL_TIME, Period
from ...history.profile import profile
from ...history.reasons import leaderboard_story
from ...history.records import records
from ...locale import _
from ...store.games import NotFound
from ...store.players import Player, find_player
from ..core.access import GROUP_PREFIX, current_group
from ..core.identity import me
from .paging import asked_page
from .periods import can_be_called_over, has_honours, period_choices, period_or_problem
from .sorting import asked_sorting

NIGHTS_A_PAGE = 30

blueprint = Blueprint("players", __name__, url_prefix=GROUP_PREFIX)


def standings_figures(ledger: Ledger, period: Period) -> dict[str, Any]:
    board = leaderboard(ledger, period)
    return {
        "ledger": ledger,
        "period": period,
        "board": board,
        "story": leaderboard_story(board),
        "sorting": asked_sorting(board),
    }


def record_figures(ledger: Ledger, period: Period = ALL_TIME, kind: int = 1) -> dict[str, Any]:
    found = records(ledger, period)
    # An old link may name a kind of game that is no longer there. It gets the usual kind.
    kinds = dict(enumerate(found.books, 1))
    book = kinds.get(kind, kinds.get(1))
    return {"ledger": ledger, "period": period, "records": found, "book": book}


def player_figures(ledger: Ledger, period: Period, player: Player) -> dict[str, Any]:
    board = leaderboard(ledger, period)
    found = profile(player, board, ledger, own=player.id == me())
    return {"ledger": ledger, "period": period, "player": player, "board": board, "profile": found}


@blueprint.get("/players")
def index() -> tuple[str, int]:
    ledger = ledger_of(current_group())
    period, problem = period_or_problem()
    figures = standings_figures(ledger, period)
    board = figures["board"]
    return _page(
        "history/players/index.html",
        problem,
        has_honours=has_honours(period),
        can_be_called_over=can_be_called_over(period, ledger),
        recap=standings_recap(board) if board.by_league_points else None,
        **figures,
    )


@blueprint.get("/records")
def record_books() -> tuple[str, int]:
    period, problem = period_or_problem()
    kind = request.args.get("kind", 1, type=int)
    figures = record_figures(ledger_of(current_group()), period, kind)
    return _page("history/players/records.html", problem, **figures)


@blueprint.get("/players/<id:player_id>")
def show(player_id: str) -> tuple[str, int]:
    ledger, player = ledger_of(current_group()), player_with_id(player_id)
    period, problem = period_or_problem()
    return _page("history/players/show.html", problem, **player_figures(ledger, period, player))


@blueprint.get("/players/<id:player_id>/league-points")
def league_points(player_id: str) -> tuple[str, int]:
    """Every game's league points, so that a total can be checked by hand."""
    ledger, player = ledger_of(current_group()), player_with_id(player_id)
    period, problem = period_or_problem()
    board = leaderboard(ledger, period)
    standing = board.standing_of(player)
    page = asked_page(standing.nights[::-1] if standing else [], NIGHTS_A_PAGE)
    figures = {"period": period, "board": board, "standing": standing, "page": page}
    return _page(
        "history/players/league_points.html", problem, ledger=ledger, player=player, **figures
    )


def player_with_id(player_id: str) -> Player:
    """A merged player's id finds whoever they became."""
    if player := find_player(current_group(), player_id):
        return player
    raise NotFound(_("This group has no such player."))


def _page(template: str, problem: str | None, **context: Any) -> tuple[str, int]:
    choices = period_choices(context["ledger"], context["period"])
    html = render_template(template, problem=problem, choices=choices, **context)
    return html, 422 if problem else 200
