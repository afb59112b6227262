"""The scoresheet: rounds and adjustments in order, each with the totals so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from .round import Round
from .rules import Rules
from .scoring import bid_points, card_points, sit_out_points
from .standings import places

Points = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Points given or taken outside the rules, such as for a renege."""

    id: str
    seat: int
    points: int
    reason: str
    after_round: int


@dataclass(frozen=True, slots=True)
class RoundLine:
    number: int
    round: Round
    bid_points: Points
    card_points: Points
    totals: Points
    sit_out_points: Points = ()

    @property
    def points(self) -> Points:
        """What the round added to each total, a sitter's included."""
        parts = zip_longest(self.bid_points, self.card_points, self.sit_out_points, fillvalue=0)
        return tuple(map(sum, parts))


@dataclass(frozen=True, slots=True)
class AdjustmentLine:
    adjustment: Adjustment
    totals: Points


@dataclass(frozen=True, slots=True)
class Sheet:
    lines: tuple[RoundLine | AdjustmentLine, ...]
    race: tuple[Points, ...]
    """The totals at the start and after each round, with the adjustments made by then."""

    @property
    def rounds(self) -> list[RoundLine]:
        return [line for line in self.lines if isinstance(line, RoundLine)]

    @property
    def totals(self) -> Points:
        return self.race[-1]

    @property
    def places(self) -> tuple[int, ...]:
        """By total alone. A game's own places also put its part-timers last."""
        return places(self.totals)


def tally(
    players: int, rules: Rules, rounds: Sequence[Round], adjustments: Sequence[Adjustment] = ()
) -> Sheet:
    """Score a game. An open round is left out."""
    scored = [round for round in rounds if round.scored]
    totals: Points = (0,) * players
    lines: list[RoundLine | AdjustmentLine] = []
    race = []
    for number in range(len(scored) + 1):
        if number:
            round = scored[number - 1]
            bids, cards = bid_points(round, rules), card_points(round, rules)
            sitting = sit_out_points(round, rules)
            totals = tuple(map(sum, zip(totals, bids, cards, sitting, strict=True)))
            lines.append(RoundLine(number, round, bids, cards, totals, sitting))
        for adjustment in adjustments:
            # If the round that it followed was taken back, it comes after the last one left.
            if min(adjustment.after_round, len(scored)) == number:
                totals = tuple(
                    total + (adjustment.points if seat == adjustment.seat else 0)
                    for seat, total in enumerate(totals)
                )
                lines.append(AdjustmentLine(adjustment, totals))
        race.append(totals)
    return Sheet(tuple(lines), tuple(race))
