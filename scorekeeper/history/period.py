"""The dates that a question is asked about."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol, Self, TypeVar


class Dated(Protocol):
    @property
    def played_on(self) -> date: ...


T = TypeVar("T", bound=Dated)


@dataclass(frozen=True, slots=True)
class Period:
    """Both dates are included, and None leaves that end open."""

    start: date | None = None
    end: date | None = None

    @classmethod
    def of_year(cls, year: int) -> Self:
        return cls(date(year, 1, 1), date(year, 12, 31))

    @property
    def year(self) -> int | None:
        """The year, if it is exactly one."""
        whole = self.start and self == self.of_year(self.start.year)
        return self.start.year if self.start and whole else None

    @property
    def query(self) -> dict[str, object]:
        """The query string's arguments that ask for it."""
        if self.year:
            return {"year": self.year}
        return {name: day for name, day in (("from", self.start), ("to", self.end)) if day}

    def within(self, oldest_first: Sequence[T]) -> Sequence[T]:
        low = bisect_left(oldest_first, self.start or date.min, key=_date)
        return oldest_first[low : bisect_right(oldest_first, self.end or date.max, key=_date)]


ALL_TIME = Period()


def _date(item: Dated) -> date:
    return item.played_on
