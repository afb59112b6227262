"""Rows of cells to and from CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain

from ...locale import _
from ...sparts.problems import Refused
from ..limits import Limits, check_size
from .columns import Cell
from .tabs import MOST_COLUMNS, Rows, Tab

SEPARATORS = ";\t|,"
# It follows the last line. A quotation mark that is never closed takes it into its cell.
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
    number, lines = 0, chain(io.StringIO(text, newline=""), [_END])
    with suppress(csv.Error):
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            check_size(limits, "rows", number := number + 1)
            cells = cells[:MOST_COLUMNS]
            if filled := "".join(cells).strip():
                yield number, list(map(_unguarded, cells)) if "'" in filled else cells
    message = _("Row {row} has an unclosed quotation mark, or a far too long cell.", row=number + 1)
    raise Refused.because("unreadable", message)
