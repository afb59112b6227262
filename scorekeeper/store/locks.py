"""Locks between the processes that share a SQLite database.

They are SQLite's own locks on an empty file, which work on every system and end with the process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ..config import Unusable
from .faults import Fault, fault_of


@contextmanager
def file_lock(file: str, refusal: str, *, shared: bool = False, wait: float = 0) -> Iterator[None]:
    """`refusal` is the message for when the lock is still taken after `wait` seconds."""
    with closing(sqlite3.connect(file, timeout=wait, isolation_level=None)) as lock:
        try:
            lock.executescript(
                "BEGIN; SELECT * FROM sqlite_master" if shared else "BEGIN EXCLUSIVE"
            )
        except sqlite3.OperationalError as error:
            if fault_of(error) is Fault.BUSY:
                raise Unusable(refusal) from None
            raise
        yield
