"""The board for a TV. The server draws it, so that the oldest TV shows the same as the newest."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...history.cache import ledger_of
from ...history.current import games_in_progress, next_game, players_in_common
from ...history.game_recap import game_recap
from ...store.game import Game
from ...store.games import load_game
from ..core.access import GAME_PREFIX, current_group

OTHER_GAMES_OFFERED = 3

blueprint = Blueprint("board", __name__, url_prefix=GAME_PREFIX)


def unchanged() -> bool:
    """Whether static/js/pages/tv/refresh.js is asking for a page that it has already."""
    return request.args.get("since", type=int) == current_group().revision


@blueprint.get("/board")
def show(game_id: str) -> ResponseReturnValue:
    if unchanged():
        return {}
    group = current_group()
    game = load_game(group, game_id, even_binned=True)
    return render_template(
        "game/board/show.html",
        game=game,
        following=next_game(group, game),
        others=_ways_out(game),
        recap=game_recap(game, ledger_of(group)) if game.in_statistics else None,
    )


def _ways_out(game: Game) -> list[Game]:
    """The games to offer if this one is over, or its players seem to have left for another."""
    others = [other for other in games_in_progress(current_group(), 20) if other.id != game.id]
    if not (game.finished or game.binned_at):
        others = [other for other in others if _left_for(game, other)]
    others.sort(key=lambda other: (other.played_on, len(players_in_common(game, other))))
    return others[::-1][:OTHER_GAMES_OFFERED]


def _left_for(game: Game, other: Game) -> bool:
    present = {seat.player_id for seat in game.seats if not seat.away}
    moved = other.started_at > game.started_at and present & players_in_common(game, other)
    return bool(moved) or other.played_on > game.played_on
