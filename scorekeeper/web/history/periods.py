"""The dates that a request asks about: `?year=2026`, or `?from=` and `?to=`."""

from datetime import date

from flask import request

from ...history.period import ALL_TIME, Period
from ...play.limits import EARLIEST, LATEST, clean_date, clean_number
from ...sparts.problems import Refused


def asked_period() -> Period:
    year, start, end = (request.args.get(name, "").strip() for name in ("year", "from", "to"))
    if year and (start or end):
        raise Refused.because("bad_date", "Ask for a year or for dates, not both.")
    if year:
        number = request.args.get("year", type=int)
        return Period.of_year(clean_number(number, "The year", EARLIEST.year, LATEST.year))
    period = Period(clean_date(start) if start else None, clean_date(end) if end else None)
    if (period.start or date.min) > (period.end or date.max):
        raise Refused.because("bad_date", "The first date must not be after the last.")
    return period


def period_or_problem() -> tuple[Period, str | None]:
    """For a page, which shows all time and says what is wrong beside the dates as typed."""
    try:
        return asked_period(), None
    except Refused as refusal:
        return ALL_TIME, str(refusal)
