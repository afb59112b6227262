"""A group's whole past, as one value that never changes. cache.py keeps it up to date."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar

from ..store.players import Player
from .nights import Night
from .period import Period
from .ratings import Careers, rate
from .results import Result

MOST_ANSWERS = 16

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Counted:
    """The games that count, oldest first. It outlives changes to games that do not."""

    results: Sequence[Result] = ()
    careers: Careers = field(default_factory=dict)

    def updated(self, results: Sequence[Result]) -> "Counted":
        if results == self.results:
            return self
        return Counted(results, rate(results, self.results, self.careers))


@dataclass(frozen=True, eq=False)
class Ledger:
    revision: int = -1
    players: Mapping[str, Player] = field(default_factory=dict)
    """By id, in order of name."""
    results: Mapping[int, Result] = field(default_factory=dict)
    """Every game outside the bin, by pk."""
    nights: Sequence[Night] = ()
    """Oldest first."""
    counted: Counted = field(default_factory=Counted)
    answers: dict[object, Any] = field(default_factory=dict)

    @property
    def years(self) -> list[int]:
        """Those with a game, latest first."""
        return sorted({night.played_on.year for night in self.nights}, reverse=True)


def remembered(ask: Callable[[Ledger, Period], T]) -> Callable[[Ledger, Period], T]:
    """Keeps a few answers, for questions that read only the players and the games that count."""

    @wraps(ask)
    def answer(ledger: Ledger, period: Period) -> T:
        found: T | None = ledger.answers.get((ask, period))
        if found is None:
            if len(ledger.answers) >= MOST_ANSWERS:
                ledger.answers.clear()
            found = ledger.answers[ask, period] = ask(ledger, period)
        return found

    return answer
