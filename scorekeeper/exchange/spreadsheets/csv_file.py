"""Rows of cells to and from CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from ...sparts.problems import Refused
from ..limits import LONGEST_LINE, Limits, too_large
from .columns import Cell
from .tabs import MOST_COLUMNS, Rows, Tab

SEPARATORS = ";\t|,"
# It stops just past the limit, so that an endless line is refused without being read.
_LINE = re.compile(rf"(?!\Z)[^\r\n]{{0,{LONGEST_LINE + 1}}}(?:\r\n?|\n)?")
_END = "\0end"

# Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
# It is written behind an apostrophe, and so is text that would look as if it had been.
_NOT_PLAIN = re.compile(
    r"""'*(
        [=+\-@\uff1d\uff0b\uff0d\uff20]
      | (true|false|\#[a-z/0]+[!?]?)$
      | (?=.*\d) (
            [\d\W] | e | [ap]m?
          | (jan|feb|m[aä][rtyi]|apr|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*+
        )++$
    )""",
    re.IGNORECASE | re.VERBOSE,
)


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


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_PLAIN.match(text) else text


def read_csv(text: str, limits: Limits) -> Tab:
    """The separator is the one that splits most of the first lines into the same number of cells.

    `csv.Sniffer` would not do, since a title or a short row above the scores defeats it.
    """
    lines = re.sub(r'"[^"\r\n]*"', "", text[:100_000]).splitlines()

    def cells(separator: str) -> int:
        counts = Counter(line.count(separator) for line in lines)
        return max((count * times for count, times in counts.items()), default=0)

    return Tab(_rows(text, max(SEPARATORS, key=cells), limits))


def _rows(text: str, separator: str, limits: Limits) -> Rows:
    number, ended = 0, False

    def lines() -> Iterator[str]:
        nonlocal ended
        for line in _LINE.finditer(text):
            if line.end() - line.start() > LONGEST_LINE:
                message = f"Row {number + 1}: A line can have {LONGEST_LINE:,} characters."
                raise Refused.because("too_large", message)
            yield line[0]
        ended = True
        yield _END  # A quotation mark that is never closed takes this into its cell.

    with suppress(csv.Error):
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
            if ended:
                if cells == [_END]:
                    return
                break
            if (number := number + 1) > limits.rows:
                raise too_large(f"An uploaded CSV file can have {limits.rows:,} rows.")
            cells = cells[:MOST_COLUMNS]
            if filled := "".join(cells).strip():
                yield number, list(map(_unguarded, cells)) if "'" in filled else cells
    message = f"Row {number + 1}: A quotation mark is never closed, or a cell is far too long."
    raise Refused.because("unreadable", message)
