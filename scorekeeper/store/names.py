"""When two spellings are one name."""

import unicodedata

# Phones type the curly apostrophe, and keyboards the straight one.
_APOSTROPHES = str.maketrans("’‘", "''")


def name_key(name: str) -> str:
    """The same for names that differ only in spacing, case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    return " ".join(visible.translate(_APOSTROPHES).split())
