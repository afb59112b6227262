"""Gathers what is wrong with a file, each problem with its place, so that one reading finds all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ..locale import _
from ..sparts.problems import Problem, Refused
from .choices import Choices
from .layout import SKIP, Layout, Piece, questions
from .spreadsheets.tabs import Place

MOST_PROBLEMS = 50


class TooMany(Refused):
    """Ends the reading. Unlike other refusals, `Findings.at` lets it through."""


class Findings:
    def __init__(self, choices: Choices | None = None) -> None:
        self.choices = choices or Choices()
        self.layout: Layout = {}
        self.warnings: list[str] = []
        self.count = 0
        """How many problems there have been, also in games that are then left out."""
        self._problems: dict[Problem, tuple[int, int]] = {}
        self._faulty: set[tuple[int, int]] = set()

    def setting(self, name: str, default: str = "", question: str = "") -> str:
        """The person's choice, or else the default. With neither, the question is asked."""
        taken = self.choices.said(name) or default
        self.layout.setdefault(name, Piece("setting", taken, not taken, reason=question))
        return taken

    def add(self, place: str | Place, code: str, message: str) -> None:
        position = place.position if isinstance(place, Place) else (0, 0)
        self.count += 1
        self._faulty.add(position)
        if self.setting("faulty", "refuse") == SKIP:
            self.warn(place, message + " " + _("Its game is left out."))
        elif len(self._problems) == MOST_PROBLEMS:
            more = _("There are more problems than these {count}.", count=MOST_PROBLEMS)
            raise TooMany([*self.problems(), Problem("more", more)])
        else:
            self._problems[Problem(code, located(place, message))] = position

    def any_at(self, places: Iterable[Place]) -> bool:
        return bool(self._faulty) and any(place.position in self._faulty for place in places)

    def warn(self, place: str | Place, message: str) -> None:
        self.warnings.append(located(place, message))

    @contextmanager
    def at(self, place: str | Place) -> Iterator[None]:
        """Note a refusal inside the block, and carry on after it."""
        try:
            yield
        except TooMany:
            raise
        except Refused as refusal:
            for problem in refusal.problems:
                self.add(place, problem.code, problem.message)

    def problems(self) -> list[Problem]:
        found = sorted(self._problems, key=self._problems.__getitem__)
        return [*questions(self.layout, previewed=self.choices.previewed), *found]


def located(place: str | Place, message: str) -> str:
    return _("{label}: {value}", label=place, value=message) if place else message
