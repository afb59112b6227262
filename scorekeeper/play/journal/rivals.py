"""Who said otherwise, where a game's log does not tell."""

from contextlib import suppress
from dataclasses import replace

from ...sparts.problems import Refused
from ...store.groups import Group
from ...store.journal import Entry, entries_with
from ..shapes import an_object
from .case import Fields
from .entries import author_of


def rival_of(group: Group, entry: Entry) -> str | None:
    """The player whose entry stands in this one's way, if they said who they are."""
    if entry.reason not in ("numbers", "sitters", "overtaken", "wiped", "playing", "length"):
        return None
    for other in reversed(entries_with(group, game_id=entry.games[-1])):
        with suppress(Refused):
            as_sent = Fields(replace(other, rest={}))
            if other.device != entry.device and _stands_against(as_sent, Fields(entry)):
                return author_of(other).player_id
    return None


def _stands_against(other: Fields, disputed: Fields) -> bool:
    reason, kind = disputed.entry.reason, other.get("kind")
    if reason in ("playing", "length"):
        return kind == "start" and other.get("rounds") is None
    if other.number != disputed.number or kind != ("takeBack" if reason == "wiped" else "round"):
        return False
    if reason != "numbers":
        return True
    theirs = an_object(disputed.entry.facts.get("theirs"), "theirs")
    claims = disputed.translated(other.claims, other)
    return any(theirs.get(cell) == value for cell, value in claims.items())
