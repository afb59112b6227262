"""Reads one cell's text, however it was typed. A blank cell is None, or no mark."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...play.limits import clean_id, clean_name
from ...sparts.problems import Refused
from ...sparts.rules import Rules
from ..findings import quoted
from .columns import CARD_COLUMNS, SCORES, STANDARD_RULES
from .dates import read_date

# Excel saves TRUE and FALSE in its own language.
YES = {"x", "×", "✓", "✔", "✗", "y", "yes", "true", "wahr", "vrai", "verdadero", "vero", "waar"}
NO = {"", "-", "n", "no", "false", "falsch", "faux", "falso", "onwaar"}

_DASHES = str.maketrans("−–—", "---", "\ufe0e\ufe0f")
_ACCOUNTANTS_MINUS = re.compile(r"^\((.*)\)$|^(.+)-$")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}([.,][0-9]{0,20})?(e[+-]?[0-9]{1,2})?")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_DASHES).strip().casefold()


def _whole(text: str) -> int | None:
    plain = _ACCOUNTANTS_MINUS.sub(r"-\1\2", _plain(text))
    # 1,000 and 1.000 are a thousand to somebody, so neither is taken for 1.
    if not _NUMBER.fullmatch(plain) or re.fullmatch("[+-]?[1-9][0-9]*[.,]000", plain):
        return None
    value = float(plain.replace(",", "."))
    return int(value) if value.is_integer() else None


def number(text: str) -> int | None:
    value = _whole(text)
    if value is None and _plain(text) not in ("", "-"):
        raise Refused.because("not_a_number", f"{quoted(text)} is not a whole number.")
    return value


def mark(text: str) -> bool:
    plain, value = _plain(text).removesuffix("."), _whole(text)
    if plain in YES or value == 1:
        return True
    if plain in NO or value == 0:
        return False
    message = f"{quoted(text)} is not a mark. Write x for yes, and nothing for no."
    raise Refused.because("not_a_mark", message)


def score(text: str) -> int | str | None:
    """Scores are worked out again, so one that is no number is kept as text to be reported."""
    value = _whole(text)
    return (text.strip() or None) if value is None else value


def game_label(text: str) -> int | str | None:
    value = _whole(text)
    return (" ".join(_plain(text).split()) or None) if value is None else value


def round_number(text: str) -> int | None:
    return number(re.sub(r"(?i)^(round|r)\s*(?=[0-9])", "", text.strip()))


def house_rules(text: str) -> Rules:
    """Such as `bid_scoring=exact made=20`. What is not named is standard."""
    plain = re.sub(" ?= ?", "=", " ".join(_plain(text).split()))
    changes: dict[str, int | str] = {}
    for change in [] if plain == STANDARD_RULES else re.findall("[^ ,;]+", plain):
        name, _, value = change.partition("=")
        changes[name] = value if (points := _whole(value)) is None else points
    return Rules().changed(changes)


def game_id(text: str) -> str | None:
    """A group's own numbering is not an id of ours, and is passed over."""
    with suppress(Refused):
        return clean_id(text.strip())
    return None


def _unless_blank(read: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda text: read(text) if text.strip() else None


READERS: dict[str, Callable[[str], Any]] = {
    "date": _unless_blank(read_date),
    "game": game_label,
    "round": round_number,
    "player": _unless_blank(clean_name),
    **dict.fromkeys(("bid", "tricks", "hearts", "adjustment", "planned rounds"), number),
    **dict.fromkeys((*CARD_COLUMNS, "dealer", "as called"), mark),
    **dict.fromkeys(SCORES, score),
    "reason": str,
    "ended early": _unless_blank(_plain),
    "house rules": _unless_blank(house_rules),
    "game id": game_id,
}
