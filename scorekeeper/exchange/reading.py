"""Turns a file's bytes into checked games. It uses no database, so it can run in a worker."""

import re
from dataclasses import replace
from itertools import islice

from bs4 import UnicodeDammit

from ..sparts.problems import Refused
from ..sparts.words import listed
from ..store.archive import Archive
from .backup.reading import read_backup
from .choices import Choices
from .limits import Limits
from .spreadsheets.csv_file import read_csv
from .spreadsheets.reading import read_spreadsheet
from .spreadsheets.workbook import formula_errors, read_workbook

AS_UTF_8 = "save the file as UTF-8 (in Excel, choose Save As and then CSV UTF-8)"
NAMES_SHOWN = CELLS_SHOWN = 12

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_file(data: bytes, choices: Choices, limits: Limits) -> Archive:
    """Tells the kind of file from its bytes, and checks all of it."""
    if not data:
        raise Refused.because("unreadable", "The file is empty.")
    if data.startswith(_WORKBOOK_STARTS):
        archive = read_spreadsheet(read_workbook(data, limits), choices, limits)
        if cells := list(islice(formula_errors(data), CELLS_SHOWN)):
            warning = f"A formula error such as #REF! is read as a blank. Check {listed(cells)}."
            return replace(archive, warnings=[warning, *archive.warnings])
        return archive
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text = decoded.unicode_markup
    if text is None or "\0" in text:
        message = "This is not a backup, a workbook, or text in Unicode or Windows-1252."
        raise Refused.because("unreadable", f"{message} If it is a spreadsheet, {AS_UTF_8}.")
    if re.match(r"\s*\{", text):
        archive = read_backup(text, limits)
    else:
        archive = read_spreadsheet([read_csv(text, limits)], choices, limits)
    if decoded.original_encoding == "cp1252":
        return replace(archive, warnings=[_assumed_encoding(archive), *archive.warnings])
    return archive


def _assumed_encoding(archive: Archive) -> str:
    """Nothing can tell the one-byte encodings apart on a few names, so the person is shown them."""
    names = [player.name for player in archive.players]
    doubtful = [name for name in names if not name.isascii()] or names
    return (
        "This file is not in Unicode, so it was read as Windows-1252 (Western European)."
        + f" That gives the names {listed(doubtful[:NAMES_SHOWN])}." * bool(doubtful)
        + f" If any letters look wrong, {AS_UTF_8} and import that instead."
    )
