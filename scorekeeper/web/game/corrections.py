"""Settling arguments: adjustments, the log of corrections, and reverting an entry of it."""

from uuid import uuid4

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, RadioField, StringField
from wtforms.validators import InputRequired
from wtforms.widgets import HiddenInput

from ...history.corrections import describe
from ...play import adjustments, reverts
from ...play.limits import LINE_LENGTH, MOST_ADJUSTMENT
from ...sparts.problems import Refused
from ...store.game import Game
from ...store.games import load_game
from ...store.log import entries_of, last_entry_number, load_entry
from ..core.access import GAME_PREFIX, current_group, scorers_only
from ..core.forms import PageForm, choices, whole_number
from .setup import game_with_rounds
from .table import to_the_table

ENTRIES_A_PAGE = 50

blueprint = Blueprint("corrections", __name__, url_prefix=GAME_PREFIX)


class AdjustmentForm(PageForm):
    setup_version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    seat = RadioField("Player", [InputRequired("Choose one.")], coerce=int)
    # A choice, because a phone's number pad has no minus key.
    sign = RadioField(
        "Which way", choices=choices({-1: "− Take away", 1: "+ Give"}), coerce=int, default=-1
    )
    points = whole_number("Points", 1, MOST_ADJUSTMENT)
    reason = StringField("Reason", render_kw={"maxlength": LINE_LENGTH, "required": True})

    def __init__(self, game: Game) -> None:
        super().__init__(setup_version=game.setup_version)
        self.seat.choices = choices({seat.key: seat.name for seat in game.seats})


class RevertForm(PageForm):
    revision = IntegerField("Revision", [InputRequired()])


@blueprint.route("/adjust", methods=["GET", "POST"])
@scorers_only
def adjust(game_id: str) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    form = AdjustmentForm(game)
    if form.accepted():
        with form.showing_refusals():
            adjusted = adjustments.adjust(
                current_group(),
                game_id,
                id=str(uuid4()),
                seat=game.position_of(form.seat.data),
                points=form.sign.data * (form.points.data or 0),
                reason=form.reason.data,
                setup_version=form.setup_version.data,
            )
            return to_the_table(adjusted)
    # The page shows the players as they are now, so saving again is not stale.
    form.setup_version.raw_data = [str(game.setup_version)]
    return form.page("game/corrections/adjust.html", game=game)


@blueprint.get("/log")
def log(game_id: str) -> str:
    game = load_game(current_group(), game_id)
    last = last_entry_number(game)
    newest = max(0, min(request.args.get("from", last, type=int), last))
    entries = entries_of(game, limit=ENTRIES_A_PAGE, offset=last - newest)
    return render_template(
        "game/corrections/log.html",
        game=game,
        entries=describe(entries, game),
        older=max(newest - ENTRIES_A_PAGE, 0),
    )


@blueprint.route("/log/<int:number>", methods=["GET", "POST"])
@scorers_only
def revert(game_id: str, number: int) -> ResponseReturnValue:
    group = current_group()
    game = load_game(group, game_id)
    [entry] = describe([load_entry(game, number)], game)
    form, after, obstacle = RevertForm(), None, None
    if form.accepted():
        with form.showing_refusals():
            reverts.revert(group, game_id, number, revision=form.revision.data)
            flash("Reverted.")
            return redirect(url_for(".log", game_id=game_id), 303)
    try:
        after = reverts.revert(group, game_id, number, preview=True)
    except Refused as refusal:
        obstacle = str(refusal)
    return form.page(
        "game/corrections/revert.html", game=game, entry=entry, after=after, obstacle=obstacle
    )
