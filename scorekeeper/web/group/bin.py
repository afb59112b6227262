"""Deleted games, which wait in the bin until they are restored."""

from flask import Blueprint, flash, redirect, render_template, url_for
from werkzeug import Response

from ...history.current import binned_games
from ...play.games import bin_game, restore_game
from ..core.access import GROUP_PREFIX, current_group, scorers_only

blueprint = Blueprint("bin", __name__, url_prefix=f"{GROUP_PREFIX}/bin")


@blueprint.get("")
@scorers_only
def show() -> str:
    return render_template("group/bin/show.html", games=binned_games(current_group()))


@blueprint.post("/<id:game_id>")
def add(game_id: str) -> Response:
    bin_game(current_group(), game_id)
    flash("The game is in the bin.")
    return redirect(url_for(".show"), 303)


@blueprint.post("/<id:game_id>/restore")
def restore(game_id: str) -> Response:
    restore_game(current_group(), game_id)
    return redirect(url_for("table.show", game_id=game_id), 303)
