"""Where the lines and labels of a chart go. templates/macros/charts.html draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor

from ..sparts.words import total

LABEL_HEIGHT = 14
LABEL_LETTERS = 9
MARGIN = 10
AXIS_WIDTH = 34
LABELS_WIDTH = 96


@dataclass(frozen=True)
class Line:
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
    levels: list[tuple[float, str]]
    """Grid lines: each one's y and label."""
    steps: list[tuple[float, str]]
    """Marks along the bottom: each one's x and label."""


def race(
    names: Sequence[str], totals: Sequence[Sequence[int]], width: int, height: int
) -> LineChart:
    """`totals` holds everyone's total at the start and after each round."""
    step = _round_step((max(map(max, totals)) - min(map(min, totals))) / 4)
    low = floor(min(map(min, totals)) / step) * step
    high = max(ceil(max(map(max, totals)) / step) * step, low + step)
    right, bottom = width - LABELS_WIDTH, height - MARGIN - LABEL_HEIGHT
    rounds = max(len(totals) - 1, 1)

    def x(number: int) -> float:
        return round(AXIS_WIDTH + (right - AXIS_WIDTH) * number / rounds, 1)

    def y(points: int) -> float:
        return round(bottom - (bottom - MARGIN) * (points - low) / (high - low), 1)

    ends = [y(points) for points in totals[-1]]
    label_ys = _spread(ends, bottom)
    lines = [
        Line(
            label=name if len(name) <= LABEL_LETTERS else name[: LABEL_LETTERS - 1].strip() + "…",
            points=" ".join(f"{x(n)},{y(row[seat])}" for n, row in enumerate(totals)),
            end_y=ends[seat],
            label_y=label_ys[seat],
        )
        for seat, name in enumerate(names)
    ]
    every = _round_step(rounds / 12)
    return LineChart(
        width,
        height,
        AXIS_WIDTH,
        right,
        lines,
        levels=[(y(points), total(points)) for points in range(low, high + 1, step)],
        steps=[(x(number), str(number)) for number in range(every, len(totals), every)],
    )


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
