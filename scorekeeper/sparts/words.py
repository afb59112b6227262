"""Numbers, names and dates as they are said at the table."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from itertools import accumulate
from unicodedata import bidirectional, category, east_asian_width

from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from ..locale import _, locale, pgettext

# Characters that Unicode counts as letters, symbols or accents, but that draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0f\uffa0]")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def visible(text: str) -> str:
    """Without the characters that draw nothing. Ordinary spaces stay."""
    return "".join(letter for letter in _BLANKS.sub("", text) if category(letter) != "Cf")


def isolated(name: str) -> str:
    """A name made safe to put in a sentence, on a page or in plain text.

    A Hebrew or Arabic name would pull the numbers after it to its left, so it is wrapped in
    Unicode's isolation marks. Characters that force a direction are dropped. Most names come back
    unchanged.
    """
    if name.isascii():
        return name
    if not visible(name).strip():
        return _("(no name)")
    name = _DIRECTION_CONTROLS.sub("", name)
    right_to_left = any(bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def listed(words: Iterable[str]) -> str:
    """Ada, Ben and Cleo. Each is isolated."""
    return format_list([isolated(word) for word in words], locale=locale())


def shortened(name: str, letters: int) -> str:
    """Cut to the room that so many Latin letters take. A Chinese one takes the room of two."""
    widths = list(accumulate(2 if east_asian_width(letter) in "WF" else 1 for letter in name))
    if not name or widths[-1] <= letters:
        return name
    return name[: sum(width < letters for width in widths)].rstrip() + "…"


def distinct_short(names: Sequence[str], letters: int) -> list[str]:
    """Each name shortened, and no two alike: Daniel and Danielle become Dan…l and Dan…e.

    Names that clash end in the first letter of their last word. If that does not tell them apart
    they end in their last letter, and failing that in their position in the list.
    """
    short = [shortened(name, letters) for name in names]
    for attempt in range(3):
        clashing = [index for index, text in enumerate(short) if _fits_several(text, short, names)]
        for index in clashing:
            name = names[index]
            if shortened(name, letters) != name:
                last_word = name.rpartition(" ")[2]
                endings = (last_word[:1] if " " in name else name[-1], name[-1], str(index + 1))
                short[index] = shortened(name, letters - 1) + endings[attempt]
    return short


def _fits_several(text: str, short: Sequence[str], names: Sequence[str]) -> bool:
    """Danie… could be Daniel or Danielle, even where Daniel is written in full."""
    begin_so = [name for name in names if text.endswith("…") and name.startswith(text[:-1])]
    return short.count(text) > 1 or len(begin_so) > 1


def total(points: int) -> str:
    """With a true minus sign: a hyphen is easy to miss in a dim room."""
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else total(points)


def ordinal(place: int) -> str:
    """Babel knows which form a number takes, and the catalogue how that form is written."""
    forms = {
        "one": pgettext("ordinal, form one", "{place}st", place=place),
        "two": pgettext("ordinal, form two", "{place}nd", place=place),
        "few": pgettext("ordinal, form few", "{place}rd", place=place),
    }
    form = locale().ordinal_form(place)
    return forms.get(form) or pgettext("ordinal, other forms", "{place}th", place=place)


def _rounded(number: float, places: int) -> Decimal:
    """Halves round away from zero, as people round by hand: 2.625 is 2.63. Never −0.0."""
    # Nine places hide the error of binary fractions, in which 1.005 is 1.00499….
    rounded = Decimal(f"{number:.9f}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return rounded or abs(rounded)


def decimals(number: float, places: int) -> str:
    pattern = f"{0:.{places}f}"
    return format_decimal(_rounded(number, places), pattern, locale()).replace("-", "−")


def tenths(number: float) -> str:
    return decimals(number, 1)


def signed_tenths(number: float) -> str:
    return f"+{tenths(number)}" if _rounded(number, 1) > 0 else tenths(number)


def percent(part: float, whole: float) -> str:
    return format_percent(_rounded(part / whole, 2), locale=locale()) if whole else "–"


def long_date(day: date) -> str:
    return format_date(day, "full", locale())


def date_heading(day: date) -> str:
    """With a capital, even where the language has none in a sentence."""
    words = long_date(day)
    return words[0].upper() + words[1:]


def short_date(day: date, fields: str = "yMMMd") -> str:
    """`fields` is a CLDR skeleton, such as MMMd. The language decides their order."""
    return format_skeleton(fields, day, locale=locale())


def weekday(day: date) -> str:
    """As a heading, so with a capital even where the language has none in a sentence."""
    return format_date(day, "cccc", locale()).capitalize()
