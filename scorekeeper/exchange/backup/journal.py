"""The journal in a backup, and a phone's file of entries.

An entry that was carried out is kept as its id alone, in its game. That is enough to know it when a
phone sends it again. All other entries are kept whole.
"""

from dataclasses import replace
from typing import Any

from ...play.journal.entries import can_be_stored, checked_entry_id, read_entry
from ...play.limits import LINE_LENGTH, clean_id, clean_text
from ...play.shapes import a_list, an_object, one_of
from ...sparts.problems import Refused
from ...store.journal import NOT_APPLIED, Entry

PHONE_FORMAT = "sparts-entries"


def entry_json(entry: Entry) -> dict[str, Any]:
    progress = {name: getattr(entry, name) for name in ("state", "reason", "rest", "facts")}
    return {"entry": entry.body, "game": entry.game_id, **progress}


def checked_entry(given: dict[str, Any]) -> Entry:
    """The reverse of `entry_json`."""
    rest, facts = (an_object(given.get(name), name) for name in ("rest", "facts"))
    if not can_be_stored({"rest": rest, "facts": facts}):
        raise Refused.because("bad_shape", "It is too large, or holds a number that is not one.")
    reason = clean_text(given.get("reason") or "", "The reason", LINE_LENGTH) or None
    if reason == "playing":
        clean_id(an_object(facts.get("theirs"), "theirs").get("game"))
    return replace(
        read_entry(given.get("entry")),
        game_id=clean_id(given.get("game")),
        state=one_of(given.get("state"), "The state", NOT_APPLIED),
        reason=reason,
        rest=rest,
        facts=facts,
    )


def checked_ids(given: object) -> dict[str, list[str]]:
    """A game's `entries`: lists of ids, by the id that the phones sent them for."""
    return {
        clean_id(sent_for): [checked_entry_id(id) for id in a_list(ids, "A game’s entries")]
        for sent_for, ids in an_object(given, "entries").items()
    }
