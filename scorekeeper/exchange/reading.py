"""Turns a file's bytes into checked games. It uses no database, so it can run in a worker."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from bs4 import UnicodeDammit

from ..locale import _
from ..sparts.problems import Problem, Refused, refuse_any
from ..store.archive import Archive
from .backup.reading import read_backup
from .choices import Choices
from .findings import Findings
from .layout import Layout
from .limits import Limits
from .spreadsheets.csv_file import read_csv
from .spreadsheets.reading import read_spreadsheet
from .spreadsheets.tabs import quoted
from .spreadsheets.workbook import read_workbook

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Reading(NamedTuple):
    layout: Layout
    """As far as the reading got. With it, a person can often put the problems right."""
    archive: Archive | None
    problems: Sequence[Problem]


def read_file(data: bytes, choices: Choices, limits: Limits) -> Reading:
    """Tells the kind of file from its bytes, and checks all of it."""
    findings = Findings(choices)
    try:
        archive = _archive(data, findings, limits)
        refuse_any(findings.problems())
    except Refused as refusal:
        return Reading(findings.layout, None, refusal.problems)
    return Reading(findings.layout, archive, ())


def _archive(data: bytes, findings: Findings, limits: Limits) -> Archive:
    if not data:
        raise Refused.because("unreadable", _("The file is empty."))
    if data.startswith(_WORKBOOK_STARTS):
        return read_spreadsheet(read_workbook(data, limits), findings, limits)
    text = _decoded(data, findings)
    if re.match(r"\s*\{", text):
        return read_backup(text, limits)
    return read_spreadsheet([read_csv(text, limits)], findings, limits)


def _decoded(data: bytes, findings: Findings) -> str:
    """Whatever is valid Unicode is read as that, and no byte is ever replaced."""
    asked = findings.choices.said("encoding") or "cp1252"
    try:
        code_page = codecs.lookup(asked).name
    except (LookupError, ValueError):
        raise Refused.because("bad_choice", f"{quoted(asked)} is not a code page.") from None
    decoded = UnicodeDammit(data, user_encodings=["utf-8", code_page])
    text, used = decoded.unicode_markup or "", codecs.lookup(decoded.original_encoding or "ascii")
    if "\0" in text:
        message = _("This is not text, or is UTF-16 with no byte order mark. Save it as CSV UTF-8.")
        raise Refused.because("unreadable", message)
    if not used.name.startswith("utf") or decoded.contains_replacement_characters:
        findings.setting("encoding", code_page)
        if used.name != code_page or decoded.contains_replacement_characters:
            message = _("This is not text in {alphabet}. Choose another alphabet.", alphabet=asked)
            raise Refused.because("unreadable", message)
    return text
