"""What the server's pages change in a game: its date, and its seating and names."""

from functools import partial

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, FieldList, IntegerField, RadioField, SelectField, StringField
from wtforms.validators import InputRequired
from wtforms.widgets import HiddenInput

from ...locale import _, lazy
from ...play import setup
from ...play.games import edit_game
from ...play.roster import Roster
from ...play.rounds import refuse_if_result
from ...sparts.deal import GAME_SIZES
from ...store.game import Game
from ...store.games import load_game
from ...store.names import name_key
from ..core.access import GAME_PREFIX, current_group, scorers_only
from ..core.forms import EditForm, can_be_seen, choices, date_field
from .seating_twice import sure_to_seat

blueprint = Blueprint("setup", __name__, url_prefix=GAME_PREFIX)


class DateForm(EditForm):
    played_on = date_field()


class SeatingForm(EditForm):
    """Its lists follow the seats as they were when the form was shown."""

    setup_version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    names = FieldList(StringField(lazy("Name"), [can_be_seen]), max_entries=max(GAME_SIZES))
    places = FieldList(SelectField(coerce=int, validate_choice=False), max_entries=max(GAME_SIZES))
    dealer = RadioField(lazy("Dealer"), coerce=int, validate_choice=False)
    redo_dealers = BooleanField(lazy("It was like this from the start"), default=True)

    def __init__(self, game: Game) -> None:
        places = list(range(len(game.seats)))
        super().__init__(
            setup_version=game.setup_version, names=game.names, places=places, dealer=game.dealer
        )
        rows = range(len(self.names.entries))
        self.dealer.choices = choices(dict.fromkeys(rows, ""))
        for place in self.places:
            place.choices = choices({row: str(row + 1) for row in rows})

    def changed_names(self) -> list[str | None]:
        """None for each name that was left as it was shown."""
        shown = self.edit.shown.get("names")
        before = dict(enumerate(shown if isinstance(shown, list) else []))
        typed = [(name or "").strip() for name in self.names.data]
        return [None if name == before.get(seat) else name for seat, name in enumerate(typed)]

    def reseated(self, game: Game) -> Game:
        places = [place or 0 for place in self.places.data]
        same_dealer = self.dealer.data == self.edit.shown.get("dealer")
        return setup.change_seating(
            game,
            Roster(current_group()),
            names=self.changed_names(),
            order=[places.index(place) for place in sorted(places)],
            dealer=None if same_dealer else self.dealer.data,
            redo_dealers=self.redo_dealers.data,
            setup_version=self.setup_version.data or 0,
        )


def _game_with_rounds(game_id: str) -> Game:
    """For a page that needs rounds. A result has none, so its own page is shown instead."""
    game = load_game(current_group(), game_id)
    if game.final_totals and request.method != "POST":
        abort(redirect(url_for("result_editing.edit", game_id=game_id)))
    refuse_if_result(game)
    return game


@blueprint.route("/settings", methods=["GET", "POST"])
@scorers_only
def show(game_id: str) -> ResponseReturnValue:
    game = _game_with_rounds(game_id)
    form = DateForm(played_on=game.played_on)
    if form.accepted():
        with form.showing_refusals():
            day = form.edit.applied_to({"played_on": game.played_on})["played_on"]
            edit_game(current_group(), game_id, partial(setup.change_date, played_on=day))
            flash(_("Saved."))
            return redirect(url_for(".show", game_id=game_id), 303)
    return form.page("game/setup/show.html", game=game)


@blueprint.route("/seating", methods=["GET", "POST"])
@scorers_only
def seating(game_id: str) -> ResponseReturnValue:
    game = _game_with_rounds(game_id)
    form = SeatingForm(game)
    seated = {name_key(name) for name in game.names}
    newcomers = (name for name in form.changed_names() if name and name_key(name) not in seated)
    if form.accepted() and (game.finished or sure_to_seat(form, newcomers, game.played_on)):
        with form.showing_refusals():
            edit_game(current_group(), game_id, form.reseated)
            return redirect(url_for("table.show", game_id=game_id), 303)
    return form.page("game/setup/seating.html", game=game)
