"""The leaderboard."""

from typing import Any

from flask import Blueprint

from ...history.cache import ledger_of
from ...history.leaderboard import Standing, leaderboard
from ..core.access import current_group
from ..history.periods import asked_period

blueprint = Blueprint("stats_api", __name__)


@blueprint.get("/api/stats")
def show() -> dict[str, Any]:
    board = leaderboard(ledger_of(current_group()), asked_period())
    players = [{"place": board.place_of(s), **_figures(s)} for s in board.standings]
    return {"games": len(board.results), "players": players}


def _figures(standing: Standing) -> dict[str, Any]:
    return {
        "id": standing.player.id,
        "name": standing.player.name,
        "games": standing.games,
        "wins": standing.wins,
        "average_place": standing.average_place,
        "points_per_round": standing.points_per_round,
        "rating": standing.rating,
        "few_games": standing.few_games,
    }
