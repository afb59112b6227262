"""Revisions and versions that are never used twice, even after a backup has been restored.

A restore winds every counter in the database back, while caches and phones still remember the
later numbers. Only the clock is not wound back, so both kinds of number lean on it.
"""

import sqlite3
import time
from secrets import randbelow

from sqlalchemy import ScalarSelect, select, text, update

from .groups import Group
from .models import GroupRow, ServerRow, db

_SERVER = select(ServerRow.least_version, ServerRow.copy_id)
# pg_restore makes each table anew, which gives it a new object id.
_POSTGRESQL_COPY = text(
    "SELECT system_identifier || '/' || 'server'::regclass::oid FROM pg_control_system()"
)


def clock_reading() -> int:
    """Microseconds since 1970. JavaScript holds such a number exactly until the year 2255."""
    return time.time_ns() // 1000


def current_revision(group: Group) -> ScalarSelect[int]:
    """In SQL, for the games that a write changes in bulk. Caches and phones go by it."""
    return select(GroupRow.revision).filter_by(pk=group.pk).scalar_subquery()


def next_version(version: int) -> int:
    """The version that follows, for a round or a seating. Call it while `writing`.

    Versions count up by one, except that after a restore they go on from the time of the restore.
    """
    connection = db.session.connection()
    least, known_copy = connection.execute(_SERVER).one()
    if (copy := copy_id()) != known_copy:
        least = clock_reading()
        connection.execute(update(ServerRow).values(least_version=least, copy_id=copy))
    return max(version + 1, int(least))


def mark_as_copy(copy: sqlite3.Connection) -> None:
    """So that the copy is noticed as one if it is ever put in the database's place."""
    copy.execute(f"PRAGMA user_version = {1 + randbelow(2**31 - 1)}")


def copy_id() -> str | None:
    """Differs between a database and any copy of it. None for a SQLite file that is an original."""
    connection = db.session.connection()
    sqlite = connection.dialect.name == "sqlite"
    found = connection.scalar(text("PRAGMA user_version") if sqlite else _POSTGRESQL_COPY)
    return str(found) if found else None
