"""Entries that a person leaves out are a line in the group's changes, which can be reverted."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...sparts.problems import Refused
from ...store.groups import Group
from ...store.journal import Entry, entries_with, update_entries
from ..authors import acting_as, current_author
from ..changes import Facts, record_change
from ..limits import clean_date, clean_name
from .case import Fields
from .working_copy import WorkingCopy


class LeftOut:
    """One game's entries that one batch sets aside, each as it was while it was open."""

    def __init__(self, first: Entry, copy: WorkingCopy) -> None:
        self._author, self._about = current_author(), _about(first, copy)
        self._entries: dict[str, dict[str, Any]] = {}

    def add(self, entry: Entry) -> None:
        kept = ("state", "reason", "rest", "facts")
        self._entries[entry.id] = {name: getattr(entry, name) for name in kept}

    def record(self, group: Group, game_id: str) -> None:
        with acting_as(self._author):
            record_change(
                group, "left_out", None, {**self._about, "entries": self._entries}, game_id
            )


def reopen(copy: WorkingCopy, game_id: str, were: Facts) -> list[Entry]:
    """Open those entries as they were. A game that never started gets its later ones back too."""
    real_id = copy.real_id(game_id)
    game = copy.game(real_id)
    entries = [
        replace(entry, game_id=real_id, **were.get(entry.id, {"state": "waiting"}))
        for entry in entries_with(copy.group, game_id=game_id, state="set_aside")
        if entry.id in were or game is None
    ]
    update_entries(copy.group, entries)
    if game:
        copy.put(game)
        copy.save()
    return entries


def _about(entry: Entry, copy: WorkingCopy) -> Facts:
    if game := copy.game(entry.game_id):
        return {"played_on": game.played_on, "names": game.names}
    with suppress(Refused):  # Only a start that can be read says which game it would have been.
        names = [clean_name(person.get("name")) for person in Fields(entry).people]
        return {"played_on": clean_date(entry.body.get("playedOn")), "names": names}
    return {}
