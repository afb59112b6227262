"""A spreadsheet as rows of text, and how to name a place in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from xlsxwriter.utility import xl_col_to_name

from ..findings import Place

MOST_COLUMNS = 100
# A spreadsheet stores a date as a number of days from one of these. The second was the Mac's.
DAY_ZERO_1900, DAY_ZERO_1904 = date(1899, 12, 30), date(1904, 1, 1)

Row = tuple[int, list[str]]
"""A row that is not empty: its number as a spreadsheet shows it, and its cells."""
Rows = Iterator[Row]


@dataclass(frozen=True)
class Tab:
    """One page of a workbook, or a CSV file."""

    rows: Rows
    name: str | None = None
    """Set only if there are other tabs."""
    index: int = 0
    day_zero: date | None = DAY_ZERO_1900
    """None if the file does not show which it uses."""
    hidden: bool = False


@dataclass(frozen=True)
class Header:
    tab: Tab
    row: int
    columns: Sequence[str | None]
    """What each column stands for. None for one that is ignored."""
    by_column: bool = False
    """Each player has a column, so that a row gives several lines."""

    def place(self, row: int, column: str | None = None, last_row: int | None = None) -> Place:
        """Such as "Row 7, column E (bid)"."""
        words = f"row {row}" if last_row in (None, row) else f"rows {row} to {last_row}"
        if column in self.columns and column:
            words += f", column {xl_col_to_name(self.columns.index(column))} ({column})"
        words = f"Tab {self.tab.name}, {words}" if self.tab.name else words[0].upper() + words[1:]
        return Place(words, (self.tab.index, row))
