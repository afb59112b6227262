"""A game's page, for looking back on it."""

from flask import Blueprint, render_template

from ...history.cache import ledger_of
from ...history.highlights import highlights
from ...history.recap import recap
from ...history.records import records_held_by
from ...history.results import result_of
from ...history.stories import game_story
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group
from . import charts, line_charts

blueprint = Blueprint("review", __name__, url_prefix=GROUP_PREFIX)
blueprint.record(
    lambda state: state.app.jinja_env.globals.update(charts=charts, line_charts=line_charts)
)


@blueprint.get("/games/<id:game_id>/review")
def show(game_id: str) -> str:
    game, ledger = load_game(current_group(), game_id), ledger_of(current_group())
    result = result_of(game)
    return render_template(
        "history/review/show.html",
        game=game,
        result=result,
        recap=recap(game, ledger),
        story=game_story(game, result),
        highlights=highlights([game]),
        records=records_held_by(ledger, game.id),
    )
