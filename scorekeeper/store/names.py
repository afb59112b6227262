"""When two spellings are one name, and how names are sorted."""

import unicodedata
from functools import lru_cache

# Phones type the curly apostrophe, and keyboards the straight one.
_APOSTROPHES = str.maketrans("’‘", "''")
# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {
        "æ": "ae",
        "ð": "d",
        "đ": "d",
        "ħ": "h",
        "\u0131": "i",
        "ł": "l",
        "ø": "o",
        "œ": "oe",
        "þ": "th",
    }
)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for names that differ only in spacing, case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    return " ".join(visible.translate(_APOSTROPHES).split())


def unaccented(text: str) -> str:
    """In lower case and without accents, for sorting and searching: Café Zoë is cafe zoe."""
    letters = unicodedata.normalize("NFKD", name_key(text)).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def sort_key(name: str) -> tuple[str, str]:
    """Puts Étienne between Esme and Eve."""
    return unaccented(name), name
