"""The scoresheet: rounds and adjustments in order, each with the totals so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from .round import Round
from .rules import Rules
from .scoring import bid_points, card_points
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

    @property
    def points(self) -> Points:
        return tuple(map(sum, zip(self.bid_points, self.card_points, strict=True)))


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
            totals = tuple(map(sum, zip(totals, bids, cards, strict=True)))
            lines.append(RoundLine(number, round, bids, cards, totals))
        for adjustment in adjustments:
            # An adjustment outlives the rounds that were taken back before it.
            if min(adjustment.after_round, len(scored)) == number:
                totals = tuple(
                    total + (adjustment.points if seat == adjustment.seat else 0)
                    for seat, total in enumerate(totals)
                )
                lines.append(AdjustmentLine(adjustment, totals))
        race.append(totals)
    return Sheet(tuple(lines), tuple(race))
