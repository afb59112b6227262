"""Sitting down to a game: a new table, a rematch, or the same night with someone more or less."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ...history.current import regulars
from ...play import new_games
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from .new_game_forms import ChangedTableForm, NewGameForm, RematchForm
from .table import to_the_table

blueprint = Blueprint("new_game", __name__, url_prefix=f"{GROUP_PREFIX}/games")
blueprint.add_app_template_global(RematchForm, "rematch_form")


@blueprint.route("/new", methods=["GET", "POST"])
@scorers_only
def create() -> ResponseReturnValue:
    group = current_group()
    form = NewGameForm(**group.rules.to_dict())
    if form.accepted():
        with form.showing_refusals():
            return to_the_table(new_games.start_game(group, form.new_game(), remember_rules=True))
    return form.page("game/new_game/create.html", regulars=regulars(group))


@blueprint.post("/<id:game_id>/rematch")
def rematch(game_id: str) -> ResponseReturnValue:
    return to_the_table(new_games.rematch(current_group(), game_id, **RematchForm().data))


@blueprint.route("/<id:game_id>/change-table", methods=["GET", "POST"])
@scorers_only
def change_table(game_id: str) -> ResponseReturnValue:
    group = current_group()
    game = load_game(group, game_id)
    form = ChangedTableForm(
        players=game.names, dealer=game.dealer, played_on=game.played_on, **game.rules.to_dict()
    )
    if form.accepted():
        with form.showing_refusals():
            new = form.new_game()
            return to_the_table(new_games.change_table(group, game_id, new, counted=form.counts))
    return form.page("game/new_game/create.html", regulars=regulars(group), game=game)
