"""What to print on a blank scoresheet, and the names that head any sheet's columns."""

from typing import Any

from flask import request
from wtforms import Field, Form, RadioField, ValidationError

from ...play.limits import MOST_ROUNDS, clean_name
from ...sparts.deal import TABLE_SIZES
from ...sparts.problems import Refused
from ..core.forms import choices, whole_number
from ..game.setup_forms import SEATS


class NamesField(Field):
    """An input for each seat of the largest table, all of one name. A seat may be left blank."""

    data: list[str]

    def process_data(self, value: Any) -> None:
        self.process_formdata(value or [])

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = [" ".join(name.split()) for name in [*valuelist, *[""] * SEATS][:SEATS]]

    def pre_validate(self, form: object) -> None:
        try:
            for seat, name in enumerate(self.data, 1):
                if name:
                    clean_name(name, f"The name in seat {seat}")
        except Refused as refusal:
            raise ValidationError(str(refusal)) from None


class BlankSheetForm(Form):
    """Filled from the address, where anything may be left out."""

    players = RadioField(
        "Players",
        choices=choices({str(size): str(size) for size in TABLE_SIZES}),
        invalid_choice_message="A sheet is for 4, 5 or 6 players.",
    )
    rounds = whole_number("Rounds", 1, MOST_ROUNDS, required=False)
    name = NamesField("Names")

    def __init__(self) -> None:
        asked = request.args.copy()
        asked.setdefault("players", "4")
        super().__init__(asked)

    @property
    def names(self) -> list[str]:
        """The form hides the seats beyond the table's size, so their names are not meant."""
        return self.name.data[: int(self.players.data)]
