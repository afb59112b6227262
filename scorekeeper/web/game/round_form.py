"""A round as a plain form. Fields are named by seat key, so typing survives a change of seats."""

from functools import lru_cache
from typing import Any

from flask import request
from wtforms import BooleanField, IntegerField, SelectField
from wtforms.validators import InputRequired, Optional
from wtforms.widgets import HiddenInput

from ...play.edits import Edit
from ...play.transaction import Stale
from ...sparts.round import CARDS, COUNTS
from ...sparts.words import isolated
from ...store.game import Game
from ..core.forms import EditForm, PreviewedForm, choices

NOBODY = -1
NOUNS = {"bids": "bid", "tricks": "tricks", "hearts": "hearts"}


class RoundForm(EditForm, PreviewedForm):
    """Make one with `round_form`, which adds each seat's fields, such as `bids-0` and `out-0`."""

    version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    setup_version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    queen_of_spades = SelectField(CARDS["queen_of_spades"], coerce=int)
    ten_of_hearts = SelectField(CARDS["ten_of_hearts"], coerce=int)
    jack_of_diamonds = SelectField(CARDS["jack_of_diamonds"], coerce=int)
    as_called = BooleanField("Save it as called")

    def __init__(self, game: Game, number: int) -> None:
        self._game, self._number = game, number
        self._cells = _cells(game, number)
        super().__init__(**self._cells)
        if request.method != "POST":
            self.catch_up()
        holders = {NOBODY: "Nobody"} | {seat.key: seat.name for seat in game.seats}
        for card in CARDS:
            getattr(self, card).choices = choices(holders)
        for seat in game.seats:
            name, out = isolated(seat.name), self[f"out-{seat.key}"]
            for column, noun in NOUNS.items():
                self[f"{column}-{seat.key}"].label.text = f"{name}’s {noun}"
            out.label.text = f"{name} sits out"
            if f"bids-{seat.key}" not in request.form:  # They arrived while the page was open.
                out.data = out.object_data

    def entry(self) -> dict[str, Any]:
        """The arguments for `put_round`: the round as it is stored, with this person's changes."""
        game, number = self._game, self._number
        if self.setup_version.data != game.setup_version:
            message = "The players or their seats were changed meanwhile. Check, and save again."
            raise Stale("reseated", message, game)
        if (self.version.data or 0) < game.taken_back.get(number, 0):
            message = (
                f"Round {number} was taken back meanwhile. Save again to enter it as it is here."
            )
            raise Stale("stale_version", message, game)
        # With no round stored there is nothing to merge with, so all that is on the page counts.
        cells = (self.edit if game.round(number) else Edit(self.data)).applied_to(self._cells)
        keys = [seat.key for seat in game.seats]
        calls: dict[str, Any] = {name: [cells[f"{name}-{key}"] for key in keys] for name in COUNTS}
        holders = {card: keys.index(cells[card]) for card in CARDS if cells[card] != NOBODY}
        if holders or any(count is not None for count in calls["tricks"] + calls["hearts"]):
            calls |= holders | {"hearts": [count or 0 for count in calls["hearts"]]}
        else:
            calls = {"bids": calls["bids"]}
        sitters = [seat for seat, key in enumerate(keys) if cells[f"out-{key}"]]
        return {
            "calls": calls | {"sitting_out": sitters},
            "version": game.version_of(number),
            "setup_version": game.setup_version,
            "as_called": self.as_called.data,
        }

    def catch_up(self) -> None:
        """The page shows the game as it is now, so the next save is made knowing that."""
        self.version.data = self._game.version_of(self._number)
        self.setup_version.data = self._game.setup_version
        self.version.raw_data = self.setup_version.raw_data = None


def round_form(game: Game, number: int) -> RoundForm:
    return _form_for(tuple(seat.key for seat in game.seats))(game, number)


@lru_cache(maxsize=64)
def _form_for(keys: tuple[int, ...]) -> type[RoundForm]:
    counts = {f"{name}-{key}": IntegerField("", [Optional()]) for name in COUNTS for key in keys}
    sitters = {f"out-{key}": BooleanField() for key in keys}
    return type("RoundForm", (RoundForm,), counts | sitters)


def _cells(game: Game, number: int) -> dict[str, Any]:
    """What the form's fields hold for the round as it is stored. A sitter's counts are blank."""
    stored, sitters = game.round(number), game.sitters_of(number)
    cells: dict[str, Any] = {}
    for position, seat in enumerate(game.seats):
        cells[f"out-{seat.key}"] = position in sitters
        for name in COUNTS:
            counts = getattr(stored.calls, name) if stored and position not in sitters else ()
            cells[f"{name}-{seat.key}"] = counts[position] if counts else None
    for card in CARDS:
        holder = stored.calls.holder(card) if stored else None
        cells[card] = NOBODY if holder is None else game.seats[holder].key
    return cells
