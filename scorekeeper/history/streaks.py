"""Runs of games: wins one after another, and waits for a win. A game missed does not end a run."""

from collections.abc import Sequence
from typing import NamedTuple

from .ratings import Outing


class Streaks(NamedTuple):
    """The longest runs and the current one. Of two equally long runs, the earlier is kept."""

    winning: Sequence[Outing]
    waiting: Sequence[Outing]
    current: Sequence[Outing]
    """Of wins, or of games without one."""


def streaks(outings: Sequence[Outing]) -> Streaks:
    form = "".join(["W" if outing.score.place == 1 else "L" for outing in outings])

    def longest(*, broken_by: str) -> Sequence[Outing]:
        run = max(form.split(broken_by), key=len)
        start = form.index(run)
        return outings[start : start + len(run)]

    current = outings[len(form.rstrip(form[-1:])) :]
    return Streaks(longest(broken_by="L"), longest(broken_by="W"), current)
