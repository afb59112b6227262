"""Settling arguments: a game's log, and reverting a line of it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField
from wtforms.validators import InputRequired

from ...history.corrections import describe
from ...locale import _
from ...play import reverts
from ...play.games import edit_game
from ...play.roster import Roster
from ...play.transaction import refuse_if_changed
from ...sparts.problems import Refused
from ...store.game import Game
from ...store.games import load_game
from ...store.log import stored_lines
from ..core.access import GAME_PREFIX, current_group, scorers_only
from ..core.forms import PageForm

LINES_A_PAGE = 50

blueprint = Blueprint("corrections", __name__, url_prefix=GAME_PREFIX)


class RevertForm(PageForm):
    revision = IntegerField("Revision", [InputRequired()])


@blueprint.get("/log")
def log(game_id: str) -> str:
    game = load_game(current_group(), game_id)
    last = stored_lines(game)
    newest = max(0, min(request.args.get("from", last, type=int), last))
    older = max(newest - LINES_A_PAGE, 0)
    lines = describe(game, range(newest, older, -1))
    return render_template("game/corrections/log.html", game=game, lines=lines, older=older)


@blueprint.route("/log/<int:number>", methods=["GET", "POST"])
@scorers_only
def revert(game_id: str, number: int) -> ResponseReturnValue:
    group = current_group()
    form, after, obstacle = RevertForm(), None, None

    def as_previewed(game: Game) -> Game:
        refuse_if_changed(game, form.revision.data)
        return reverts.revert(game, Roster(group), number)

    if form.accepted():
        with form.showing_refusals():
            edit_game(group, game_id, as_previewed)
            flash(_("Reverted."))
            return redirect(url_for(".log", game_id=game_id), 303)
    game = load_game(group, game_id)
    try:
        after = reverts.revert(game, Roster(group), number)
    except Refused as refusal:
        obstacle = str(refusal)
    [line] = describe(game, [number])
    return form.page(
        "game/corrections/revert.html", game=game, line=line, after=after, obstacle=obstacle
    )
