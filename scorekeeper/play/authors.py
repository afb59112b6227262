"""Whose name goes on the changes that are being made."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..store.authors import COMMAND, Author
from .limits import clean_id, clean_name
from .shapes import an_object

_author = ContextVar("author", default=COMMAND)


@contextmanager
def acting_as(author: Author) -> Iterator[None]:
    """Every change made in the block is this author's. A new thread must say so again."""
    before = _author.set(author)
    try:
        yield
    finally:
        _author.reset(before)


def current_author() -> Author:
    return _author.get()


def checked_author(given: object) -> Author | None:
    """An author as a file gives one: null, or `{device, player_id}`."""
    if given is None:
        return None
    fields = an_object(given, "The author")
    player_id = fields.get("player_id")
    device = clean_name(fields.get("device"), "The author’s device")
    return Author(device, None if player_id is None else clean_id(player_id))
