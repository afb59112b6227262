"""A game's page, for looking back on it."""

from flask import Blueprint, render_template

from ...history.cache import ledger_of
from ...history.highlights import game_story, highlights
from ...history.race import leads
from ...history.records import records_held_by
from ...history.results import result_of
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group
from . import charts

blueprint = Blueprint("review", __name__, url_prefix=GROUP_PREFIX)
blueprint.record(lambda state: state.app.jinja_env.globals.update(charts=charts))


@blueprint.get("/games/<id:game_id>/review")
def show(game_id: str) -> str:
    game = load_game(current_group(), game_id)
    result = result_of(game)
    return render_template(
        "history/review/show.html",
        game=game,
        result=result,
        story=game_story(game, result),
        leads=leads(game.sheet),
        highlights=highlights([game]),
        records=records_held_by(ledger_of(current_group()), game.id),
    )
