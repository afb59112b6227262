"""A game as a plain value, with everything in seat order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property

from ..sparts.checks import problems_with
from ..sparts.deal import left_of
from ..sparts.problems import Problem
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..sparts.sheet import Adjustment, Sheet, tally
from .models import EarlyEnd


@dataclass(frozen=True, slots=True)
class Seat:
    key: int
    player_id: str
    name: str


@dataclass(frozen=True, slots=True)
class StoredRound:
    number: int
    dealer: int
    calls: Round
    version: int = 1
    corrected: bool = False


@dataclass(frozen=True, kw_only=True)
class Game:
    id: str
    played_on: date
    started_at: datetime
    planned_rounds: int
    rules: Rules
    seats: tuple[Seat, ...]
    dealer: int
    """Who deals the first round that is not yet scored."""
    rounds: tuple[StoredRound, ...] = ()
    """In order. Only the last can be open."""
    adjustments: tuple[Adjustment, ...] = ()
    ended_early: EarlyEnd | None = None
    binned_at: datetime | None = None
    taken_back: Mapping[int, int] = field(default_factory=dict)
    """By round number, the version that the round got when it was last taken back."""
    setup_version: int = 1
    revision: int = 0
    pk: int = 0

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @cached_property
    def sheet(self) -> Sheet:
        calls = [round.calls for round in self.rounds]
        return tally(len(self.seats), self.rules, calls, self.adjustments)

    @cached_property
    def rounds_scored(self) -> int:
        return sum(round.calls.scored for round in self.rounds)

    @property
    def finished(self) -> bool:
        return self.ended_early is not None or self.rounds_scored >= self.planned_rounds

    @property
    def in_statistics(self) -> bool:
        wanted = self.ended_early != "uncounted" and not self.binned_at
        return self.finished and wanted and self.rounds_scored > 0

    @property
    def leaders(self) -> list[Seat]:
        """Whoever is in first place: the winners, once the game is finished."""
        return [s for s, place in zip(self.seats, self.sheet.places, strict=True) if place == 1]

    def round(self, number: int) -> StoredRound | None:
        return self.rounds[number - 1] if 1 <= number <= len(self.rounds) else None

    def version_of(self, number: int) -> int:
        """The version that a write to that round must name."""
        round = self.round(number)
        return round.version if round else self.taken_back.get(number, 0)

    def dealer_of(self, number: int) -> int:
        """Who dealt that round, or will."""
        if round := self.round(number):
            return round.dealer
        return left_of(self.dealer, len(self.seats), number - self.rounds_scored - 1)

    def problems(self, round: Round) -> list[Problem]:
        """Why a round does not add up under this game's rules. Such a round stands as called."""
        return problems_with(round, self.rules, self.names)

    def by_key(self, round: Round) -> Round:
        """A round in the order that the database keeps: by seat key, not position."""
        return round.reseated([self.position_of(key) for key in range(len(self.seats))])

    def by_position(self, round: Round) -> Round:
        return round.reseated([seat.key for seat in self.seats])

    def position_of(self, key: int) -> int:
        return [seat.key for seat in self.seats].index(key)
