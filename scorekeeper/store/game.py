"""A game as a plain value, with everything in seat order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from ..sparts.cells import Cells, cells_of, moved
from ..sparts.checks import problems_with
from ..sparts.deal import bidding_order, left_of, next_dealer, usual_sitters
from ..sparts.problems import Problem
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..sparts.sheet import Adjustment, Sheet, tally
from ..sparts.standings import gaps_to_close, part_timers, places, widest_swing
from .authors import Author
from .models import Change, EarlyEnd

Logged = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Seat:
    id: int
    """Stays with the seat wherever it moves, and is never given to a later arrival."""
    player_id: str
    name: str
    away: bool = False
    colour: str = "red"
    initial: str | None = None
    """The player's own colour and initial. Two seats may have the same until `looks` parts them."""


@dataclass(frozen=True, slots=True)
class StoredRound:
    number: int
    dealer: int
    calls: Round
    version: int = 1
    corrected: bool = False
    piles: Cells = field(default_factory=dict)
    """The tricks, hearts and cards that players have sent in while the round is open."""

    @property
    def cells(self) -> dict[str, int]:
        return cells_of(self.calls) | dict(self.piles)


@dataclass(frozen=True)
class LogLine:
    """One change to a game. store/log.py says what `before` and `after` hold."""

    at: datetime
    change: Change
    round_number: int | None
    before: Logged | None
    after: Logged | None
    reverts: int | None = None
    """The number of the line that this one undid."""
    author: Author | None = None

    def is_from(self, device: str) -> bool:
        return self.author is not None and self.author.device == device


@dataclass(frozen=True, kw_only=True)
class Game:
    id: str
    played_on: date
    started_at: datetime
    planned_rounds: int
    """0 for a result without rounds. In a game to a target it is only a cap."""
    target: int | None = None
    """The total that ends the game: at least this if it is positive, at most if negative."""
    rules: Rules
    seats: tuple[Seat, ...]
    dealer: int
    """Who deals the first round that is not yet scored."""
    rounds: tuple[StoredRound, ...] = ()
    """In order. Only the last can be open."""
    adjustments: tuple[Adjustment, ...] = ()
    extra_rounds: int = 0
    """How many of the planned rounds were added by playing on, as for a tie-break."""
    final_totals: tuple[int, ...] | None = None
    """Set only for a result, which is a game known by its totals alone."""
    follows: str | None = None
    """The id of the game that the same table played just before."""
    table_number: int | None = None
    sit_out_chosen: bool = False
    """Whether the players have been asked what a round sat out scores."""
    ended_early: EarlyEnd | None = None
    binned_at: datetime | None = None
    binned_by: Author | None = None
    deals: Mapping[int, int] = field(default_factory=dict)
    """By round number, how often that round has been thrown in or taken back."""
    new_lines: tuple[LogLine, ...] = ()
    """What `play` has added to the log since the game was loaded."""
    taken_back: Mapping[int, int] = field(default_factory=dict)
    """By round number, the version that the round got when it was last taken back."""
    setup_version: int = 1
    revision: int = 0
    pk: int = 0

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def away(self) -> tuple[int, ...]:
        return tuple(position for position, seat in enumerate(self.seats) if seat.away)

    @property
    def lineup(self) -> list[tuple[int, str, bool]]:
        """What `setup_version` is the version of."""
        return [(seat.id, seat.player_id, seat.away) for seat in self.seats]

    @cached_property
    def sheet(self) -> Sheet:
        """The scored lines. A result has none, so take totals and places from the game itself."""
        calls = [round.calls for round in self.rounds]
        return tally(len(self.seats), self.rules, calls, self.adjustments)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.final_totals or self.sheet.totals

    @cached_property
    def part_timers(self) -> tuple[int, ...]:
        """The seats that sat out more than half: of the planned rounds, or else of those scored."""
        length = self.rounds_scored if self.finished or self.target else self.planned_rounds
        return part_timers([line.round.sitting_out for line in self.sheet.rounds], length)

    @cached_property
    def places(self) -> tuple[int, ...]:
        return places(self.totals, self.part_timers)

    @property
    def ranking(self) -> list[tuple[int, int]]:
        """Each place with its seat, best first."""
        return sorted((place, seat) for seat, place in enumerate(self.places))

    @property
    def table_size(self) -> int:
        """How many the next round is dealt to, or will be once enough are there."""
        sitters = self.sitters_of(self.rounds_scored + 1)
        return max(len(self.seats) - len(sitters), self.rules.fewest_players)

    @property
    def widest_swing(self) -> int:
        """The most that the next round can close a gap by, with the players who are here now."""
        return widest_swing(self.rules, self.table_size, self.table_size < len(self.seats))

    @cached_property
    def gaps_to_close(self) -> tuple[int | None, ...]:
        """If the next round is the last: how far each seat trails, or None if it cannot win."""
        number = self.rounds_scored + 1
        sitters = [line.round.sitting_out for line in self.sheet.rounds] + [self.sitters_of(number)]
        return gaps_to_close(self.totals, part_timers(sitters, number), self.widest_swing)

    @property
    def agreed_rounds(self) -> int:
        """The length before anyone played on, which is also the length of a rematch."""
        return self.planned_rounds - self.extra_rounds

    @property
    def bids_called(self) -> bool:
        """Whether anyone has a bid, or a pile, in the first round that is not yet scored."""
        round = self.round(self.rounds_scored + 1)
        return round is not None and bool(round.cells)

    @cached_property
    def rounds_scored(self) -> int:
        return sum(round.calls.scored for round in self.rounds)

    @property
    def finished(self) -> bool:
        return self.ended_early is not None or self.has_run_its_course

    @property
    def has_run_its_course(self) -> bool:
        """Whether the planned rounds are scored, or someone has reached the target."""
        return self.rounds_scored >= self.planned_rounds or (
            self.target is not None and self.sheet.reaches(self.target)
        )

    @property
    def in_statistics(self) -> bool:
        wanted = self.ended_early != "uncounted" and not self.binned_at
        return self.finished and wanted and bool(self.rounds_scored or self.final_totals)

    @property
    def leaders(self) -> list[Seat]:
        """Whoever is in first place: the winners, once the game is finished."""
        return [s for s, place in zip(self.seats, self.places, strict=True) if place == 1]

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
        turn = bidding_order(self.dealer, len(self.seats), self.away)
        steps = number - self.rounds_scored - 1
        return turn[(steps - 1) % len(turn)] if steps and turn else self.dealer

    def unless_away(self, dealer: int) -> int:
        return next_dealer(dealer, len(self.seats), self.away) if dealer in self.away else dealer

    def sitters_of(self, number: int) -> tuple[int, ...]:
        """Who sat out that round, or will unless the table chooses others."""
        if round := self.round(number):
            return round.calls.sitting_out
        return usual_sitters(self.dealer_of(number), len(self.seats), self.away)

    def problems(self, round: Round) -> list[Problem]:
        """Why a round does not add up under this game's rules. Such a round stands as called."""
        return problems_with(round, self.rules, self.names)

    def by_seat_id(self, round: Round) -> Round:
        """A round in the order that the database keeps: by seat id, not position."""
        positions = {seat.id: position for position, seat in enumerate(self.seats)}
        return round.reseated([positions.get(seat_id) for seat_id in range(max(positions) + 1)])

    def by_position(self, round: Round) -> Round:
        """The reverse of `by_seat_id`. Whoever arrived after the round was stored sat it out."""
        return round.reseated([seat.id for seat in self.seats])

    def position_of(self, seat_id: int) -> int:
        return [seat.id for seat in self.seats].index(seat_id)

    def seat_of(self, player_id: object) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.player_id == player_id), None)

    def reseated(self, seats: Sequence[Seat]) -> "Game":
        """The game with that circle, where each seat takes its scores along by its id.

        A new seat has sat out every round. For one that has gone, its left-hand neighbour deals.
        """
        positions = {seat.id: position for position, seat in enumerate(self.seats)}
        order = [positions.get(seat.id) for seat in seats]
        now = {old: new for new, old in enumerate(order) if old is not None}

        def dealer(old: int) -> int:
            return now[old] if old in now else dealer(left_of(old, len(self.seats)))

        rounds = (
            replace(
                round,
                dealer=dealer(round.dealer),
                calls=round.calls.reseated(order),
                piles=moved(round.piles, now.get),
            )
            for round in self.rounds
        )
        adjustments = (replace(a, seat=now[a.seat]) for a in self.adjustments if a.seat in now)
        return replace(
            self,
            seats=tuple(seats),
            dealer=dealer(self.dealer),
            rounds=tuple(rounds),
            adjustments=tuple(adjustments),
            final_totals=self.final_totals and tuple(self.final_totals[old] for old in now),
        )
