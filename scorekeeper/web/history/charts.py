"""Where the bars and dots of a chart go. templates/history/charts.html draws them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from math import ceil, sqrt
from typing import NamedTuple

from ...history.nights import Night
from ...sparts.words import counted

FEWEST_BARS, MOST_MONTHS = 6, 36
# With games in fewer months than this, a chart says no more than the list of nights does.
FEWEST_MONTHS = 3


class Bar(NamedTuple):
    x: float
    width: float
    height: float
    games: int
    label: str
    """Empty for most, since there is no room to label every bar."""
    said: str


def activity(nights: Iterable[Night], width: int, height: int) -> tuple[str, list[Bar]]:
    """Games a month, or a year once there are too many months. Gives that unit too.

    There are no bars when there are too few months to compare.
    """
    months: Counter[int] = Counter()
    for night in nights:
        months[night.played_on.year * 12 + night.played_on.month - 1] += len(night.results)
    if len(months) < FEWEST_MONTHS:
        return "month", []
    span = 1 if max(months) - min(months) < MOST_MONTHS else 12
    games: Counter[int] = Counter()
    for month, count in months.items():
        games[month // span] += count
    first = min(min(games), max(games) - FEWEST_BARS + 1) if span == 1 else min(games)
    slots, most = range(first, max(games) + 1), max(games.values())
    room, every = width / len(slots), ceil(len(slots) / 4)

    def bar(index: int, slot: int) -> Bar:
        name = str(slot) if span > 1 else f"{date(slot // 12, slot % 12 + 1, 1):%b %Y}"
        return Bar(
            x=round(room * (index + 0.1), 1),
            width=round(room * 0.8, 1),
            height=round(height * games[slot] / most, 1),
            games=games[slot],
            label=name if index % every == every // 2 and index <= len(slots) - every / 2 else "",
            said=f"{name}: {counted(games[slot], 'game')}.",
        )

    return "month" if span == 1 else "year", [bar(*pair) for pair in enumerate(slots)]


class Dot(NamedTuple):
    bid: int
    tricks: int
    rounds: int
    size: float
    """From 0 to 1, so that the dot's area follows the number of rounds."""


def bid_dots(bids: Mapping[tuple[int, int], int]) -> list[Dot]:
    most = max(bids.values())
    return [Dot(*pair, rounds, sqrt(rounds / most)) for pair, rounds in sorted(bids.items())]
