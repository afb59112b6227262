"""A game's scoresheet and picture, at their addresses in the API."""

from flask import Blueprint

from . import pictures, print_tab

blueprint = Blueprint("paper_api", __name__, url_prefix="/api/games/<id:game_id>")
blueprint.add_url_rule("/scoresheet.pdf", view_func=print_tab.scoresheet)
blueprint.add_url_rule("/result.png", view_func=pictures.game)
