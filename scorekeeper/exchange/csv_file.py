"""Rows of cells to and from CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from .columns import Cell

# Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
# It is written behind an apostrophe, and so is text that would look as if it had been.
_NOT_PLAIN = re.compile(r"'*([=+\-@\uff1d\uff0b\uff0d\uff20]|\d[\d\W]*$|(true|false)$)", re.I)


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    file = io.BytesIO()
    # Without the byte order mark, Excel garbles every accent.
    with io.TextIOWrapper(file, encoding="utf-8-sig", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(header)
        writer.writerows([_guarded(c) if type(c) is str else c for c in row] for row in rows)
        text.flush()
        return file.getvalue()


@lru_cache(maxsize=1024)
def _guarded(text: str) -> str:
    return f"'{text}" if _NOT_PLAIN.match(text) else text
