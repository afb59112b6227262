"""The Print tab, and every sheet that it offers."""

from flask import Blueprint, Response

from ..store.games import load_game
from .access import GROUP_PREFIX, current_group
from .printouts import printout, remember_paper

blueprint = Blueprint("paper", __name__, url_prefix=GROUP_PREFIX)
blueprint.after_request(remember_paper)


@blueprint.get("/games/<id:game_id>/scoresheet")
def scoresheet(game_id: str) -> Response:
    game = load_game(current_group(), game_id)
    return printout("paper/scoresheet.html", f"scoresheet-{game.played_on}", game=game)
