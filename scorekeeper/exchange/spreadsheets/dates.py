"""Dates as people write them."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from babel import Locale

from ...locale import _
from ...play.limits import EARLIEST, LATEST
from ...sparts.problems import Refused
from ...sparts.words import short_date
from ...store.names import unaccented
from ..findings import Findings, located
from .tabs import DAY_ZERO_1900, DAY_ZERO_1904, Place, quoted

_LOCALES = [Locale(language) for language in ("en", "de", "es", "fr")]
_MONTHS = {
    (unaccented(name).rstrip(".")[:length], number)
    for each in _LOCALES
    for width in ("wide", "abbreviated")
    for number, name in each.months["format"][width].items()
    for length in range(3, len(name) + 1)
}
# A month may be cut short, but "jui" could be June or July. Excel's German March is its own.
_MONTH_NUMBERS = {start: number for start, number in _MONTHS if start != "jui"} | {"mrz": 3}
_FILLERS = {
    unaccented(name)[:length]
    for each in _LOCALES
    for name in each.days["format"]["wide"].values()
    for length in range(2, len(name) + 1)
}
_FILLERS |= {"st", "nd", "rd", "th", "of", "the", "at", "den", "am", "um"}
_FILLERS |= {"o", "de", "del", "el", "a", "las", "er", "le"}
_TIME = re.compile(r"(t|\s)\d{1,2}[:h]\d{2}.*")


class Readings(NamedTuple):
    """A date if the day comes first, and if the month does. Most spellings give both the same."""

    dmy: date | None
    mdy: date | None


UNREADABLE = Readings(None, None)
Days = Mapping[Readings, date | None]
"""What each of a file's dates means."""


@lru_cache(maxsize=4096)
def read_date(text: str, day_zero: date | None) -> Readings:
    """`day_zero` is for a spreadsheet's own date that has lost its format and shows as a number."""
    plain = _TIME.sub("", unaccented(text[:60]))
    if days := re.fullmatch(r"([2-7][0-9]{4})([.,][0-9]+)?", plain.strip()):
        return _counted_from(day_zero, int(days[1]))
    readings = _readings(plain.strip())
    if readings == UNREADABLE:
        message = _("{text} is not a date. Write it as 2026-03-14.", text=quoted(text))
        raise Refused.because("bad_date", message)
    return readings


def written_date(text: str, day_zero: date | None = None) -> date | None:
    """One reading of a cell, if it has any. A bare number has none without a `day_zero`."""
    with suppress(Refused):
        return next(filter(None, read_date(text, day_zero)))
    return None


def settle_dates(spellings: Mapping[Readings, Place], findings: Findings) -> Days:
    """The spellings are given with the place of their first use."""
    # One date such as 14/03/2026 settles it for the whole file. If such dates differ, most win.
    votes = Counter("dmy" if r.dmy else "mdy" for r in spellings if r.count(None) == 1)
    order = findings.choices.said("dates") or max(("dmy", "mdy"), key=votes.__getitem__)
    days = {readings: getattr(readings, order) for readings in spellings}
    for readings, place in spellings.items():
        dmy, mdy = readings
        if dmy and mdy and dmy != mdy and not votes:
            findings.setting("dates", question=located(place, _either(dmy, mdy)))
        if days[readings] is None and readings != UNREADABLE:
            message = _("This date has its day and month the other way round from the file’s.")
            findings.add(place, "bad_date", message)
    return days


def _either(one: date, other: date) -> str:
    return _("This could be {one} or {other}.", one=short_date(one), other=short_date(other))


def _counted_from(day_zero: date | None, days: int) -> Readings:
    if day_zero is None:
        message = _either(DAY_ZERO_1900 + timedelta(days), DAY_ZERO_1904 + timedelta(days))
        raise Refused.because("bad_date", message + " " + _("Format the column as dates."))
    return Readings(day_zero + timedelta(days), day_zero + timedelta(days))


def _readings(text: str) -> Readings:
    parts = re.findall("[0-9]+|[a-z]+", text)
    numbers = [part for part in parts if part.isdigit()]
    months = [_MONTH_NUMBERS[part] for part in parts if part in _MONTH_NUMBERS]
    words = [part for part in parts if not part.isdigit() and part not in _FILLERS]
    day = None
    if re.fullmatch("[0-9]{8}", text):
        day = _date(text[:4], text[4:6], text[6:])
    elif len(numbers) == 2 and months and len(words) < 2 and set(words) <= _MONTH_NUMBERS.keys():
        year, of_month = numbers if len(numbers[0]) == 4 else reversed(numbers)
        # Before a month, "mar" is a Tuesday.
        day = _date(year, _MONTH_NUMBERS[words[0]] if words else months[0], of_month)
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
