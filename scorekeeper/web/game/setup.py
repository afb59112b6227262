"""Changing a game after it has begun: its rules, seating, length and date."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...play import games, setup
from ...play.rounds import refuse_if_result
from ...store.game import Game
from ...store.games import load_game
from ...store.names import name_key
from ..core.access import GAME_PREFIX, current_group, scorers_only
from .player_names import at_other_tables, sure_to_seat
from .setup_forms import DateForm, EndForm, GameRulesForm, LengthForm, SeatingForm
from .table import to_the_table

blueprint = Blueprint("setup", __name__, url_prefix=GAME_PREFIX)


def game_with_rounds(game_id: str) -> Game:
    """For a page that needs rounds. A result has none, so its own page is shown instead."""
    game = load_game(current_group(), game_id)
    if game.final_totals and request.method != "POST":
        abort(redirect(url_for("result_editing.edit", game_id=game_id)))
    refuse_if_result(game)
    return game


@blueprint.route("/settings", methods=["GET", "POST"])
@scorers_only
def show(game_id: str) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    form = DateForm(played_on=game.played_on)
    if form.accepted():
        with form.showing_refusals():
            day = form.edit.applied_to({"played_on": game.played_on})["played_on"]
            games.move_game(current_group(), game_id, day)
            flash("The date is as it was." if day == game.played_on else "The date is changed.")
            return redirect(url_for(".show", game_id=game_id), 303)
    return form.page("game/setup/show.html", game=game)


@blueprint.route("/house-rules", methods=["GET", "POST"])
@scorers_only
def rules(game_id: str) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    form, after = GameRulesForm(**game.rules.to_dict()), None
    if form.accepted():
        with form.showing_refusals():
            sure = form.was_previewed()
            after = setup.change_rules(
                current_group(), game_id, form.rules, shown=form.edit.shown, preview=not sure
            )
            if sure:
                return to_the_table(after)
            form.mark_previewed()
    return form.page("game/setup/rules.html", game=game, after=after)


@blueprint.route("/seating", methods=["GET", "POST"])
@scorers_only
def seating(game_id: str) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    form = SeatingForm(game)
    if form.accepted():
        seated = {name_key(name) for name in game.names}
        typed = [] if game.finished else filter(None, form.changed_names())
        newcomers = [name for name in typed if name_key(name) not in seated]
        if sure_to_seat(form, at_other_tables(newcomers, game.played_on, besides=game_id)):
            with form.showing_refusals():
                reseated = setup.change_seating(current_group(), game_id, **form.seating())
                return to_the_table(reseated)
    return form.page("game/setup/seating.html", game=game)


@blueprint.route("/length", methods=["GET", "POST"])
@scorers_only
def length(game_id: str) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    form = LengthForm(game)
    if form.accepted():
        with form.showing_refusals():
            return to_the_table(games.plan_rounds(current_group(), game_id, form.rounds.data))
    return form.page("game/setup/length.html", game=game)


@blueprint.route("/end", methods=["GET", "POST"])
@scorers_only
def end(game_id: str) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    form = EndForm(count={"counted": "yes", "uncounted": "no", None: None}[game.ended_early])
    if form.accepted() and game.rounds_scored < game.planned_rounds:
        with form.showing_refusals():
            return to_the_table(games.end_early(current_group(), game_id, counted=form.counts))
    return form.page("game/setup/end.html", game=game)
