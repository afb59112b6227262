"""A spreadsheet as rows of text, and how to name a place in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

from ...locale import _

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
    """As in a sentence, such as "tab “Spring”". Set only if there are other tabs."""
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
    headings: Sequence[str]
    by_column: bool = False
    """Each player has a column, so that a row gives several lines."""

    def place(self, row: int, column: str | None = None) -> "Place":
        return Place(self, row, row, column)


class Place(NamedTuple):
    header: Header
    row: int
    last_row: int
    column: str | None

    @property
    def position(self) -> tuple[int, int]:
        return self.header.tab.index, self.row

    def __str__(self) -> str:
        """Such as "Row 7, column E (bid)"."""
        words = self.name
        return words[0].upper() + words[1:]

    @property
    def name(self) -> str:
        header, rows = self.header, _("row {row}", row=self.row)
        if self.last_row != self.row:
            rows = _("rows {first} to {last}", first=self.row, last=self.last_row)
        parts = [header.tab.name, rows]
        if self.column and self.column in header.columns[: len(header.headings)]:
            index = header.columns.index(self.column)
            parts.append(column_name(index, shown(header.headings[index])))
        return ", ".join(filter(None, parts))


def column_name(index: int, heading: str) -> str:
    name = _("column {letter}", letter=xl_col_to_name(index))
    return f"{name} ({heading})" if heading else name


def shown(text: str) -> str:
    """A piece of the file, made fit to show."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return printable.strip() + "…" * (len(text) > 40)


def quoted(text: str) -> str:
    return _("“{text}”", text=shown(text))
