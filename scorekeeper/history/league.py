"""A player's league points over a period, night by night."""

from collections.abc import Sequence
from datetime import date
from heapq import nlargest
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from .ratings import Outing


class LeagueNight(NamedTuple):
    played_on: date
    outings: list[Outing]
    points: int
    total: int
    """The games' totals added up, which breaks a tie."""
    counted: bool
    """False if the season counts only the player's best nights, and this is not among them."""


def league_nights(outings: Sequence[Outing], best_nights: int | None) -> list[LeagueNight]:
    """Oldest first. Of two equal nights with room for one, the earlier counts."""
    nights = {day: list(played) for day, played in groupby(outings, attrgetter("played_on"))}
    merits = {
        day: (sum([o.score.league_points for o in played]), sum([o.score.total for o in played]))
        for day, played in nights.items()
    }
    best = set(nlargest(best_nights, merits, key=merits.__getitem__) if best_nights else merits)
    return [LeagueNight(day, nights[day], *merits[day], day in best) for day in nights]


def running_totals(nights: Sequence[LeagueNight], best_nights: int | None) -> list[int]:
    """What the player had after each night. With best nights, a good one replaces the worst."""
    counting: list[int] = []
    totals = []
    for night in nights:
        counting.append(night.points)
        if best_nights and len(counting) > best_nights:
            counting.remove(min(counting))
        totals.append(sum(counting))
    return totals
