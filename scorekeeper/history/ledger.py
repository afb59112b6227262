"""A group's whole past, as one value that never changes. cache.py keeps it up to date."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, wraps
from threading import Lock
from typing import Any, TypeVar

from cachetools import LRUCache

from ..store.nights import NightNotes
from ..store.players import Player
from ..store.seasons import Season
from .nights import Night
from .ratings import Careers, rate
from .results import Result

MOST_ANSWERS = 32

Question = TypeVar("Question", bound=Hashable)
Answer = TypeVar("Answer")


@dataclass(frozen=True, eq=False)
class Counted:
    """The games that count, oldest first. It stays the same while only other games change."""

    results: Sequence[Result] = ()
    careers: Careers = field(default_factory=dict)

    def updated(self, results: Sequence[Result]) -> "Counted":
        if results == self.results:
            return self
        return Counted(results, rate(results, self.results, self.careers))


@dataclass(frozen=True, eq=False)
class Answers:
    """What `remembered` functions have returned lately."""

    kept: LRUCache[Hashable, Any] = field(default_factory=lambda: LRUCache(MOST_ANSWERS))
    lock: Lock = field(default_factory=Lock)


@dataclass(frozen=True, eq=False)
class Ledger:
    revision: int = -1
    players: Mapping[str, Player] = field(default_factory=dict)
    """By id, in order of name."""
    results: Mapping[int, Result] = field(default_factory=dict)
    """Every game outside the bin, by pk."""
    nights: Sequence[Night] = ()
    """Oldest first."""
    seasons: Sequence[Season] = ()
    """In the order in which they start."""
    counted: Counted = field(default_factory=Counted)
    answers: Answers = field(default_factory=Answers)
    notes_without_games: Sequence[NightNotes] = ()
    """What was written about dates whose games have been binned or moved, oldest first."""

    @cached_property
    def guests(self) -> frozenset[str]:
        """Their ids. A guest can win a game or a night, and nothing longer."""
        return frozenset(id for id, player in self.players.items() if player.status == "guest")

    @property
    def years(self) -> list[int]:
        """Those with a game, latest first."""
        return sorted({night.played_on.year for night in self.nights}, reverse=True)


def remembered(ask: Callable[[Ledger, Question], Answer]) -> Callable[[Ledger, Question], Answer]:
    """Caches a function that reads nothing of the ledger but `players` and `counted`.

    Readers of every language share the answer, so it must hold no worded text.
    """

    @wraps(ask)
    def answer(ledger: Ledger, question: Question) -> Answer:
        with ledger.answers.lock:
            found: Answer | None = ledger.answers.kept.get((ask, question))
        if found is None:
            found = ask(ledger, question)
            with ledger.answers.lock:
                ledger.answers.kept[ask, question] = found
        return found

    return answer
