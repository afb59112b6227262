"""Changing a game after it has begun: its rules, seating, length and date."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from ...play import games, setup
from ...store.games import load_game
from ..core.access import GAME_PREFIX, current_group, scorers_only
from .setup_forms import DateForm, EndForm, GameRulesForm, LengthForm, SeatingForm
from .table import to_the_table

blueprint = Blueprint("setup", __name__, url_prefix=GAME_PREFIX)


@blueprint.route("/settings", methods=["GET", "POST"])
@scorers_only
def show(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    form = DateForm(played_on=game.played_on)
    if form.accepted():
        with form.showing_refusals():
            games.move_game(current_group(), game_id, form.played_on.data)
            flash("The date is changed.")
            return redirect(url_for(".show", game_id=game_id), 303)
    return form.page("game/setup/show.html", game=game)


@blueprint.route("/house-rules", methods=["GET", "POST"])
@scorers_only
def rules(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    form, after = GameRulesForm(**game.rules.to_dict()), None
    if form.accepted():
        sure = form.was_previewed()
        after = setup.change_rules(current_group(), game_id, form.rules, preview=not sure)
        if sure:
            return to_the_table(after)
        form.mark_previewed()
    return form.page("game/setup/rules.html", game=game, after=after)


@blueprint.route("/seating", methods=["GET", "POST"])
@scorers_only
def seating(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    form = SeatingForm(game)
    if form.accepted():
        with form.showing_refusals():
            return to_the_table(setup.change_seating(current_group(), game_id, **form.seating()))
    return form.page("game/setup/seating.html", game=game)


@blueprint.route("/length", methods=["GET", "POST"])
@scorers_only
def length(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    form = LengthForm(game)
    if form.accepted():
        with form.showing_refusals():
            return to_the_table(games.plan_rounds(current_group(), game_id, form.rounds.data))
    return form.page("game/setup/length.html", game=game)


@blueprint.route("/end", methods=["GET", "POST"])
@scorers_only
def end(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    form = EndForm()
    if form.accepted():
        return to_the_table(games.end_early(current_group(), game_id, counted=form.counts))
    return form.page("game/setup/end.html", game=game)
