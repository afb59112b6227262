"""Dates as people write them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from ...play.importing.checks import one_of
from ...play.limits import EARLIEST, LATEST
from ...sparts.problems import Refused
from ..findings import quoted

DateOrder = Literal["dmy", "mdy"]
AMBIGUOUS_DATES = "ambiguous_dates"

# Not the calendar module's, which follow the server's locale.
MONTHS = "january february march april may june july august september october november december"
EXCEL_DAY_ZERO = date(1899, 12, 30)

_MONTH_NUMBERS = {
    name[:length]: number
    for number, name in enumerate(MONTHS.split(), 1)
    for length in range(3, len(name) + 1)
}
_TIME = re.compile(r"(t|\s)\d{1,2}:\d{2}.*")
_FILLER = re.compile(r"\b((mon|tue|wed|thu|fri|sat|sun)[a-z]*|of|the|at)\b|(?<=\d)(st|nd|rd|th)\b")


class Readings(NamedTuple):
    """A date if the day comes first, and if the month does. Most spellings give both the same."""

    dmy: date | None
    mdy: date | None


def date_order(given: str | None) -> DateOrder | None:
    return one_of(given or None, "The order of dates", (None, "dmy", "mdy"))


@contextmanager
def saying_how(advice: str) -> Iterator[None]:
    """Adds how to answer, if the block has to ask whether the day or the month comes first."""
    try:
        yield
    except Refused as refusal:
        if refusal.problems[0].code == AMBIGUOUS_DATES:
            raise Refused.because(AMBIGUOUS_DATES, f"{refusal} {advice}") from None
        raise


def read_date(text: str) -> Readings:
    plain = _FILLER.sub(" ", _TIME.sub("", unicodedata.normalize("NFKC", text[:60]).lower()))
    readings = _readings(plain.strip())
    if not any(readings):
        years = f"from {EARLIEST.year} to {LATEST.year}"
        message = f"{quoted(text)} is not a date {years}. Write it as 2026-03-14."
        raise Refused.because("bad_date", message)
    return readings


def _readings(text: str) -> Readings:
    parts = re.findall("[0-9]+|[a-z]+", text)
    numbers = [part for part in parts if part.isdigit()]
    words = [part for part in parts if not part.isdigit()]
    day = None
    if re.fullmatch(r"[2-7][0-9]{4}([.,][0-9]+)?", text):  # An Excel date that lost its format.
        day = EXCEL_DAY_ZERO + timedelta(days=int(numbers[0]))
    elif re.fullmatch("[0-9]{8}", text):
        day = _date(text[:4], text[4:6], text[6:])
    elif len(numbers) == 2 and len(words) == 1 and words[0] in _MONTH_NUMBERS:
        year, of_month = numbers if len(numbers[0]) == 4 else reversed(numbers)
        day = _date(year, _MONTH_NUMBERS[words[0]], of_month)
    elif len(numbers) == 3 and not words:
        first, second, third = numbers
        if len(first) != 4:
            return Readings(_date(third, second, first), _date(third, first, second))
        day = _date(first, second, third)
    return Readings(day, day)


def _date(year: str, month: str | int, day: str) -> date | None:
    number = int(year)
    if len(year) == 2:  # Games have been played already, so the year is not far ahead.
        number += 2000 if number + 2000 <= date.today().year + 10 else 1900
    with suppress(ValueError, OverflowError):
        if EARLIEST <= (found := date(number, int(month), int(day))) <= LATEST:
            return found
    return None
