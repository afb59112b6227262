"""Entering a round without JavaScript, and taking one back."""

from functools import partial

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from ...history.corrections import round_differences
from ...play import rounds
from ...store.games import load_game
from ..core.access import GAME_PREFIX, current_group, scorers_only
from .rounds_forms import RoundForm, TakeBackForm
from .table import to_the_table

blueprint = Blueprint("rounds", __name__, url_prefix=GAME_PREFIX)


@blueprint.route("/rounds/<int:number>", methods=["GET", "POST"])
@scorers_only
def enter(game_id: str, number: int) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    if not 1 <= number <= game.planned_rounds:
        abort(404, f"This game has no round {number}.")
    form, after = RoundForm(game, number), None
    if form.accepted():
        put = partial(rounds.put_round, current_group(), game_id, number, **form.entry())
        with form.showing_refusals():
            if number > game.rounds_scored or form.was_previewed():
                return to_the_table(put())
            after = put(preview=True)
            form.mark_previewed()
        form.catch_up()
    stored = game.round(number)
    on_the_sheet = round_differences(game, None, stored.calls) if stored else []
    return form.page(
        "game/rounds/enter.html", game=game, number=number, after=after, on_the_sheet=on_the_sheet
    )


@blueprint.route("/take-back", methods=["GET", "POST"])
@scorers_only
def take_back(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    form = TakeBackForm()
    if form.accepted():
        number, version = form.number.data or 0, form.version.data or 0
        with form.showing_refusals():
            return to_the_table(rounds.take_back(current_group(), game_id, number, version=version))
    return form.page("game/rounds/take_back.html", game=game)
