"""Numbers and names as they are said at the table."""

from collections.abc import Iterable
from itertools import accumulate
from unicodedata import east_asian_width


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str]) -> str:
    """Ada, Ben and Cleo."""
    *others, last = list(words) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def shortened(name: str, letters: int) -> str:
    """Cut to the room that so many Latin letters take. A Chinese one takes the room of two."""
    widths = list(accumulate(2 if east_asian_width(letter) in "WF" else 1 for letter in name))
    if not name or widths[-1] <= letters:
        return name
    return name[: sum(width < letters for width in widths)].rstrip() + "…"


def total(points: int) -> str:
    """With a true minus sign: a hyphen is easy to miss in a dim room."""
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else total(points)


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{'th' if 11 <= place % 100 <= 13 else ending}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def tenths(number: float) -> str:
    """To one decimal place, and never −0.0."""
    return f"{number:z.1f}".replace("-", "−")


def signed_tenths(number: float) -> str:
    return f"+{number:.1f}" if round(number, 1) > 0 else tenths(number)


def percent(part: float, whole: float) -> str:
    return f"{part / whole:.0%}" if whole else "–"
