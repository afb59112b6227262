"""Finds the row of headings in a sheet, and says where things are beneath it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from ...sparts.problems import Refused
from ...sparts.words import listed
from .columns import NEEDED, columns_named

ROWS_ABOVE_A_HEADER = 100
MOST_COLUMNS = 100

Rows = Iterator[tuple[int, list[str]]]
"""Each row's number as a spreadsheet shows it, and the text of its cells."""


class Tab(NamedTuple):
    """One sheet of a workbook, or a CSV file. It has a name only if there are others."""

    name: str | None
    rows: Rows


@dataclass(frozen=True)
class Header:
    tab: str | None
    row: int
    columns: Sequence[str | None]

    @property
    def missing(self) -> list[str]:
        return [column for column in NEEDED if column not in self.columns]

    def place(self, row: int, column: str | None = None, last_row: int | None = None) -> str:
        """Such as "Row 7, column E (bid)"."""
        place = f"row {row}" if last_row in (None, row) else f"rows {row} to {last_row}"
        if column in self.columns and column:
            place += f", column {get_column_letter(self.columns.index(column) + 1)} ({column})"
        return f"Sheet {self.tab}, {place}" if self.tab else place[0].upper() + place[1:]

    def refuse_if_unfit(self) -> None:
        if len(self.missing) > len(NEEDED) - 3:
            raise Refused.because(
                "unreadable",
                "This is neither a backup nor a spreadsheet of games. A spreadsheet needs a row"
                f" with the headings {listed(NEEDED)}.",
            )
        if self.missing:
            message = f"The headings lack {listed(self.missing)}. The template has them all."
            raise Refused.because("missing_column", f"{self.place(self.row)}: {message}")
        if twice := [column for column in NEEDED if self.columns.count(column) > 1]:
            message = f"Two columns stand for {twice[0]}. Remove one, or give it another heading."
            raise Refused.because("same_column", f"{self.place(self.row, twice[0])}: {message}")


def find_header(tab: Tab) -> Header:
    """Reads on to the first row with every needed heading. Failing that, gives the nearest."""
    best = Header(tab.name, 1, ())
    for number, cells in islice(tab.rows, ROWS_ABOVE_A_HEADER):
        header = Header(tab.name, number, columns_named(cells[:MOST_COLUMNS]))
        if not header.missing:
            return header
        best = min(best, header, key=lambda header: len(header.missing))
    return best
