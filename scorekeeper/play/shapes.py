"""Reads times, choices, objects and lists out of JSON that nobody has checked yet."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from ..locale import _
from ..sparts.problems import Refused
from .limits import clean_date

Choice = TypeVar("Choice")


def clean_time(moment: object) -> datetime:
    """Takes a time, or text such as 2026-03-14T19:30:00Z. One without a zone is in UTC."""
    try:
        time = moment if isinstance(moment, datetime) else datetime.fromisoformat(moment)  # type: ignore[arg-type]
        time = time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    except (TypeError, ValueError, OverflowError):
        message = _("The time must be a real one, such as 2026-03-14T19:30:00Z.")
        raise Refused.because("bad_date", message) from None
    clean_date(time.date())
    return time


def one_of(value: object, what: str, choices: Sequence[Choice]) -> Choice:
    if value not in choices:
        named = ", ".join(str(choice) for choice in choices if choice)
        raise Refused.because("bad_choice", f"{what} must be one of {named}.")
    return choices[choices.index(value)]


def a_flag(value: object, what: str) -> bool:
    """None counts as false."""
    if value is not None and not isinstance(value, bool):
        raise Refused.because("not_a_flag", f"{what} must be true or false.")
    return bool(value)


def an_object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Refused.because("bad_shape", f"{what} must be an object.")
    return value


def a_list(value: object, what: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise Refused.because("bad_shape", f"{what} must be a list.")
    return list(value)
