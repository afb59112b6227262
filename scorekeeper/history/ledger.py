"""A group's whole past, as one value that never changes. cache.py keeps it up to date."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from ..store.models import PlayerStatus
from .nights import Night
from .period import Period
from .ratings import START, Rated, rate
from .results import Result, Score

MOST_ANSWERS = 16

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    status: PlayerStatus = "regular"


class Outing(NamedTuple):
    """One player's part in one game that counts."""

    played_on: date
    result: Result
    score: Score
    rating_before: float
    rating: float


@dataclass(frozen=True, eq=False)
class Counted:
    """The games that count, oldest first. It outlives changes to games that do not."""

    results: Sequence[Result] = ()
    rated: Sequence[Rated] = ()
    careers: Mapping[str, Sequence[Outing]] = field(default_factory=dict)
    """By player id."""

    def updated(self, results: Sequence[Result]) -> "Counted":
        if results == self.results:
            return self
        rated = rate(results, self.rated)
        careers: dict[str, list[Outing]] = defaultdict(list)
        for result, skills in rated:
            for score, skill in zip(result.scores, skills, strict=True):
                career = careers[score.player_id]
                before = career[-1].rating if career else START
                career.append(Outing(result.played_on, result, score, before, skill.rating))
        return Counted(results, rated, dict(careers))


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
    """Keeps a few answers in the ledger itself, so that they go when it does."""

    @wraps(ask)
    def answer(ledger: Ledger, period: Period) -> T:
        found: T | None = ledger.answers.get((ask, period))
        if found is None:
            if len(ledger.answers) >= MOST_ANSWERS:
                ledger.answers.clear()
            found = ledger.answers[ask, period] = ask(ledger, period)
        return found

    return answer
