"""One entry beside the game that it is for, with its fields checked as they are read."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ...locale import _
from ...sparts.cells import Cells, moved
from ...sparts.deal import GAME_SIZES
from ...sparts.problems import Refused
from ...store.game import Game, Logged
from ...store.journal import Entry
from ...store.log import log_of
from ...store.names import name_key
from ..game_checks import checked_cells
from ..limits import MOST_ROUNDS, clean_number
from ..shapes import a_flag, a_list, an_object
from .disputes import Dispute, last_to_change
from .working_copy import WorkingCopy

Person = Mapping[str, Any]


class Fields:
    """What is left to decide of an entry. Each seat in it is an index into its `people`."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.get = (entry.body | entry.rest).get

    def flag(self, name: str) -> bool:
        return a_flag(self.get(name), name)

    @cached_property
    def number(self) -> int:
        """The round that it is for, or else the round that was in play."""
        return clean_number(self.get("number"), "The round’s number", 1, MOST_ROUNDS + 1)

    @cached_property
    def people(self) -> list[Person]:
        people: list[Person] = [
            an_object(each, "A player") for each in a_list(self.get("players"), "players")
        ]
        clean_number(len(people), "The number of players", 1, max(GAME_SIZES))
        return people

    def index(self, given: object) -> int:
        return clean_number(given, "A seat", 0, len(self.people) - 1)

    def indexes(self, given: object) -> list[int]:
        return sorted({self.index(each) for each in a_list(given, "A list of seats")})

    def cells(self, given: object) -> dict[str, int]:
        return checked_cells(given, len(self.people))

    @cached_property
    def given(self) -> dict[str, int]:
        return self.cells(self.get("cells"))

    @cached_property
    def saw(self) -> dict[str, int]:
        return self.cells(self.get("saw"))

    @cached_property
    def claims(self) -> dict[str, int]:
        """The cells that the author set. Those left as they were only fill blanks."""
        return {cell: value for cell, value in self.given.items() if value != self.saw.get(cell)}

    def translated(self, cells: Cells, other: "Fields") -> dict[str, int]:
        """Another entry's cells, in this one's seats."""
        return moved(cells, lambda index: self.index_of(other.people[index]))

    def index_of(self, person: Person) -> int | None:
        for same in (_same_id, _same_name):
            for index, other in enumerate(self.people):
                if same(person, other):
                    return index
        return None


class Case(Fields):
    """`forced` says that a person has settled it in this entry's favour."""

    def __init__(self, entry: Entry, game: Game, copy: WorkingCopy, *, forced: bool) -> None:
        super().__init__(entry)
        self.game, self.copy, self.forced = game, copy, forced

    def seat(self, given: object) -> int:
        """Where someone whom the entry speaks for sits now."""
        index = self.index(given)
        seat = self.seats[index]
        if seat is None or (not self.forced and self._was_swapped(self.people[index], seat)):
            raise Dispute("seating", by=last_to_change(self.game, "seating", "arrival"))
        return seat

    def seat_if_any(self, given: object) -> int | None:
        return self.seats[self.index(given)]

    @cached_property
    def seats(self) -> list[int | None]:
        """For each of the entry's people, their seat, or else the seat that was theirs."""
        seats = [self._own_seat(person) for person in self.people]
        for index, person in enumerate(self.people):
            if seats[index] is None:
                positions = {seat.id: n for n, seat in enumerate(self.game.seats)}
                former = (positions.get(seat_id) for seat_id in self._former_ids(person))
                seats[index] = next((seat for seat in former if seat not in seats), None)
        taken = [seat for seat in seats if seat is not None]
        if len(set(taken)) < len(taken):
            raise Refused.because("same_name", _("Two of its players are the same person."))
        return seats

    def _own_seat(self, person: Person) -> int | None:
        seat = self.game.seat_of(person.get("id"))
        if seat is None and (player := self.copy.roster.find(person.get("name"), person.get("id"))):
            return self.game.seat_of(player.id)
        return seat

    def _was_swapped(self, person: Person, seat: int) -> bool:
        """Whether their name has moved to another seat's scores since the author looked."""
        seat_id = self.game.seats[seat].id
        if person.get("seatId") in (None, seat_id) or self.entry.sent_for != self.game.id:
            return False
        # Seats are numbered afresh by a backup, so only the log can confirm it.
        return any(former != seat_id for former in self._former_ids(person))

    def _former_ids(self, person: Person) -> list[int]:
        """The seats that they had before each change of seating, latest first."""
        return [
            seat["key"]
            for seat in self._former_seats
            if person.get("id") == seat["player_id"] or _same_name(person, seat)
        ]

    @cached_property
    def _former_seats(self) -> list[Logged]:
        lines = [line for line in reversed(log_of(self.game)) if line.change == "seating"]
        return [seat for line in lines if line.before for seat in line.before["seats"]]


def _same_id(one: Person, other: Person) -> bool:
    return one.get("id") is not None and one.get("id") == other.get("id")


def _same_name(one: Person, other: Person) -> bool:
    return name_key(str(one.get("name"))) == name_key(str(other.get("name")))
