"""The dates that a question is asked about: all time, a year, a named season or any others."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Protocol, Self, TypeVar

from ..locale import _
from ..sparts.words import short_date
from ..store.seasons import Season
from .amounts import games_in_words, nights_in_words


class Dated(Protocol):
    @property
    def played_on(self) -> date: ...


T = TypeVar("T", bound=Dated)


@dataclass(frozen=True, slots=True)
class Period:
    """Both dates are included, and None leaves that end open."""

    start: date | None = None
    end: date | None = None
    season: Season | None = None

    @classmethod
    def of_year(cls, year: int) -> Self:
        return cls(date(year, 1, 1), date(year, 12, 31))

    @classmethod
    def of_season(cls, season: Season) -> Self:
        return cls(season.starts_on, season.ends_on, season)

    @property
    def all_time(self) -> bool:
        return not (self.start or self.end)

    @property
    def bounds(self) -> tuple[date, date]:
        return self.start or date.min, self.end or date.max

    @property
    def year(self) -> int | None:
        """The year, if it is exactly one and not a named season."""
        whole = self.start and self == self.of_year(self.start.year)
        return self.start.year if self.start and whole else None

    @property
    def best_nights(self) -> int | None:
        return self.season.best_nights if self.season else None

    @property
    def title(self) -> str:
        return self.season.name if self.season else str(self.year or self.dates)

    @property
    def dates(self) -> str:
        if self.start and self.end:
            first, last = short_date(self.start), short_date(self.end)
            return first if first == last else _("{first} to {last}", first=first, last=last)
        if self.start:
            return _("Since {date}", date=short_date(self.start))
        return _("Up to {date}", date=short_date(self.end)) if self.end else _("All time")

    @property
    def query(self) -> dict[str, object]:
        """The query string's arguments that ask for it."""
        if self.season:
            return {"season": self.season.id}
        if self.year:
            return {"year": self.year}
        return {name: day for name, day in (("from", self.start), ("to", self.end)) if day}

    def is_over(self, today: date) -> bool:
        return self.bounds[1] < today

    def within(self, oldest_first: Sequence[T]) -> Sequence[T]:
        first, last = self.bounds
        low = bisect_left(oldest_first, first, key=_date)
        return oldest_first[low : bisect_right(oldest_first, last, key=_date)]

    def previous(self, seasons: Sequence[Season], latest: date) -> "Period | None":
        """The year or season before, or else as many days before. An open end is `latest`."""
        if not self.start:
            return None
        if self.year:
            return self.of_year(self.year - 1)
        if self.season and (over := [s for s in seasons if s.ends_on < self.start]):
            return self.of_season(max(over, key=lambda season: season.ends_on))
        last = self.start - timedelta(days=1)
        return Period(last - ((self.end or latest) - self.start), last)


ALL_TIME = Period()


def extent(games: Sequence[Dated]) -> str:
    """12 nights · 40 games · 1 Jan 2026 to 19 Mar 2026"""
    days = {game.played_on for game in games}
    dates = Period(min(days), max(days)).dates
    return f"{nights_in_words(len(days))} · {games_in_words(len(games))} · {dates}"


def _date(item: Dated) -> date:
    return item.played_on
