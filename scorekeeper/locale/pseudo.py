"""A made-up language for checking screens: English, a third longer, with every letter marked.

Text that stays plain has missed the catalogue, and text that is cut off has too little room.
"""

import re

from babel.messages import Catalog

PSEUDO = "en-XA"
_MARKED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒğħíĵķłḿñóṕɋŕšţúṽŵẋýžÁßÇĐÉḞĞĦÍĴĶŁḾÑÓṔǪŔŠŢÚṼŴẊÝŽ",
)


def pseudo(message: str) -> str:
    def lengthen(found: re.Match[str]) -> str:
        word = found[0]
        return word if word.startswith("{") else (word + "e" * (len(word) // 3)).translate(_MARKED)

    return re.sub(r"\{\w+\}|[A-Za-z]+", lengthen, message)


def pseudo_catalogue(real: Catalog) -> Catalog:
    """With the messages of a real one."""
    made = Catalog(locale="en", fuzzy=False)
    for message in real:
        if english := message.id:
            marked = pseudo(english) if isinstance(english, str) else tuple(map(pseudo, english))
            # A translator keeps to the room that a message's context gives.
            room = re.search(r"at most (\d+) letters", message.context or "")
            if room and isinstance(marked, str) and "{" not in marked:
                marked = marked[: int(room[1])]
            made.add(english, marked, context=message.context, auto_comments=message.auto_comments)
    return made
