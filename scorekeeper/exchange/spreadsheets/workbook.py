"""Rows of cells to and from a workbook."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, PasswordError, load_workbook
from xlsxwriter import Workbook

from ...sparts.problems import Refused
from ..findings import quoted
from ..limits import MOST_TABS, Limits, too_large
from .columns import Cell
from .tabs import DAY_ZERO_1900, DAY_ZERO_1904, MOST_COLUMNS, Rows, Tab

MOST_ROWS = 1_048_576
_ERROR_CELL = re.compile(rb'<c r="([A-Z]+[0-9]+)"[^>]{0,100} t="e"')
WIDTHS = {"date": 12, "player": 18, "reason": 24, "house rules": 24, "game id": 38}


def write_workbook(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"constant_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        tab, as_text = book.add_worksheet("Games"), book.add_format({"num_format": "@"})
        for column, heading in enumerate(header):
            tab.set_column(column, column, WIDTHS.get(heading, len(heading) + 2))
        tab.freeze_panes(1, 0)
        tab.write_row(0, 0, header, book.add_format({"bold": True}))
        for row, cells in enumerate(rows, 1):
            if row == MOST_ROWS:
                message = f"A workbook holds {MOST_ROWS:,} rows, and this group needs more."
                raise Refused.because("too_many_rows", f"{message} Take the CSV file instead.")
            for column, cell in enumerate(cells):
                if isinstance(cell, str):  # `write` would take a name such as =1+1 for a formula.
                    tab.write_string(row, column, cell, as_text)
                elif cell is not None:
                    tab.write(row, column, cell)
    return file.getvalue()


def read_workbook(data: bytes, limits: Limits) -> Iterator[Tab]:
    """Call it only in a worker: calamine aborts the whole process when memory runs out."""
    with _refusing_damage():
        book = load_workbook(io.BytesIO(data))
    names, day_zero, cells = book.sheet_names, _day_zero(data), 0
    if len(names) > MOST_TABS:
        raise Refused.because("too_large", f"A workbook can have {MOST_TABS:,} tabs.")
    for index, name in enumerate(names):
        with _refusing_damage():
            page = book.get_sheet_by_index(index)
        if not page.end:
            continue
        # Even a narrow row takes time to read.
        cells += (page.end[0] + 1) * max(page.width, 10)
        if cells > limits.cells:
            raise too_large(
                f"Tab {quoted(name)} reaches row {page.end[0] + 1:,}, which takes this workbook"
                f" over the limit of {limits.cells:,} cells."
            )
        yield Tab(_rows(page), quoted(name) if len(names) > 1 else None, index, day_zero)


def formula_errors(data: bytes) -> Iterator[str]:
    """The cells of an .xlsx file that show an error such as #REF!. calamine gives them as blank."""
    with suppress(BadZipFile), ZipFile(io.BytesIO(data)) as parts:
        for name in filter(re.compile(r"xl/worksheets/[^/]+").fullmatch, parts.namelist()):
            with parts.open(name) as part:
                # A tab can unpack to hundreds of megabytes, so it is read a piece at a time.
                unfinished = b""
                while piece := part.read(1 << 20):
                    whole, _, unfinished = (unfinished[-200:] + piece).rpartition(b">")
                    yield from (cell.decode() for cell in _ERROR_CELL.findall(whole))


def _rows(page: CalamineSheet) -> Rows:
    # calamine gives the empty rows above the first cell, but not the empty columns to its left.
    margin = [""] * (page.start[1] if page.start else 0)
    for number, values in enumerate(page.iter_rows(), 1):
        if values.count("") < len(values):
            yield number, [*margin, *map(_text, values[:MOST_COLUMNS])][:MOST_COLUMNS]


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return value.isoformat()[:10] if isinstance(value, date) else str(value)


def _day_zero(data: bytes) -> date | None:
    """calamine applies this to cells that are formatted as dates, but does not say what it is."""
    with suppress(BadZipFile, KeyError), ZipFile(io.BytesIO(data)) as parts:
        from_1904 = re.search(rb"""date1904=["'](1|true)""", parts.read("xl/workbook.xml"))
        return DAY_ZERO_1904 if from_1904 else DAY_ZERO_1900
    return None


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except PasswordError:
        message = "This workbook has a password. Save a copy without one, or save it as CSV."
        raise Refused.because("unreadable", message) from None
    except (CalamineError, OSError):
        message = "This file is damaged, or is not a workbook. Save it as .xlsx or as CSV."
        raise Refused.because("unreadable", message) from None
