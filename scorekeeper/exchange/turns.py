"""Shares the server between groups, so that one group's files cannot keep all others waiting."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore

from ..locale import _
from ..sparts.problems import Refused

WORKERS = 2
# Imports and exports that are running or waiting. Each holds one of the server's threads.
PLACES, PLACES_A_GROUP = 5, 3

_lock, _workers = Lock(), Semaphore(WORKERS)
_places: list[str] = []
_reading: dict[str, Lock] = defaultdict(Lock)


@contextmanager
def place_for(group_id: str) -> Iterator[None]:
    """Held for a whole import or export. With none free, it is refused at once."""
    with _lock:
        if _places.count(group_id) >= PLACES_A_GROUP or len(_places) >= PLACES:
            message = _("Several files are being imported or exported. Try again in a minute.")
            raise Refused.because("imports_busy", message)
        _places.append(group_id)
    try:
        yield
    finally:
        _places.remove(group_id)


@contextmanager
def worker_for(group_id: str) -> Iterator[None]:
    """A group's files are read one at a time, which leaves a worker free for other groups."""
    with _reading[group_id], _workers:
        yield
