"""Keeps a printout to a few pages and seconds, by summing up what would be longer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ..sparts.scoring import Points
from ..sparts.sheet import AdjustmentLine, RoundLine
from ..store.game import Game

MOST_ADJUSTMENTS = 30
"""A scoresheet with more has one line for all of those that follow the same round."""
MOST_SCORESHEETS = 12
MOST_LINES = 150
"""A night with more games than that, or more rounds and adjustments, has only its summary."""
MOST_ROWS = 110
"""Of a report's games, nights or players."""
MOST_BOXED_ROUNDS = 24
"""A sheet with more empty rounds has one box for a player's round, not one for each figure."""
ROUNDS_TO_A_TARGET = 8
"""How many a sheet has room for, when nobody knows how long the game will be."""


@dataclass(frozen=True, slots=True)
class SummedAdjustments:
    adjustments: int
    points: Points
    totals: Points


def printed_lines(game: Game) -> Sequence[RoundLine | AdjustmentLine | SummedAdjustments]:
    return game.sheet.lines if len(game.adjustments) <= MOST_ADJUSTMENTS else list(_summed(game))


def _summed(game: Game) -> Iterator[RoundLine | AdjustmentLine | SummedAdjustments]:
    before = (0,) * len(game.seats)
    for kind, run in groupby(game.sheet.lines, type):
        lines = list(run)
        after = lines[-1].totals
        if kind is RoundLine or len(lines) == 1:
            yield from lines
        else:
            points = tuple(new - old for old, new in zip(before, after, strict=True))
            yield SummedAdjustments(len(lines), points, after)
        before = after


def rounds_to_come(game: Game) -> range:
    """The numbers of the rounds that get empty boxes. A race to a target gets only the next few."""
    last = 0 if game.finished else game.planned_rounds
    if game.target:
        last = min(last, max(ROUNDS_TO_A_TARGET, game.rounds_scored + ROUNDS_TO_A_TARGET // 2))
    return range(game.rounds_scored + 1, last + 1)


def table_sizes(game: Game) -> set[int]:
    """How many are dealt in to the rounds that a scoresheet shows."""
    last = game.rounds_scored + len(rounds_to_come(game))
    return {len(game.seats) - len(game.sitters_of(number)) for number in range(1, last + 1)}


def scoresheets_fit(games: Sequence[Game]) -> bool:
    """Whether a night's report has room for the scoresheet of each game that has rounds."""
    games = [game for game in games if game.final_totals is None]
    if len(games) > MOST_SCORESHEETS:
        return False
    to_come = sum(len(rounds_to_come(game)) for game in games)
    return to_come + sum(len(printed_lines(game)) for game in games) <= MOST_LINES
