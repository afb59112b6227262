"""Revisions and versions that are never used twice, even after a backup has been restored.

A restore winds every counter in the database back, while caches and phones still remember the
later numbers. Only the clock is not wound back, so both kinds of number lean on it.
"""

import time

from sqlalchemy import Connection, select, text, update

from .models import ServerRow, db

# pg_restore makes each table anew, which gives it a new object id.
_POSTGRESQL_COPY = text(
    "SELECT system_identifier || '/' || 'server'::regclass::oid FROM pg_control_system()"
)


def clock_reading() -> int:
    """Microseconds since 1970. JavaScript holds such a number exactly until the year 2255."""
    return time.time_ns() // 1000


def next_version(version: int) -> int:
    """The version that follows, for a round or a seating. Call it while `writing`.

    Versions count up by one, except that after a restore they go on from the time of the restore.
    """
    connection = db.session.connection()
    least, copy = connection.execute(
        select(ServerRow.least_version, ServerRow.postgresql_copy)
    ).one()
    # `scorekeeper restore` marks a SQLite database itself. pg_restore has to be noticed.
    if (this_copy := postgresql_copy(connection)) != copy:
        least = clock_reading()
        connection.execute(update(ServerRow).values(least_version=least, postgresql_copy=this_copy))
    return max(version + 1, int(least))


def postgresql_copy(connection: Connection) -> str | None:
    """Differs between a PostgreSQL database and any restored copy of it. None on SQLite."""
    return connection.scalar(_POSTGRESQL_COPY) if connection.dialect.name == "postgresql" else None
