"""Runs of games: wins one after another, and waits for a win."""

from collections.abc import Sequence
from itertools import groupby

from .ratings import Outing


def runs(outings: Sequence[Outing]) -> list[tuple[bool, list[Outing]]]:
    """A player's games cut into runs, each with whether it was of wins. Absence breaks no run."""
    return [(won, list(run)) for won, run in groupby(outings, lambda o: o.score.place == 1)]


def longest(all_runs: Sequence[tuple[bool, list[Outing]]], *, won: bool) -> list[Outing]:
    """The first of the longest, or nothing."""
    return max((run for of_wins, run in all_runs if of_wins == won), key=len, default=[])
