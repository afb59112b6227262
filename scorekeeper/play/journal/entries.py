"""Reads as much of an entry as is needed to store it. The rest is checked when it is decided."""

import json
from typing import Any, TypeGuard

from ...sparts.problems import Refused
from ...store.authors import Author
from ...store.journal import Entry
from ..authors import checked_author
from ..limits import clean_id
from ..shapes import an_object

ID_LENGTH = 80
# A start that carries a game of 120 rounds and 100 adjustments is about half of this.
MOST_CHARACTERS = 128 * 1024


def is_entry_id(id: object) -> TypeGuard[str]:
    return isinstance(id, str) and 0 < len(id) <= ID_LENGTH and id.isprintable()


def checked_entry_id(id: object) -> str:
    if not is_entry_id(id):
        message = f"An entry’s id must be text of at most {ID_LENGTH} characters."
        raise Refused.because("bad_id", message)
    return id


def read_entry(given: object) -> Entry:
    body = an_object(given, "An entry")
    id, game_id = checked_entry_id(body.get("id")), clean_id(body.get("game"))
    if not can_be_stored(body):
        body = {"id": id, "game": game_id}
    device = body["device"] if is_entry_id(body.get("device")) else ""
    return Entry(id, game_id, game_id, device, body)


def author_of(entry: Entry) -> Author:
    author = checked_author({"device": entry.device, "player_id": entry.body.get("author")})
    assert author
    return author


def builds_on(entry: Entry) -> list[str]:
    """The ids of the entries that must be decided first."""
    after = (entry.body | entry.rest).get("after")
    if entry.body.get("kind") == "settle":
        after = [entry.body.get("entry")]
    return [id for id in after if is_entry_id(id) and id != entry.id] if type(after) is list else []


def leaves_out(entry: Entry) -> bool:
    return entry.body.get("kind") == "settle" and entry.body.get("use") is False


def can_be_stored(body: dict[str, Any]) -> bool:
    try:
        return len(json.dumps(body, allow_nan=False)) <= MOST_CHARACTERS
    except (ValueError, RecursionError):
        return False
