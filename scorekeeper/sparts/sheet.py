"""The scoresheet: rounds and adjustments in order, each with the totals so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add

from .round import Round
from .rules import Rules
from .scoring import Points, RoundScore, score_round


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Points given or taken outside the rules, such as for a renege."""

    id: str
    seat: int
    points: int
    reason: str
    after_round: int


@dataclass(frozen=True)
class RoundLine(RoundScore):
    number: int
    totals: Points


@dataclass(frozen=True, slots=True)
class AdjustmentLine:
    adjustment: Adjustment
    totals: Points


@dataclass(frozen=True, slots=True)
class Sheet:
    lines: tuple[RoundLine | AdjustmentLine, ...]
    race: tuple[Points, ...]
    """The totals at the start and after each round, with the adjustments made by then."""
    bags: tuple[int, ...]
    """What each player carries into the next round."""

    @property
    def rounds(self) -> list[RoundLine]:
        return [line for line in self.lines if isinstance(line, RoundLine)]

    @property
    def totals(self) -> Points:
        return self.race[-1]

    def reaches(self, target: int | None) -> bool:
        """Whether a game to that target is over, which it cannot be before its first round."""
        if target is None or len(self.race) == 1:
            return False
        return max(self.totals) >= target if target > 0 else min(self.totals) <= target


def tally(
    players: int, rules: Rules, rounds: Sequence[Round], adjustments: Sequence[Adjustment] = ()
) -> Sheet:
    """Score a game. An open round is left out."""
    scored = [round for round in rounds if round.scored]
    totals = bags = (0,) * players
    lines: list[RoundLine | AdjustmentLine] = []
    race = []
    for number in range(len(scored) + 1):
        if number:
            score = score_round(scored[number - 1], rules, bags)
            totals, bags = tuple(map(add, totals, score.points)), score.bags
            lines.append(RoundLine(**vars(score), number=number, totals=totals))
        for adjustment in adjustments:
            # If the round that it followed was taken back, it comes after the last one left.
            if min(adjustment.after_round, len(scored)) == number:
                totals = tuple(
                    total + (adjustment.points if seat == adjustment.seat else 0)
                    for seat, total in enumerate(totals)
                )
                lines.append(AdjustmentLine(adjustment, totals))
        race.append(totals)
    return Sheet(tuple(lines), tuple(race), bags)
