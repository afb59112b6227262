"""What may be stored: the limits, and the tidying of what people type."""

import re
import unicodedata
from datetime import date, timedelta
from uuid import UUID

from ..locale import _, lazy, number
from ..sparts.problems import Refused, is_whole
from ..sparts.words import total, visible
from ..store.names import name_key

NAME_LENGTH = 40
INITIAL_LENGTH = 2
LINE_LENGTH = 100
NOTES_LENGTH = 2_000
MOST_ROUNDS = 120
MOST_DEALS = 1_000_000
MOST_PLAYERS = 500
MOST_ALIASES = 2_000
MOST_RECEIPTS = 1_000
RECEIPTS_KEPT_FOR = timedelta(days=7)
MOST_ADJUSTMENT = 999
EARLIEST, LATEST = date(1900, 1, 1), date(2999, 12, 31)
LONG_AGO = timedelta(days=40 * 365)

_A_NAME = lazy("A name")
# Control characters, lone surrogates and non-characters: PostgreSQL or a workbook refuses them.
_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def clean_text(text: object, what: str, most: int, *, lines: bool = False) -> str:
    """`what` names the field in the reader's language, as in "The title". Blank text is fine."""
    if not isinstance(text, str):
        raise Refused.because("bad_text", f"{what} must be text.")
    text = "\n".join(text.splitlines()).strip() if lines else " ".join(text.split())
    if _UNSTORABLE.search(text):
        # Translators: {field} names a field, such as "The title" or "The notes", and may be plural.
        message = _("{field} must not contain control characters.", field=what)
        raise Refused.because("bad_text", message)
    text = unicodedata.normalize("NFC", text)
    if len(text) > most:
        # Translators: {field} names a field, such as "The title" or "The notes", and may be plural.
        message = _(
            "{field} can have {most} characters, and this has {count}.",
            field=what,
            most=number(most),
            count=number(len(text)),
        )
        raise Refused.because("too_long", message)
    return text


def clean_name(name: object, what: str = _A_NAME) -> str:
    cleaned = clean_text(name, what, NAME_LENGTH)
    if not name_key(cleaned):
        raise Refused.because("blank", _("{field} cannot be blank.", field=what))
    return cleaned


def clean_initial(initial: object) -> str | None:
    """Blank gives None, which stands for the first letter of the name."""
    text = "" if initial is None else visible(clean_text(initial, _("The initial"), NAME_LENGTH))
    if len(text.strip()) > INITIAL_LENGTH:
        message = _("The initial can be one or two letters, or a simple emoji.")
        raise Refused.because("too_long", message)
    return text.strip() or None


def clean_number(given: object, what: str, least: int, most: int) -> int:
    if not is_whole(given) or not least <= given <= most:
        limits = {"least": total(least), "most": total(most)}
        # Translators: {field} names a field, such as "The year" or "The points", and may be plural.
        message = _("{field} must be a whole number from {least} to {most}.", field=what, **limits)
        raise Refused.because("out_of_range", message)
    return given


def clean_date(day: object) -> date:
    """Takes a date, or text such as 2026-03-14."""
    try:
        parsed = day if isinstance(day, date) else date.fromisoformat(day)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        message = _("The date must be a real one, such as 2026-03-14.")
        raise Refused.because("bad_date", message) from None
    if not EARLIEST <= parsed <= LATEST:
        years = {"first": EARLIEST.year, "last": LATEST.year}
        message = _("The date must be in the years {first} to {last}.", **years)
        raise Refused.because("bad_date", message)
    return parsed


def is_unlikely(day: date, days_ahead: int = 1) -> bool:
    """A date in the future or long ago is usually a slip, such as 2062 for 2026."""
    return not -LONG_AGO <= day - date.today() <= timedelta(days=days_ahead)


def clean_id(uuid: object) -> str:
    try:
        return str(UUID(uuid if isinstance(uuid, str) else ""))
    except ValueError:
        raise Refused.because("bad_id", "An id must be a UUID.") from None
