"""Whose name goes on the changes that are being made."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..store.authors import COMMAND, Author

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
