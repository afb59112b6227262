"""Settling arguments: adjustments, the log of corrections, and reverting an entry of it."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...history.corrections import describe
from ...play import adjustments, reverts
from ...store.games import load_game
from ...store.log import entries_of, load_entry
from ..core.access import GAME_PREFIX, current_group, scorers_only
from .corrections_forms import AdjustmentForm, RevertForm
from .table import to_the_table

blueprint = Blueprint("corrections", __name__, url_prefix=GAME_PREFIX)


@blueprint.route("/adjust", methods=["GET", "POST"])
@scorers_only
def adjust(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    form = AdjustmentForm(game)
    if form.accepted():
        with form.showing_refusals():
            return to_the_table(adjustments.adjust(current_group(), game_id, **form.adjustment()))
    return form.page("game/corrections/adjust.html", game=game)


@blueprint.get("/log")
def log(game_id: str) -> str:
    game = load_game(current_group(), game_id)
    entries = [describe(entry, game) for entry in entries_of(game)]
    return render_template("game/corrections/log.html", game=game, entries=entries)


@blueprint.route("/log/<int:number>", methods=["GET", "POST"])
@scorers_only
def revert(game_id: str, number: int) -> ResponseReturnValue:
    group = current_group()
    game = load_game(group, game_id)
    entry = describe(load_entry(game, number), game)
    form, after = RevertForm(), None
    if form.accepted():
        with form.showing_refusals():
            reverts.revert(group, game_id, number, revision=form.revision.data)
            flash("Reverted.")
            return redirect(url_for(".log", game_id=game_id), 303)
    with form.showing_refusals():
        after = reverts.revert(group, game_id, number, preview=True)
    return form.page("game/corrections/revert.html", game=game, entry=entry, after=after)
