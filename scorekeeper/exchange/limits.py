"""How much a file may hold, and how much time and memory its reading may take."""

import sys
from dataclasses import dataclass

from ..sparts.problems import Refused
from ..workers import MEGABYTE


@dataclass(frozen=True)
class Limits:
    bytes: int
    games: int
    rows: int
    cells: int
    """In a workbook, counting each tab down to its last filled cell, empty cells included."""
    brackets: int
    """In a backup. JSON of nothing but brackets takes thirty times its size to parse."""
    entries: int
    """In a phone's file. They go in under the group's lock. A phone has room for about half."""

    def check_games(self, games: int) -> None:
        if games > self.games:
            raise too_large(f"An upload can have {self.games:,} games.")

    def check_entries(self, entries: int) -> None:
        if entries > self.entries:
            raise too_large(f"An upload can have {self.entries:,} entries.")


UPLOADS = Limits(
    bytes=50 * MEGABYTE,
    games=50_000,
    rows=2_000_000,
    cells=50_000_000,
    brackets=3_000_000,
    entries=20_000,
)
# The command is run by the server's owner, and must take back whatever was exported.
UNLIMITED = Limits(*[sys.maxsize] * 6)

MOST_TABS = 1_000
LONGEST_LINE = 1_000_000


def megabytes_for(size: int) -> int:
    """The memory for reading a file of so many bytes. A workbook unpacks to many times its size."""
    return 600 + 40 * (size // MEGABYTE)


def seconds_for(size: int) -> int:
    return 60 + 10 * (size // MEGABYTE)


def too_large(limit: str) -> Refused:
    advice = "Split the file, or import it on the server with `scorekeeper import`."
    return Refused.because("too_large", f"{limit} {advice}")
