"""Entering a round without JavaScript, and taking one back."""

from functools import partial

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue
from wtforms import IntegerField
from wtforms.validators import InputRequired

from ...history.corrections import round_differences
from ...play import rounds
from ..core.access import GAME_PREFIX, current_group, scorers_only
from ..core.forms import PageForm
from .round_form import round_form
from .setup import game_with_rounds
from .table import to_the_table

blueprint = Blueprint("rounds", __name__, url_prefix=GAME_PREFIX)


class TakeBackForm(PageForm):
    number = IntegerField("Round", [InputRequired()])
    version = IntegerField("Version", [InputRequired()])


@blueprint.route("/rounds/<int:number>", methods=["GET", "POST"])
@scorers_only
def enter(game_id: str, number: int) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    if not 1 <= number <= game.planned_rounds:
        abort(404, f"This game has no round {number}.")
    form, after = round_form(game, number), None
    stored = game.round(number)
    if form.accepted():
        with form.showing_refusals():
            put = partial(rounds.put_round, current_group(), game_id, number, **form.entry())
            if number > game.rounds_scored or form.was_previewed():
                return to_the_table(put())
            after = put(preview=True)
        form.catch_up()
        if after:
            form.mark_previewed()
    corrected = after and after.round(number)
    return form.page(
        "game/rounds/enter.html",
        game=game,
        number=number,
        after=after,
        changes=stored and corrected and round_differences(game, stored.calls, corrected.calls),
        on_the_sheet=stored and round_differences(game, None, stored.calls),
    )


@blueprint.route("/take-back", methods=["GET", "POST"])
@scorers_only
def take_back(game_id: str) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    form = TakeBackForm()
    if form.accepted():
        number, version = form.number.data or 0, form.version.data or 0
        with form.showing_refusals():
            return to_the_table(rounds.take_back(current_group(), game_id, number, version=version))
    return form.page("game/rounds/take_back.html", game=game)
