"""Gathers what is wrong with a file, each problem with its place, so that one reading finds all."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..sparts.problems import Problem, Refused, refuse_any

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
    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._questions: list[Problem] = []
        self._problems: list[tuple[tuple[int, int], Problem]] = []

    @property
    def count(self) -> int:
        return len(self._problems)

    def add(self, place: str | Place, code: str, message: str) -> None:
        if self.count == MOST_PROBLEMS:
            more = Problem("more", f"There are more problems than these {MOST_PROBLEMS}.")
            raise TooMany([*self._in_order(), more])
        position = place.position if isinstance(place, Place) else (0, 0)
        self._problems.append(
            (position, Problem(code, f"{place}: {message}" if place else message))
        )

    def ask(self, place: Place, code: str, message: str) -> None:
        """Note something that only the person can settle. Each question is asked once."""
        if all(question.code != code for question in self._questions):
            self._questions.append(Problem(code, f"{place}: {message}"))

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
        found = sorted(self._problems, key=lambda found: found[0])
        return [*self._questions, *(problem for _, problem in found)]


def quoted(text: str) -> str:
    """A piece of the file, made fit to show in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f"“{shown}{'…' * (len(text) > 40)}”"
