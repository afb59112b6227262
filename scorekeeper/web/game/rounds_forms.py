"""A round as a plain form, and the choice of one to take back."""

from typing import Any

from wtforms import BooleanField, FieldList, IntegerField, SelectField
from wtforms.validators import InputRequired, Optional
from wtforms.widgets import HiddenInput

from ...sparts.deal import TABLE_SIZES
from ...sparts.round import CARDS, COUNTS, Round
from ...store.game import Game
from ..core.forms import PageForm, PreviewedForm, choices

NOBODY = -1


def _counts() -> "FieldList[IntegerField]":
    return FieldList(IntegerField(validators=[Optional()]), max_entries=max(TABLE_SIZES))


class RoundForm(PreviewedForm):
    """Its lists and holders go by seat key, so what was typed survives a change of places."""

    version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    setup_version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    bids = _counts()
    tricks = _counts()
    hearts = _counts()
    queen_of_spades = SelectField(CARDS["queen_of_spades"], coerce=int)
    ten_of_hearts = SelectField(CARDS["ten_of_hearts"], coerce=int)
    jack_of_diamonds = SelectField(CARDS["jack_of_diamonds"], coerce=int)
    as_called = BooleanField("Save it as called")

    def __init__(self, game: Game, number: int) -> None:
        self._game, self._number = game, number
        stored = game.round(number)
        calls = game.by_key(stored.calls) if stored else Round(())
        holders = {card: NOBODY if (s := calls.holder(card)) is None else s for card in CARDS}
        super().__init__(
            version=game.version_of(number),
            setup_version=game.setup_version,
            **{name: getattr(calls, name) for name in COUNTS},
            **holders,
        )
        for name in COUNTS:
            while len(self._column(name)) < len(game.seats):
                getattr(self, name).append_entry()
        seats = {NOBODY: "Nobody"} | {seat.key: seat.name for seat in game.seats}
        for card in CARDS:
            getattr(self, card).choices = choices(seats)

    def entry(self) -> dict[str, Any]:
        """The arguments for `put_round`."""
        keys = [seat.key for seat in self._game.seats]
        calls: dict[str, Any] = {n: [self._column(n)[key] for key in keys] for n in COUNTS}
        holders = {c: keys.index(self[c].data) for c in CARDS if self[c].data != NOBODY}
        if holders or any(count is not None for count in calls["tricks"] + calls["hearts"]):
            calls |= holders | {"hearts": [count or 0 for count in calls["hearts"]]}
        else:
            calls = {"bids": calls["bids"]}
        return {
            "calls": calls,
            "version": self.version.data,
            "setup_version": self.setup_version.data,
            "as_called": self.as_called.data,
        }

    def catch_up(self) -> None:
        """The page shows what is stored now, so saving again replaces that knowingly."""
        self.version.raw_data = [str(self._game.version_of(self._number))]
        self.setup_version.raw_data = [str(self._game.setup_version)]

    def _column(self, name: str) -> list[int | None]:
        return list(self[name].data)


class TakeBackForm(PageForm):
    number = IntegerField("Round", [InputRequired()])
    version = IntegerField("Version", [InputRequired()])
