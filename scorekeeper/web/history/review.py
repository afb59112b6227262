"""A game's page, for looking back on it."""

from flask import Blueprint, render_template

from ...history.cache import ledger_of
from ...history.game_recap import game_recap
from ...history.highlights import highlights
from ...history.results import result_of
from ...history.stories import game_story
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group

blueprint = Blueprint("review", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/games/<id:game_id>/review")
def show(game_id: str) -> str:
    game, ledger = load_game(current_group(), game_id), ledger_of(current_group())
    return render_template(
        "history/review/show.html",
        game=game,
        result=result_of(game),
        recap=game_recap(game, ledger),
        story=game_story(game),
        highlights=highlights([game]),
    )
