"""Finds the messages in the source, and brings the catalogues up to date with them."""

import re
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from scorekeeper.locale.catalogues import FOLDER, FOR_SCRIPTS, LANGUAGES, read_catalogue

CHECKOUT = Path(__file__).parent.parent
SOURCES = {
    "scorekeeper/**/*.py": ("python", {}),
    "templates/**/*.html": ("jinja2.ext:babel_extract", {"silent": "false"}),
    "static/js/**/*.js": ("javascript", {"jsx": False, "parse_template_string": True}),
}
KEYWORDS = {"_": None, "lazy": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
CALL = re.compile(rf"""(?<![\w.])(?:{"|".join(KEYWORDS)})\(\s*["'`]""")
# Their comments hold examples.
SKIPPED = ("scorekeeper/locale/__init__.py", "static/js/rules/language.js")


def source_messages() -> Catalog:
    found = Catalog()
    for pattern, (method, options) in SOURCES.items():
        for path in sorted(CHECKOUT.glob(pattern)):
            name = path.relative_to(CHECKOUT).as_posix()
            marks = [FOR_SCRIPTS] if path.suffix == ".js" else []
            messages = extract_from_file(
                method, path, KEYWORDS, ["Translators:"], options, strip_comment_tags=True
            )
            if len(messages) != len(CALL.findall(path.read_text("utf-8"))) and name not in SKIPPED:
                sys.exit(f"{name}: Babel cannot see a message inside an f-string or another one.")
            for _line, english, notes, context in messages:
                # A catalogue finds a message by its singular alone.
                if (same := found.get(english, context)) and same.id != english:
                    sys.exit(f"{name}: {english} needs a context, since {same.id} exists.")
                found.add(english, None, [(name, 0)], auto_comments=notes + marks, context=context)
    return found


def renew(tag: str, source: Catalog) -> None:
    """A message that is new, or whose English has changed, is left blank."""
    known = read_catalogue(tag) if tag in LANGUAGES else Catalog()
    renewed = Catalog(
        locale=tag.replace("-", "_"),
        project="Sparts scorekeeper",
        header_comment=known.header_comment if tag in LANGUAGES else "",
        creation_date=known.creation_date,
        revision_date=known.creation_date,
        fuzzy=False,
    )
    for message in list(source)[1:]:
        old = known.get(message.id, message.context)
        renewed[message.id] = fresh = message.clone()
        fresh.string = old.string if old and old.id == message.id else ""
        fresh.flags.clear()
    with (FOLDER / f"{tag}.po").open("wb") as file:
        write_po(file, renewed, width=0, include_lineno=False)
    blank = sum(not all(each.string or [""]) for each in renewed if each.id)
    print(f"scorekeeper/locale/{tag}.po: {blank} of {len(renewed)} messages to translate")


if __name__ == "__main__":
    messages = source_messages()
    for tag in dict.fromkeys([*LANGUAGES[1:], *sys.argv[1:]]):
        renew(tag, messages)
