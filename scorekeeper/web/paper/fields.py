"""The fields that a blank scoresheet and typing in share: the names, and the target."""

from collections.abc import Sequence
from typing import Any

from wtforms import Field, IntegerField, ValidationError

from ...locale import _, lazy
from ...play.game_checks import MOST_TOTAL
from ...play.limits import clean_name
from ...sparts.deal import GAME_SIZES
from ...sparts.problems import Refused
from ...sparts.words import isolated
from ...store.game import Seat
from ...store.looks import Look, Person, free_colour, looks
from ...store.names import name_key
from ...store.players import players_of
from ..core.access import current_group
from ..core.forms import whole_number

SEATS = max(GAME_SIZES)


class NamesField(Field):
    """An input for each seat of the largest game, all of one name. A seat may be left blank."""

    data: list[str]
    seats = SEATS

    def process_data(self, value: Any) -> None:
        self.process_formdata(value or [])

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = [
            " ".join(name.split()) for name in [*valuelist, *[""] * self.seats][: self.seats]
        ]

    def is_seated(self, seat: int) -> bool:
        return bool(self.data[seat])

    def pre_validate(self, form: object) -> None:
        seated: dict[str, str] = {}
        for seat, name in enumerate(self.data, 1):
            if not self.is_seated(seat - 1):
                continue
            try:
                key = name_key(clean_name(name, _("The name in seat {number}", number=seat)))
            except Refused as refusal:
                raise ValidationError(str(refusal)) from None
            if key in seated:
                raise ValidationError(_("{name} has two seats.", name=isolated(seated[key])))
            seated[key] = name


def target_field() -> IntegerField:
    """Blank or 0 means that the game has no target."""
    return whole_number(lazy("Target"), -MOST_TOTAL, MOST_TOTAL, required=False)


def looks_of(names: Sequence[str]) -> list[Look]:
    """The group's players keep their own colours and initials. Other names get colours to spare."""
    players = {name_key(player.name): player for player in players_of(current_group())}
    known = [players.get(name_key(name)) for name in names]
    used = [player.colour for player in known if player]
    people: list[Person] = []
    for name, player in zip(names, known, strict=True):
        people.append(player or Seat(0, "", name, colour=free_colour(used)))
        used.append(people[-1].colour)
    return looks(people)
