"""Where the lines and labels of a line chart go. templates/history/charts.html draws them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from ...history.leaderboard import Standing
from ...history.league import running_totals
from ...sparts.words import short_date, total
from ...store.game import Game
from ...store.looks import Look, Person, looks

LABEL_HEIGHT = 18
# A name that is written beside its line. Others would leave the lines no room, or are in a script
# that WeasyPrint garbles inside SVG, where it sets one letter at a time from left to right.
LABEL = re.compile("[ -\u02ff\u0370-\u052f\u1e00-\u1fff’]{1,11}")
LETTER_WIDTH = 8.2
BADGE_WIDTH = 40
MARGIN = 10
AXIS_WIDTH = 36
AXIS_HEIGHT = 24
MOST_POINTS = 40

Marks = list[tuple[float, str]]


class Point(NamedTuple):
    along: float
    """How far along the bottom, from 0 to 1."""
    value: float
    played: bool = True
    """False if the player took no part in the stretch that ends here."""


class Line(NamedTuple):
    label: str
    """Empty if the line has only its badge."""
    look: Look
    played: str
    """An SVG path, as is `sat_out`."""
    sat_out: str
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


def race(game: Game, width: int, height: int) -> LineChart:
    """Everyone's total at the start and after each round."""
    lines, rounds = game.sheet.rounds, game.rounds_scored
    series = [
        [
            Point(n / rounds, totals[seat], n == 0 or seat not in lines[n - 1].round.sitting_out)
            for n, totals in enumerate(game.sheet.race)
        ]
        for seat in range(len(game.seats))
    ]
    every = _round_step(rounds / 12)
    steps = [(number / rounds, str(number)) for number in range(every, rounds + 1, every)]
    return _line_chart(game.seats, series, steps, width, height)


def ratings(standings: Sequence[Standing], width: int, height: int) -> LineChart:
    starts = [standing.outings[0].rating_before for standing in standings]
    values = [{o.played_on: o.rating for o in standing.outings} for standing in standings]
    return _night_by_night(standings, starts, values, width, height)


def league(standings: Sequence[Standing], width: int, height: int) -> LineChart:
    values: list[dict[date, float]] = []
    for standing in standings:
        totals = running_totals(standing.nights, standing.best_nights)
        values.append({n.played_on: t for n, t in zip(standing.nights, totals, strict=True)})
    return _night_by_night(standings, [0] * len(standings), values, width, height)


def _night_by_night(
    standings: Sequence[Standing],
    starts: Sequence[float],
    values: Sequence[dict[date, float]],
    width: int,
    height: int,
) -> LineChart:
    """`values` has each player's figure after each of their nights. It stays level in between."""
    days = sorted({day for own in values for day in own})
    # Counted back from the last night, so that each line ends on the figure shown beside it.
    drawn = set(days[:: -ceil(len(days) / MOST_POINTS)])
    series = []
    for start, own in zip(starts, values, strict=True):
        points: list[Point] = []
        value, last_night = start, max(own)
        for number, day in enumerate(days):
            if day in own and not points:
                points.append(Point(number / len(days), value))
            value = own.get(day, value)
            if points and (day in drawn or day == last_night):
                points.append(Point((number + 1) / len(days), value, day <= last_night))
        series.append(points)
    fields = "MMMd" if (days[-1] - days[0]).days < 300 else "yMMM"
    marked = sorted({ceil(len(days) * share) for share in (0.1, 0.5, 0.9)})
    steps = [(number / len(days), short_date(days[number - 1], fields)) for number in marked]
    return _line_chart([s.player for s in standings], series, steps, width, height)


def _line_chart(
    players: Sequence[Person], series: Sequence[list[Point]], steps: Marks, width: int, height: int
) -> LineChart:
    values = [point.value for points in series for point in points]
    step = _round_step((max(values) - min(values)) / 6)
    low = floor(min(values) / step) * step
    high = max(ceil(max(values) / step) * step, low + step)
    labels = [player.name if LABEL.fullmatch(player.name) else "" for player in players]
    right = round(width - BADGE_WIDTH - LETTER_WIDTH * max(map(len, labels)))
    height = max(height, MARGIN + LABEL_HEIGHT * (len(players) - 1) + AXIS_HEIGHT)
    bottom = height - AXIS_HEIGHT

    def x(along: float) -> float:
        return round(AXIS_WIDTH + (right - AXIS_WIDTH) * along, 1)

    def y(value: float) -> float:
        return round(bottom - (bottom - MARGIN) * (value - low) / (high - low), 1)

    def path(points: list[Point], *, played: bool) -> str:
        """The stretches that were played, or else the others. "M" moves on without drawing."""
        pens = ["M", *("L" if point.played == played else "M" for point in points[1:])]
        moves = (f"{pen}{x(p.along)} {y(p.value)}" for pen, p in zip(pens, points, strict=True))
        return "".join(moves) if "L" in pens else ""

    ends = [y(points[-1].value) for points in series]
    lines = [
        Line(label, look, path(points, played=True), path(points, played=False), end_y, label_y)
        for label, look, points, end_y, label_y in zip(
            labels, looks(players), series, ends, _spread(ends, bottom), strict=True
        )
    ]
    levels = [(y(value), total(value)) for value in range(low, high + 1, step)]
    marks = [(x(along), label) for along, label in steps]
    return LineChart(width, height, AXIS_WIDTH, right, lines, levels, marks)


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
