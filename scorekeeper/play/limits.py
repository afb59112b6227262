"""What may be stored: the limits, and the tidying of what people type."""

import re
import unicodedata
from datetime import date, timedelta
from uuid import UUID

from ..sparts.problems import Refused, is_whole
from ..sparts.words import visible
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

# Control characters, lone surrogates and non-characters: PostgreSQL or a workbook refuses them.
_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def clean_text(text: object, what: str, most: int, *, lines: bool = False) -> str:
    """`what` starts the message, as in "The title". Empty text is allowed."""
    if not isinstance(text, str):
        raise Refused.because("bad_text", f"{what} must be text.")
    text = "\n".join(text.splitlines()).strip() if lines else " ".join(text.split())
    if _UNSTORABLE.search(text):
        raise Refused.because("bad_text", f"{what} must not contain control characters.")
    text = unicodedata.normalize("NFC", text)
    if len(text) > most:
        raise Refused.because(
            "too_long", f"{what} can have {most:,} characters, and this has {len(text):,}."
        )
    return text


def clean_name(name: object, what: str = "A name") -> str:
    cleaned = clean_text(name, what, NAME_LENGTH)
    if not name_key(cleaned):
        raise Refused.because("blank", f"{what} cannot be blank.")
    return cleaned


def clean_initial(initial: object) -> str | None:
    """Blank gives None, which stands for the first letter of the name."""
    text = visible(
        clean_text("" if initial is None else initial, "The initial", NAME_LENGTH)
    ).strip()
    if len(text) > INITIAL_LENGTH:
        raise Refused.because(
            "too_long", "The initial can be one or two letters, or a simple emoji."
        )
    return text or None


def clean_number(number: object, what: str, least: int, most: int) -> int:
    if not is_whole(number) or not least <= number <= most:
        message = f"{what} must be a whole number from {least} to {most}."
        raise Refused.because("out_of_range", message)
    return number


def clean_date(day: object) -> date:
    """Takes a date, or text such as 2026-03-14."""
    try:
        parsed = day if isinstance(day, date) else date.fromisoformat(day)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        raise Refused.because("bad_date", "The date must be a real one, as YYYY-MM-DD.") from None
    if not EARLIEST <= parsed <= LATEST:
        message = f"The date must be in the years {EARLIEST.year} to {LATEST.year}."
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
