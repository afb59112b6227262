"""A phone's later entry speaks for its earlier, disputed one.

An offline phone may enter a bid, change it, and save the round. If someone else gave another bid,
that is one question, about the number that the phone ended with.
"""

from ...store.journal import Entry
from .case import Fields


def take_over(later: Entry, earlier: Entry) -> bool:
    """Move to `later` whatever both speak of. Says whether that leaves nothing of `earlier`."""
    new, old = Fields(later), Fields(earlier)
    match new.get("kind"), old.get("kind"):
        case ("length", "length" | "end" | "start") | ("end", "end"):
            return True
        case "takeBack", "round":
            return new.number == old.number
        case "round", "takeBack":
            return new.number == old.number and new.flag("save")
        case "round", "round" if new.number == old.number:
            return _take_over_cells(new, old)
    return False


def _take_over_cells(new: Fields, old: Fields) -> bool:
    save = new.flag("save")
    if old.flag("save") and old.entry.reason != "numbers" and not save:
        return False  # That whole round is in question, and needs all its cells.
    said, seen_before = new.translated(old.given, old), new.translated(old.saw, old)
    spoken = {*new.given, *new.saw}
    # Where the author saw only their own earlier number, they had not seen the one that stands.
    own = [cell for cell, value in new.saw.items() if said.get(cell) == value]
    saw = new.saw | {cell: seen_before.get(cell) for cell in own}
    left = {c: n for c, n in old.given.items() if not new.translated({c: n}, old).keys() & spoken}
    new.entry.rest |= {"saw": saw}
    old.entry.rest |= {"cells": left}
    return save or (bool(old.given) and not left)
