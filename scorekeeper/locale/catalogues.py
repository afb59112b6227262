"""Reads the catalogues. They are compiled in memory, so a language is its .po file alone."""

from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations

from .pseudo import PSEUDO, pseudo_catalogue

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))
# The comment on each message that the scripts use.
FOR_SCRIPTS = "Also in the scripts"


@cache
def locale_of(tag: str) -> Locale:
    return Locale.parse("en-GB" if tag in (ENGLISH, PSEUDO) else tag, sep="-")


def own_name(tag: str) -> str:
    """Deutsch, for "de"."""
    name = Locale.parse(tag, sep="-").get_display_name() or tag
    return name[0].upper() + name[1:]


def read_catalogue(tag: str) -> Catalog:
    if tag == PSEUDO:
        return pseudo_catalogue(read_catalogue(LANGUAGES[-1]))
    with (FOLDER / f"{tag}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def translations(tag: str) -> NullTranslations:
    if tag == ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    write_mo(compiled, read_catalogue(tag))
    compiled.seek(0)
    return Translations(compiled)


@cache
def for_scripts(tag: str) -> dict[str, Any]:
    """What static/js/rules/language.js calls Words."""
    words = {"language": tag, "locale": str(locale_of(tag)).replace("_", "-")}
    if tag == ENGLISH:
        return words | {"messages": {}, "forms": {}}
    catalogue = read_catalogue(tag)
    messages = {
        _lookup(each): each.string
        for each in catalogue
        if FOR_SCRIPTS in each.auto_comments and each.string and not each.fuzzy
    }
    # Browsers name a number's plural form, as "few", where gettext numbers it.
    form_of = c2py(catalogue.plural_expr)
    forms = {locale_of(tag).plural_form(n): form_of(n) for n in (10**6, *range(200))}
    return words | {"messages": messages, "forms": forms}


def _lookup(message: Message) -> str:
    """As gettext finds a message: by its context, if it has one, and its English singular."""
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\4{english}" if message.context else english
