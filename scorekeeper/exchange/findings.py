"""Gathers what is wrong with a file, each problem with its place, so that one reading finds all."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..sparts.problems import Problem, Refused, refuse_any

MOST_PROBLEMS = 50


class TooMany(Refused):
    """Ends the reading, however many places deep it is raised."""


class Findings:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def add(self, place: str, code: str, message: str) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            more = Problem("more", f"There are more problems than these {MOST_PROBLEMS}.")
            raise TooMany([*self.problems, more])
        self.problems.append(Problem(code, f"{place}: {message}"))

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Note a refusal inside the block, and carry on after it."""
        try:
            yield
        except TooMany:
            raise
        except Refused as refusal:
            for problem in refusal.problems:
                self.add(place, problem.code, problem.message)

    def refuse(self) -> None:
        refuse_any(self.problems)


def quoted(text: str) -> str:
    """A piece of the file, made fit to show in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f"“{shown}{'…' * (len(text) > 40)}”"
