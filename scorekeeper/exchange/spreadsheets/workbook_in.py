"""Reads an Excel workbook's sheets as rows of text."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from ...play.importing import Progress
from ...sparts.problems import Refused
from ..findings import quoted
from .headers import MOST_COLUMNS, Rows, Tab
from .workbook_out import MOST_ROWS

MOST_UNPACKED = 500 * 1024 * 1024
# Unlike its sheets, a workbook's other parts are read whole into memory.
MOST_IN_A_PART = 50 * 1024 * 1024


def read_workbook(data: bytes, progress: Progress) -> Iterator[Tab]:
    with _refusing_damage(), ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    # A part that lies about its size is cut short there, and then fails as damaged.
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        raise Refused.because("too_large", "Unpacked, this workbook is over the limit of 500 MB.")
    if any(p.file_size > MOST_IN_A_PART and "worksheets/" not in p.filename for p in parts):
        message = "This workbook has over 50 MB of text or styles. Save its games as CSV."
        raise Refused.because("too_large", message)
    with _refusing_damage():
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            name = quoted(sheet.title) if len(book.worksheets) > 1 else None
            yield Tab(name, _rows(sheet, progress))


def _rows(sheet: Any, progress: Progress) -> Rows:
    expected = max(sheet.max_row or MOST_ROWS, 1)
    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    for number, values in enumerate(islice(_values(sheet), MOST_ROWS), 1):
        progress("Reading the file", min(number / expected, 1))
        if values:
            yield number, ["" if cell is None else _text(cell) for cell in values[:MOST_COLUMNS]]


def _values(sheet: Any) -> Iterator[tuple[object, ...]]:
    with _refusing_damage():
        yield from sheet.iter_rows(values_only=True)


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.replace("_x005F_", "_")  # An escaped underscore.
    return value.isoformat()[:10] if isinstance(value, date) else str(value)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        message = "This file is damaged, or is not an Excel workbook. Save it as .xlsx or as CSV."
        raise Refused.because("unreadable", message) from error
