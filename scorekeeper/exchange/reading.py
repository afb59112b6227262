"""Turns a file's bytes into checked games. It uses no database, so it can run in a worker."""

import codecs
import re
from typing import NamedTuple

from bs4 import UnicodeDammit

from ..sparts.problems import Problem, Refused
from ..store.archive import Archive
from .backup.reading import read_backup
from .choices import Choices
from .findings import Findings
from .layout import Layout
from .limits import Limits
from .spreadsheets.csv_file import read_csv
from .spreadsheets.reading import read_spreadsheet
from .spreadsheets.workbook import read_workbook

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Reading(NamedTuple):
    layout: Layout
    """As far as the reading got. With it, a person can often put the problems right."""
    archive: Archive | None
    problems: tuple[Problem, ...] = ()


def read_file(data: bytes, choices: Choices, limits: Limits) -> Reading:
    """Tells the kind of file from its bytes, and checks all of it."""
    findings = Findings(choices)
    try:
        return Reading(findings.layout, _archive(data, findings, limits))
    except Refused as refusal:
        return Reading(findings.layout, None, refusal.problems)


def _archive(data: bytes, findings: Findings, limits: Limits) -> Archive:
    if not data:
        raise Refused.because("unreadable", "The file is empty.")
    if data.startswith(_WORKBOOK_STARTS):
        return read_spreadsheet(read_workbook(data, limits), findings, limits)
    code_page = findings.choices.encoding or "cp1252"
    decoded = UnicodeDammit(data, user_encodings=["utf-8", code_page])
    text, encoding = (
        decoded.unicode_markup or "",
        codecs.lookup(decoded.original_encoding or "ascii").name,
    )
    is_unicode = encoding.startswith("utf") and not decoded.contains_replacement_characters
    if "\0" in text or not (is_unicode or encoding == findings.setting("encoding", code_page)):
        message = (
            f"This is not a backup, a workbook, or text in Unicode or the code page {code_page}."
            " If it is a spreadsheet, choose another encoding, or save it as CSV UTF-8."
        )
        raise Refused.because("unreadable", message)
    if re.match(r"\s*\{", text):
        return read_backup(text, limits)
    return read_spreadsheet([read_csv(text, limits)], findings, limits)
