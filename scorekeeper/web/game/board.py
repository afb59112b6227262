"""The board for a TV."""

from flask import Blueprint, render_template

from ...store.games import load_game
from ..core.access import GAME_PREFIX, current_group

blueprint = Blueprint("board", __name__, url_prefix=GAME_PREFIX)


@blueprint.get("/board")
def show(game_id: str) -> str:
    return render_template("game/table/board.html", game=load_game(current_group(), game_id))
