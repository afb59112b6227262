"""The table screen."""

from flask import Blueprint, render_template

from ..store.games import load_game
from .access import GROUP_PREFIX, current_group

blueprint = Blueprint("table", __name__, url_prefix=f"{GROUP_PREFIX}/games/<id:game_id>")


@blueprint.get("")
def show(game_id: str) -> str:
    return render_template("table/show.html", game=load_game(current_group(), game_id))
