"""Typing in a game that was scored on paper."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...history.current import regulars
from ...play.new_games import AlreadyEntered, enter_game
from ...store.game import Game
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from .typing_in_form import TypingInForm, new_id

blueprint = Blueprint("typing_in", __name__, url_prefix=f"{GROUP_PREFIX}/print/enter")


@blueprint.route("", methods=["GET", "POST"])
@scorers_only
def enter() -> ResponseReturnValue:
    """The set-up comes first, and brings up the grid. The grid is checked, or checked and saved."""
    form = TypingInForm(**current_group().rules.to_dict())
    if form.ready() and "save" in request.form:
        if not all(round.stands for round in form.grid):
            return _page(form)[0], 422
        with form.showing_refusals():
            try:
                game = enter_game(current_group(), form.game)
            except AlreadyEntered:
                form.sheet_id.data = new_id()  # So that saving again adds it, as the message says.
                raise
            return redirect(url_for(".saved", game_id=game.id), 303)
    return _page(form)


@blueprint.get("/<id:game_id>")
@scorers_only
def saved(game_id: str) -> ResponseReturnValue:
    """Says who won, and starts the night's next sheet from this one."""
    game = load_game(current_group(), game_id)
    form = TypingInForm(
        played_on=game.played_on,
        name=game.names,
        rounds=game.planned_rounds,
        **game.rules.to_dict(),
    )
    return _page(form, saved=game)


def _page(form: TypingInForm, saved: Game | None = None) -> tuple[str, int]:
    return form.page("paper/typing_in/enter.html", saved=saved, regulars=regulars(current_group()))
