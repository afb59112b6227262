"""Gathers what is wrong with a file, each problem with its place, so that one reading finds all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..sparts.problems import Problem, Refused, refuse_any
from .choices import QUESTIONS, Choices
from .layout import SKIP, blank_layout, questions

MOST_PROBLEMS = 50


@dataclass(frozen=True)
class Place:
    """A place in a spreadsheet. `position` is its tab and row, by which problems are sorted."""

    words: str
    position: tuple[int, int]

    def __str__(self) -> str:
        return self.words


class TooMany(Refused):
    """Ends the reading. Unlike other refusals, `Findings.at` lets it through."""


class Findings:
    def __init__(self, choices: Choices | None = None) -> None:
        self.choices, self.layout = choices or Choices(), blank_layout()
        self.warnings: list[str] = []
        self.count = 0
        """How many problems there have been, also in games that are then left out."""
        self._questions: dict[str, Problem] = {}
        self._problems: dict[Problem, tuple[int, int]] = {}
        self._faulty: set[tuple[int, int]] = set()

    def setting(self, name: str, default: str = "") -> str:
        """The person's choice, or else the default. The preview then offers to change it."""
        value = self.layout["settings"][name] = getattr(self.choices, name) or default
        return value

    def add(self, place: str | Place, code: str, message: str) -> None:
        position = place.position if isinstance(place, Place) else (0, 0)
        self.count += 1
        self._faulty.add(position)
        if self.setting("faulty", "refuse") == SKIP:
            self.warnings.append(f"{place}: {message} Its game is left out.")
        elif len(self._problems) == MOST_PROBLEMS:
            more = Problem("more", f"There are more problems than these {MOST_PROBLEMS}.")
            raise TooMany([*self._in_order(), more])
        else:
            self._problems[Problem(code, f"{place}: {message}" if place else message)] = position

    def any_at(self, places: Iterable[Place]) -> bool:
        return bool(self._faulty) and any(place.position in self._faulty for place in places)

    def ask(self, place: Place, code: str, message: str) -> None:
        """Note something that only the person can settle, unless they have. It is asked once."""
        if not self.setting(QUESTIONS[code]):
            self._questions.setdefault(code, Problem(code, f"{place}: {message}"))

    def warn(self, place: Place, message: str) -> None:
        self.warnings.append(f"{place}: {message}")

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

    def refuse(self) -> None:
        refuse_any(self._in_order())

    def _in_order(self) -> list[Problem]:
        found = sorted(self._problems, key=self._problems.__getitem__)
        asked = questions(self.layout, previewed=self.choices.previewed)
        return [*asked, *self._questions.values(), *found]


def shown(text: str) -> str:
    """A piece of the file, made fit to store and to show."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return printable.strip() + "…" * (len(text) > 40)


def quoted(text: str) -> str:
    return f"“{shown(text)}”"
