"""Who is at the table, as a plain form: arrivals, stepping out and coming back."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, RadioField, SelectField, StringField
from wtforms.validators import Optional

from ...history.current import regulars
from ...play import lineup, setup
from ...sparts.problems import Refused
from ...sparts.rules import CHOICES
from ...sparts.scoring import score_round
from ...sparts.words import isolated
from ...store.game import Game
from ..core.access import GAME_PREFIX, current_group, scorers_only
from ..core.forms import PageForm, can_be_seen, choices
from .player_names import at_other_tables, sure_to_seat
from .setup import game_with_rounds
from .table import to_the_table

blueprint = Blueprint("lineup", __name__, url_prefix=GAME_PREFIX)


class LineupForm(PageForm):
    """One change at a time: a seat key in `leaves` or `returns`, or else an arrival's name."""

    leaves = IntegerField("Who steps out", [Optional()])
    returns = IntegerField("Who is back", [Optional()])
    name = StringField("Name", [can_be_seen])
    after = SelectField("Sits", [Optional()], coerce=int)
    timing = RadioField(
        "When",
        [Optional()],
        choices=choices({"next": "Start with the next round", "again": "Deal this round again"}),
    )

    def __init__(self, game: Game) -> None:
        super().__init__(after=game.seats[-1].key)
        names = [isolated(name) for name in game.names]
        neighbours = zip(game.seats, names, names[1:] + names[:1], strict=True)
        self.after.choices = choices({s.key: f"Between {a} and {b}" for s, a, b in neighbours})


@blueprint.route("/players", methods=["GET", "POST"])
@scorers_only
def show(game_id: str) -> ResponseReturnValue:
    game = game_with_rounds(game_id)
    form, asking_when = LineupForm(game), False
    if form.accepted():
        with form.showing_refusals():
            seat = _seat_that_moves(form, game)
            name = (form.name.data or "") if seat is None else game.names[seat]
            joins = form.leaves.data is None
            busy = at_other_tables([name] if joins else [], game.played_on, besides=game_id)
            asking_when = game.bids_called and not form.timing.data and bool(name.strip())
            if sure_to_seat(form, busy) and not asking_when:
                flash(_change(form, game, seat))
                return redirect(url_for(".show", game_id=game_id), 303)
    others = [name for name in regulars(current_group()) if name not in game.names]
    return form.page("game/lineup/show.html", game=game, regulars=others, asking_when=asking_when)


@blueprint.post("/sit-out/<choice>")
def choose_sit_out(game_id: str, choice: str) -> ResponseReturnValue:
    return to_the_table(setup.choose_sit_out(current_group(), game_id, choice))


@blueprint.app_template_global()
def sit_out_offers(game: Game) -> tuple[int, dict[str, int]] | None:
    """Until the table has chosen: the last round sat out, and its points under each choice."""
    missed = [line for line in game.sheet.rounds if line.round.sitting_out]
    if game.sit_out_chosen or not missed:
        return None
    round = missed[-1].round
    return missed[-1].number, {
        choice: score_round(round, game.rules.changed({"sit_out": choice})).points[
            round.sitting_out[0]
        ]
        for choice in CHOICES["sit_out"]
    }


def _seat_that_moves(form: LineupForm, game: Game) -> int | None:
    key = form.returns.data if form.leaves.data is None else form.leaves.data
    if key is not None and key not in [seat.key for seat in game.seats]:
        raise Refused.because("reseated", "That player is no longer in this game.")
    return None if key is None else game.position_of(key)


def _change(form: LineupForm, game: Game, seat: int | None) -> str:
    """Make the change, and say what it was."""
    group, version, again = current_group(), game.setup_version, form.timing.data == "again"
    if seat is not None:
        away = form.leaves.data is not None
        lineup.set_away(group, game.id, seat, away=away, setup_version=version, deal_again=again)
        return f"{isolated(game.names[seat])} is {'away' if away else 'back'}."
    place = None if form.after.data is None else game.position_of(form.after.data) + 1
    name = form.name.data or ""
    after = lineup.arrive(group, game.id, name, place, setup_version=version, deal_again=again)
    joined = len(after.seats) > len(game.seats)
    return f"{isolated(name.strip())} {'has joined' if joined else 'has a seat already'}."
