"""How anything is refused: every problem at once, each in the table's words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, TypeGuard


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str


class Refused(Exception):
    """What was asked for is invalid, and nothing has changed."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(" ".join(problem.message for problem in self.problems))

    @classmethod
    def because(cls, code: str, message: str) -> Self:
        return cls([Problem(code, message)])


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise Refused(found)


def is_whole(value: object) -> TypeGuard[int]:
    """`isinstance` would not do, because it takes JSON's true for the number 1."""
    return type(value) is int
