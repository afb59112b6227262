"""Shares the server between groups, so that one group's files cannot keep all others waiting."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition

from ..sparts.problems import Refused

BUSY = "imports_busy"
WORKERS = 2
# Imports and exports that are running or waiting. Each may hold one of the server's eight threads.
PLACES, PLACES_A_GROUP = 5, 3


class Turns:
    """A group's files are read one at a time, which leaves a worker free for other groups."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._places: Counter[str] = Counter()
        self._reading: set[str] = set()

    @contextmanager
    def place_for(self, group_id: str) -> Iterator[None]:
        """Held for a whole import or export. With none free, it is refused at once."""
        with self._changed:
            if self._places[group_id] >= PLACES_A_GROUP or self._places.total() >= PLACES:
                message = "Several files are being imported or exported. Try again in a minute."
                raise Refused.because(BUSY, message)
            self._places[group_id] += 1
        try:
            yield
        finally:
            with self._changed:
                self._places -= Counter([group_id])

    @contextmanager
    def worker_for(self, group_id: str) -> Iterator[None]:
        """Waits until a worker is free and the group has no other."""
        with self._changed:
            self._changed.wait_for(
                lambda: group_id not in self._reading and len(self._reading) < WORKERS
            )
            self._reading.add(group_id)
        try:
            yield
        finally:
            with self._changed:
                self._reading.remove(group_id)
                self._changed.notify_all()


turns = Turns()
