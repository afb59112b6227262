"""Where the dots of the chart of bids go. templates/history/charts.html draws them."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple


class Dot(NamedTuple):
    bid: int
    tricks: int
    rounds: int
    size: float
    """From 0 to 1, so that the dot's area follows the number of rounds."""


def bid_dots(bids: Mapping[tuple[int, int], int]) -> list[Dot]:
    most = max(bids.values())
    return [Dot(*pair, rounds, sqrt(rounds / most)) for pair, rounds in sorted(bids.items())]
