"""Rows of cells to and from a workbook."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from xml.etree.ElementTree import fromstring, iterparse
from zipfile import ZipFile

from python_calamine import CalamineSheet, PasswordError, SheetVisibleEnum, load_workbook
from xlsxwriter import Workbook
from xlsxwriter.utility import xl_cell_to_rowcol

from ...locale import _
from ...sparts.problems import Refused
from ..limits import Limits, check_size
from .cells import FAILED
from .columns import Cell
from .tabs import DAY_ZERO_1900, DAY_ZERO_1904, MOST_COLUMNS, Rows, Tab, quoted

MOST_ROWS, MOST_TABS = 1_048_576, 1_000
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
                message = _("This is more than a workbook holds. Take the CSV file instead.")
                raise Refused.because("too_many_rows", message)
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
        xlsx = _Xlsx(data)
    names, cells = book.sheet_names, 0
    if len(names) > MOST_TABS:
        raise Refused.because("too_large", _("A workbook can have {most} tabs.", most=MOST_TABS))
    for index, name in enumerate(names):
        with _refusing_damage():
            failed = xlsx.failed_formulas(name)
            page = book.get_sheet_by_index(index)
        if not page.end:
            continue
        # Even a narrow row takes time to read.
        cells += (page.end[0] + 1) * max(page.width, 10)
        check_size(limits, "cells", cells)
        hidden = book.sheets_metadata[index].visible != SheetVisibleEnum.Visible
        name_shown = _("tab {name}", name=quoted(name)) if len(names) > 1 else None
        yield Tab(_rows(page, failed), name_shown, index, xlsx.day_zero, hidden)


class _Xlsx:
    """What calamine does not tell of an .xlsx file. For other workbooks it stays unknown."""

    def __init__(self, data: bytes) -> None:
        self.day_zero: date | None = None
        self._paths: dict[str, str] = {}
        self._zip = ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
        if not self._zip or "xl/workbook.xml" not in self._zip.namelist():
            return
        book = fromstring(self._zip.read("xl/workbook.xml"))
        from_1904 = any(e.get("date1904") in ("1", "true") for e in book)
        self.day_zero = DAY_ZERO_1904 if from_1904 else DAY_ZERO_1900
        links = fromstring(self._zip.read("xl/_rels/workbook.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        for tab in book.iterfind("{*}sheets/{*}sheet"):
            link = next((value for key, value in tab.items() if key.endswith("}id")), None)
            self._paths[tab.get("name", "")] = "xl/" + targets[link].removeprefix("/xl/")

    def failed_formulas(self, name: str) -> dict[int, dict[int, str]]:
        """Errors and formulas with no stored value, by row and column. calamine gives blanks."""
        failed: dict[int, dict[int, str]] = defaultdict(dict)
        xml = self._zip.read(self._paths[name]) if self._zip and name in self._paths else b""
        if b"f>" not in xml and b'"e"' not in xml:  # Parsing a long export again would be slow.
            return failed
        for _event, element in iterparse(io.BytesIO(xml)):
            if element.tag.endswith("}row"):
                for cell in element.iterfind("{*}c[@r]"):
                    value, formula = cell.findtext("{*}v"), cell.findtext("{*}f")
                    kind = cell.get("t")
                    # A formula that gave empty text has the kind "str", and is a true blank.
                    if kind == "e" or (formula is not None and not value and kind != "str"):
                        row, column = xl_cell_to_rowcol(cell.attrib["r"].upper())
                        failed[row + 1][column] = FAILED + (value or f"={formula}")
                element.clear()
        return failed


def _rows(page: CalamineSheet, failed: dict[int, dict[int, str]]) -> Rows:
    # calamine gives the empty rows above the first cell, but not the empty columns to its left.
    margin = [""] * (page.start[1] if page.start else 0)
    for number, values in enumerate(page.iter_rows(), 1):
        if values.count("") < len(values) or number in failed:
            cells = [*margin, *map(_text, values[:MOST_COLUMNS])]
            yield number, _with(cells, failed.pop(number, {}))
    yield from ((number, _with([], cells)) for number, cells in failed.items())


def _with(cells: list[str], failed: Mapping[int, str]) -> list[str]:
    for column, text in failed.items():
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text
    return cells[:MOST_COLUMNS]


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return value.isoformat()[:10] if isinstance(value, date) else str(value)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except PasswordError:
        message = _("This workbook has a password. Save a copy without one, or save it as CSV.")
        raise Refused.because("unreadable", message) from None
    except MemoryError:
        raise
    except Exception:  # Damage can show in the zip, its compression or its XML, in many ways.
        message = _("This file is damaged, or is not a workbook. Save it as .xlsx or as CSV.")
        raise Refused.because("unreadable", message) from None
