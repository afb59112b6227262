"""Reads files in worker processes, so that no file can use up the server's memory or threads."""

import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition

from ..sparts.problems import Problem, Refused
from ..store.archive import Archive
from ..workers import OutOfTime, Worker, WorkerDied
from .choices import Choices
from .limits import Limits, megabytes_for, seconds_for, too_large
from .reading import read_file

BUSY = "imports_busy"
WORKERS = 2
# Imports that are running or waiting. One through the API holds one of the server's eight threads.
PLACES, PLACES_A_GROUP = 5, 3


class Turns:
    """A group's files are read one at a time, which leaves a worker free for other groups."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._places: Counter[str] = Counter()
        self._reading: set[str] = set()

    @contextmanager
    def place_for(self, group_id: str) -> Iterator[None]:
        """Held for a whole import. With none free, the import is refused at once."""
        with self._changed:
            if self._places[group_id] >= PLACES_A_GROUP or self._places.total() >= PLACES:
                message = "Several files are being imported just now. Try again in a minute."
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


def read_in_worker(data: bytes, choices: Choices, limits: Limits) -> Archive:
    if len(data) > limits.bytes:
        raise too_large("That is larger than the limit of 50 MB.")
    seconds, megabytes = seconds_for(len(data)), megabytes_for(len(data))
    try:
        with Worker(seconds=seconds, megabytes=megabytes) as worker:
            # The file is copied twice on its way there, so it is made small first.
            outcome = worker.call(_archive_or_problems, zlib.compress(data, 1), choices, limits)
    except WorkerDied as death:
        timed_out = isinstance(death, OutOfTime)
        limit = f"{seconds} seconds" if timed_out else f"{megabytes:,} MB of memory"
        raise Refused.because(
            "too_large",
            f"This file could not be read within the limit of {limit}. It is damaged, or holds"
            " far more than its games. Copy the games to a new spreadsheet, or save them as CSV.",
        ) from None
    if isinstance(outcome, Archive):
        return outcome
    raise Refused(outcome)


def _archive_or_problems(
    compressed: bytes, choices: Choices, limits: Limits
) -> Archive | tuple[Problem, ...]:
    try:
        return read_file(zlib.decompress(compressed), choices, limits)
    except Refused as refusal:
        return refusal.problems
