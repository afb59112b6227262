"""Where the lines and labels of a chart go. templates/history/charts.html draws them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple

from ...history.leaderboard import Standing
from ...history.nights import Night
from ...sparts.words import counted, shortened, total

LABEL_HEIGHT = 14
LABEL_LETTERS = 9
LETTER_WIDTH = 8.6
MARGIN = 10
AXIS_WIDTH = 34
RATING_POINTS = 40
FEWEST_BARS, MOST_MONTHS = 12, 36

Series = Sequence[tuple[float, float]]
"""A line's points: how far along the bottom, from 0 to 1, and the value there."""
Marks = list[tuple[float, str]]


class Line(NamedTuple):
    label: str
    points: str
    end_y: float
    label_y: float


@dataclass(frozen=True)
class LineChart:
    width: int
    height: int
    left: float
    right: float
    lines: list[Line]
    levels: Marks
    """Grid lines: each one's y and label."""
    steps: Marks
    """Marks along the bottom: each one's x and label."""


def race(
    names: Sequence[str], totals: Sequence[Sequence[int]], width: int, height: int
) -> LineChart:
    """`totals` holds everyone's total at the start and after each round."""
    rounds = max(len(totals) - 1, 1)
    every = _round_step(rounds / 12)
    series = [[(n / rounds, t) for n, t in enumerate(own)] for own in zip(*totals, strict=True)]
    steps = [(number / rounds, str(number)) for number in range(every, len(totals), every)]
    return _line_chart(names, series, steps, width, height)


def ratings(standings: Sequence[Standing], width: int, height: int) -> LineChart:
    """Each player's rating, night by night."""
    days = sorted({outing.played_on for standing in standings for outing in standing.outings})
    number_of = {day: number for number, day in enumerate(days, 1)}
    series = []
    for standing in standings:
        first, stride = standing.outings[0], ceil(standing.games / RATING_POINTS)
        # Counted from the end, so that the line finishes on the rating shown beside it.
        sampled = {number_of[o.played_on]: o.rating for o in standing.outings[::-stride][::-1]}
        points = {number_of[first.played_on] - 1: first.rating_before} | sampled
        points[len(days)] = standing.outings[-1].rating
        series.append([(number / len(days), rating) for number, rating in points.items()])
    marked = sorted({ceil(len(days) * share) for share in (0.1, 0.5, 0.9)})
    brief = (days[-1] - days[0]).days < 300
    steps = [(number / len(days), _date_mark(days[number - 1], brief)) for number in marked]
    return _line_chart([s.player.name for s in standings], series, steps, width, height)


def _date_mark(day: date, brief: bool) -> str:
    return f"{day.day} {day:%b}" if brief else f"{day:%b %Y}"


def _line_chart(
    names: Sequence[str], series: Sequence[Series], steps: Marks, width: int, height: int
) -> LineChart:
    values = [value for points in series for _, value in points]
    step = _round_step((max(values) - min(values)) / 5)
    low = floor(min(values) / step) * step
    high = max(ceil(max(values) / step) * step, low + step)
    labels = [shortened(name, LABEL_LETTERS) for name in names]
    letters = max(len(label) if label.isascii() else LABEL_LETTERS for label in labels)
    right = round(width - 22 - LETTER_WIDTH * max(letters, 5))
    bottom = height - MARGIN - LABEL_HEIGHT

    def x(along: float) -> float:
        return round(AXIS_WIDTH + (right - AXIS_WIDTH) * along, 1)

    def y(value: float) -> float:
        return round(bottom - (bottom - MARGIN) * (value - low) / (high - low), 1)

    paths = [" ".join(f"{x(along)},{y(value)}" for along, value in points) for points in series]
    ends = [y(points[-1][1]) for points in series]
    return LineChart(
        width,
        height,
        AXIS_WIDTH,
        right,
        lines=list(map(Line, labels, paths, ends, _spread(ends, bottom))),
        levels=[(y(value), total(value)) for value in range(low, high + 1, step)],
        steps=[(x(along), label) for along, label in steps],
    )


class Bar(NamedTuple):
    x: float
    width: float
    height: float
    games: int
    label: str
    """Empty for most, since there is no room to label every bar."""
    said: str


def activity(nights: Iterable[Night], width: int, height: int) -> tuple[str, list[Bar]]:
    """Games a month, or a year once there are too many months. Gives that unit too."""
    months: Counter[int] = Counter()
    for night in nights:
        months[night.played_on.year * 12 + night.played_on.month - 1] += len(night.results)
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


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 and so on that is large enough."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def _spread(wanted: Sequence[float], lowest: float) -> list[float]:
    """Move labels apart, keeping their order, until none overlap."""
    order = sorted(range(len(wanted)), key=lambda index: wanted[index])
    placed = list(wanted)
    for above, index in pairwise(order):
        placed[index] = max(placed[index], placed[above] + LABEL_HEIGHT)
    for index in reversed(order):
        placed[index] = round(min(placed[index], lowest), 1)
        lowest = placed[index] - LABEL_HEIGHT
    return placed
