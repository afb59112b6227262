"""Finds the English that a text in the pseudo-language still has."""

import re

from babel import Locale

from scorekeeper.sparts.examples import EXAMPLE_NAMES

_ENGLISH = Locale("en", "GB")
_FROM_BABEL = {
    name
    for names in (_ENGLISH.months, _ENGLISH.days)
    for width in ("wide", "abbreviated")
    for name in names["format"][width].values()
} | {"and"}


def plain_words(text, *names):
    """The pseudo-language leaves only names plain, and what Babel words: dates and lists."""
    allowed = {*_FROM_BABEL, *EXAMPLE_NAMES, "Sparts", *re.findall("[A-Za-z]+", " ".join(names))}
    return set(re.findall("[A-Za-z]{3,}", text)) - allowed
