"""Rows of cells to and from CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain

from ...play.importing import Progress
from ...sparts.problems import Refused
from .columns import NEEDED, Cell
from .headers import Rows, Tab, find_header

SEPARATORS = ",;\t|"
MOST_ROWS = 2_000_000  # More than 50 MB of games has, and a bound on memory.
_END = "\0end"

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


def read_csv(data: bytes, encoding: str, progress: Progress) -> Tab:
    def headings_missing(separator: str) -> int:
        try:
            return len(find_header(Tab(None, _rows(data, encoding, separator, progress))).missing)
        except Refused:
            return len(NEEDED)

    return Tab(None, _rows(data, encoding, min(SEPARATORS, key=headings_missing), progress))


def _rows(data: bytes, encoding: str, separator: str, progress: Progress) -> Rows:
    file = io.BytesIO(data)
    number = 0
    with io.TextIOWrapper(file, encoding, newline="") as text, suppress(csv.Error):
        # A quote that is never closed swallows the rest of the file, and so this last line too.
        for cells in csv.reader(chain(text, [_END]), delimiter=separator, skipinitialspace=True):
            if cells == [_END] and file.tell() == len(data):
                return
            if cells and cells[-1].endswith(_END):
                break
            if (number := number + 1) > MOST_ROWS:
                raise Refused.because("too_large", f"A CSV file can have {MOST_ROWS:,} rows.")
            progress("Reading the file", file.tell() / len(data))
            yield number, list(map(_unguarded, cells)) if "'" in "".join(cells) else cells
    message = f"Row {number + 1}: A quotation mark is never closed, or a cell is far too long."
    raise Refused.because("unreadable", message)


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_PLAIN.match(text) else text
