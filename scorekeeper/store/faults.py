"""Recognises the database errors that its owner can mend, such as a full disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from sqlalchemy.exc import DBAPIError, OperationalError

from ..config import Unusable


class Fault(Enum):
    """Each value finishes a sentence that begins with the database's name."""

    BUSY = "is busy. Try again in a moment."
    DAMAGED = "is damaged. `scorekeeper restore` can bring back a snapshot or a backup."
    FULL = "is on a full disk. Free some space, then try again."
    UNREACHABLE = "cannot be reached. Check that it is running, and its address and password."
    UNWRITABLE = "cannot be read or written. Check its permissions and its disk."


class Damaged(sqlite3.DatabaseError):
    """What one of SQLite's checks found, raised as if a query had run into it."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


_BY_SQLITE_CODE = {
    sqlite3.SQLITE_BUSY: Fault.BUSY,
    sqlite3.SQLITE_CANTOPEN: Fault.UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_IOERR: Fault.UNWRITABLE,
    sqlite3.SQLITE_NOTADB: Fault.DAMAGED,
    sqlite3.SQLITE_READONLY: Fault.UNWRITABLE,
}
_BY_SQLSTATE = {
    "25006": Fault.UNWRITABLE,  # read_only_sql_transaction
    "40P01": Fault.BUSY,  # deadlock_detected
    "42501": Fault.UNWRITABLE,  # insufficient_privilege
    "53100": Fault.FULL,  # disk_full
    "55P03": Fault.BUSY,  # lock_not_available
}


def fault_of(error: BaseException) -> Fault | None:
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(cause, sqlite3.Error):
        # The low byte is the kind of error, and the rest its detail.
        return _BY_SQLITE_CODE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    otherwise = Fault.UNREACHABLE if isinstance(error, OperationalError) else None
    return _BY_SQLSTATE.get(getattr(cause, "sqlstate", ""), otherwise)


@contextmanager
def explaining_faults(database: object) -> Iterator[None]:
    """Turn a fault into one line that names the database."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        if fault := fault_of(error):
            raise Unusable(f"{database} {fault.value}") from error
        raise
