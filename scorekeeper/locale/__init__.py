"""Messages in the reader's language. Each language is one gettext catalogue in this folder.

A message is a whole sentence in English, with named parameters:

>>> _("{name} deals.", name="Ada")
'Ada deals.'
>>> ngettext("{count} trick", "{count} tricks", 2)
'2 tricks'

A message is worded when it is shown, and never stored, since the next reader may have another
language. Outside a request, as on the command line, it is in English.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import MAX_PREC, localcontext
from typing import cast

from babel import Locale
from babel.numbers import format_decimal
from babel.support import LazyProxy, NullTranslations

from .catalogues import ENGLISH, locale_of, translations

_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    """The reader's, as a tag such as "de"."""
    return _language.get()


def set_language(tag: str) -> None:
    _language.set(tag)


@contextmanager
def speaking(tag: str) -> Iterator[None]:
    before = _language.set(tag)
    try:
        yield
    finally:
        _language.reset(before)


def locale() -> Locale:
    """For Babel's dates, lists and numbers."""
    return locale_of(language())


def catalogue() -> NullTranslations:
    return translations(language())


def number(count: int) -> str:
    """With thousands marked, and a true minus sign: a hyphen is easy to miss in a dim room."""
    with localcontext(prec=MAX_PREC):  # A refusal may quote a number of any length.
        return format_decimal(count, locale=locale()).replace("-", "−")


def _(message: str, /, **parameters: object) -> str:
    return catalogue().gettext(message).format(**parameters)


def ngettext(one: str, many: str, count: int, /, **parameters: object) -> str:
    """The number is the parameter `count`."""
    return catalogue().ngettext(one, many, abs(count)).format(count=number(count), **parameters)


def pgettext(context: str, message: str, /, **parameters: object) -> str:
    """For an English word with several meanings, such as Bid. The context says which."""
    return str(catalogue().pgettext(context, message)).format(**parameters)


def lazy(message: str, /, **parameters: object) -> str:
    """For a constant or a form's label, which is made before there is a reader."""
    return cast(str, LazyProxy(_, message, enable_cache=False, **parameters))
