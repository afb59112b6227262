"""The leaderboard, and what there is to say at the end of a game."""

from typing import Any

from flask import Blueprint

from ...history.cache import ledger_of
from ...history.game_recap import game_recap
from ...history.leaderboard import Standing, leaderboard
from ...store.games import load_game
from ..core.access import current_group
from ..history.periods import asked_period

blueprint = Blueprint("stats_api", __name__)


@blueprint.get("/api/stats")
def show() -> dict[str, Any]:
    board = leaderboard(ledger_of(current_group()), asked_period())
    players = [{"place": board.rating_place_of(s), **_figures(s)} for s in board.by_rating]
    return {"games": len(board.results), "players": players}


@blueprint.get("/api/games/<id:game_id>/occasion")
def show_recap(game_id: str) -> dict[str, Any]:
    group = current_group()
    recap = game_recap(load_game(group, game_id), ledger_of(group))
    fields = ("setting", "headline", "how", "feats", "text")
    return {name: getattr(recap, name) for name in fields} | {"night": recap.footnote}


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
        "league_points": standing.league_points,
    }
