"""Works out how a text file was saved."""

import codecs
from contextlib import suppress

from ..sparts.problems import Refused

_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def encoding_of(data: bytes) -> str:
    """One that decodes the whole file."""
    for encoding in _likely(data[:1000]):
        with suppress(UnicodeDecodeError):
            data.decode(encoding)
            return encoding
    message = "This is not a backup, a workbook, or text in UTF-8, UTF-16 or Windows-1252."
    raise Refused.because("unreadable", message)


def _likely(start: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return [encoding]
    # In UTF-16, every other byte of a heading is zero.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "cp1252"]
