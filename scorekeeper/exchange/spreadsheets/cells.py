"""Reads one cell's text, however it was typed. A blank cell is None, or no mark."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from ...locale import _
from ...play.limits import clean_id, clean_initial, clean_name
from ...sparts.problems import Refused
from ...sparts.rules import Rules
from ...store.looks import COLOURS
from .columns import CARD_COLUMNS, SCORES, STANDARD_RULES
from .dates import read_date
from .tabs import quoted

# Excel saves TRUE and FALSE in its own language.
YES = re.compile("[x×✓✔✗y]|yes|ja|s[ií]|oui|true|wahr|vrai|verdadero|vero|waar")
NO = re.compile("[-n]?|no|nein|non|false|falsch|faux|falso|onwaar")
ABSENT = re.compile("-{0,2}|[x/]|n/?a|away|(sat )?out|dnp|absente?|abwesend|fehlt|ausente")
# These are matched with text that has no capitals or accents.
_TOTALS = "(sub-?|grand )?total(s|es)?|totaux|sum|s[uo]mme|suma|gesamt(summe)?"
TOTAL = re.compile(rf"(?<![\w-])({_TOTALS})(?![\w-])")
_OTHERS = "averages?|avg|wins|winners?|(durch)?schnitt|sieger?|promedio|victorias|moyenne|victoires"
SUMMARY = re.compile(rf"(?<![\w-])({_TOTALS}|{_OTHERS})(?![\w-])")
# No cell of a file can hold this, so it marks one in a workbook whose formula gave no value.
FAILED = "\0"

_DASHES = str.maketrans("−–—", "---", "\ufe0e\ufe0f")
_ACCOUNTANTS_MINUS = re.compile(r"^\((.*)\)$|^(.+)-$")
_ROUND = re.compile(r"(?i)^(round|rd|r|hand|deal|runde|ronda|mano|manche|donne)\.?\s*(?=[0-9])")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}([.,][0-9]{0,20})?(e[+-]?[0-9]{1,2})?")


@lru_cache(maxsize=4096)
def plain_text(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_DASHES).strip().casefold()


@lru_cache(maxsize=4096)
def whole(text: str) -> int | None:
    plain = _ACCOUNTANTS_MINUS.sub(r"-\1\2", plain_text(text))
    # 1,000 and 1.000 are a thousand to somebody, so neither is taken for 1.
    if not _NUMBER.fullmatch(plain) or re.fullmatch("[+-]?[1-9][0-9]*[.,]000", plain):
        return None
    value = float(plain.replace(",", "."))
    return int(value) if value.is_integer() else None


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def has_word(text: str) -> bool:
    return any(map(str.isalpha, text))


@lru_cache(maxsize=4096)
def is_absent(text: str) -> bool:
    return bool(ABSENT.fullmatch(plain_text(text)))


@lru_cache(maxsize=4096)
def is_figure(text: str) -> bool:
    """Whether it is a score, or is what a formula left in the place of one."""
    return whole(text) is not None or bool(re.match(f"{FAILED}|#[A-Z]{{3}}|#N/A", text))


def number(text: str) -> int | None:
    value = whole(text)
    if value is None and plain_text(text) not in ("", "-"):
        raise Refused.because("not_a_number", _("{text} is not a whole number.", text=quoted(text)))
    return value


def mark(text: str) -> bool:
    plain, value = plain_text(text).removesuffix("."), whole(text)
    if YES.fullmatch(plain) or value == 1:
        return True
    if NO.fullmatch(plain) or value == 0:
        return False
    message = _("{text} is not a mark. Write x for yes, and nothing for no.", text=quoted(text))
    raise Refused.because("not_a_mark", message)


def score(text: str) -> int | str | None:
    """A score that is not a number is kept as text. It is only reported, never used."""
    value = whole(text)
    return (text.strip() or None) if value is None else value


def game_label(text: str) -> int | str | None:
    value = whole(text)
    return (" ".join(plain_text(text).split()) or None) if value is None else value


def round_number(text: str) -> int | None:
    return number(_ROUND.sub("", text.strip()))


class HouseRules(NamedTuple):
    rules: Rules
    sit_out_chosen: bool


def house_rules(text: str) -> HouseRules:
    """Such as `bid_scoring=exact made=20`. What is not named is standard."""
    plain = re.sub(" ?= ?", "=", " ".join(plain_text(text).split()))
    changes: dict[str, int | str] = {}
    for change in [] if plain == STANDARD_RULES else re.findall("[^ ,;]+", plain):
        name, _, value = change.partition("=")
        changes[name] = value if (points := whole(value)) is None else points
    return HouseRules(Rules().changed(changes), "sit_out" in changes)


def game_id(text: str) -> str | None:
    """A group's own numbering is not an id of ours, and is passed over."""
    with suppress(Refused):
        return clean_id(text.strip())
    return None


def colour(text: str) -> str | None:
    """A colour that the app does not have is passed over, and the player is given one."""
    return plain_text(text) if plain_text(text) in COLOURS else None


def _unless_blank(read: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda text: read(text) if text.strip() else None


_READERS: dict[str, Callable[[str], Any]] = {
    "game": game_label,
    "round": round_number,
    "player": _unless_blank(clean_name),
    **dict.fromkeys(("bid", "tricks", "hearts", "adjustment", "planned rounds", "target"), number),
    **dict.fromkeys((*CARD_COLUMNS, "dealer", "as called", "sat out", "away now"), mark),
    **dict.fromkeys(SCORES, score),
    "figure": number,
    "reason": str,
    "ended early": _unless_blank(plain_text),
    "house rules": _unless_blank(house_rules),
    "game id": game_id,
    "follows game": game_id,
    "final total": score,
    "table number": whole,
    "player colour": colour,
    "player initial": clean_initial,
}


def read_cell(column: str, text: str, day_zero: date | None = None) -> Any:
    if column == "date":
        return read_date(text, day_zero) if text.strip() else None
    if text.startswith(FAILED) and column not in SCORES:
        message = _("{text} is a formula that gave no value. Put it right.", text=quoted(text))
        raise Refused.because("failed_formula", message)
    return _READERS[column](text)
