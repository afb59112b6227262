"""Replaces a SQLite database with a backup, never under a running server."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import ReadWriteLock, Timeout

from ..config import Unusable
from .copies import copying, drafted, open_existing, write_checked_copy
from .faults import Fault, fault_of
from .schema import refuse_if_newer
from .versions import clock_reading

# The columns of a group that say who is let in, and their types.
ACCESS = {"score_key": "TEXT", "watch_key": "TEXT", "organiser_key": "TEXT", "organisers": "JSON"}


@dataclass(frozen=True)
class Restored:
    replaced: Path | None
    """Where the database that was replaced is kept, if there was one."""
    links_kept: bool


@contextmanager
def serving(file: Path) -> Iterator[None]:
    """Held by every server, which would otherwise go on using the file that was replaced."""
    with _server_lock(file, f"{file} is being restored.") as lock, lock.read_lock():
        yield


def restore(backup: Path, file: Path, snapshots: Path) -> Restored:
    with (
        _server_lock(file, "The scorekeeper is running. Stop it, then restore.") as lock,
        lock.write_lock(),
        copying(file),
        drafted(file, file) as draft,
    ):
        _copy_if_usable(backup, draft)
        _raise_revisions(draft)
        replaced = _keep(file, snapshots) if file.exists() else None
        links_kept = _carry_over_links(file, draft)
        _journal_of(file).unlink(missing_ok=True)  # It would be played back into the backup.
    return Restored(replaced, links_kept)


@contextmanager
def _server_lock(file: Path, refusal: str) -> Iterator[ReadWriteLock]:
    """Servers share this lock, and a restore needs it alone. Neither waits for it."""
    try:
        with closing(ReadWriteLock(f"{file}-lock", blocking=False, is_singleton=False)) as lock:
            yield lock
    except Timeout:
        raise Unusable(refusal) from None


def _copy_if_usable(backup: Path, draft: Path) -> None:
    try:
        write_checked_copy(backup, draft)
        with open_existing(draft) as copy:
            query = "SELECT version_num FROM alembic_version, server"
            found = copy.execute(query).fetchone()
    except sqlite3.DatabaseError as error:
        if fault_of(error) not in (Fault.DAMAGED, None):
            raise
        found = None
    if not found:
        raise Unusable(
            f"{backup} is damaged, or is not a scorekeeper database. Nothing was changed."
            " A group’s own backup, in JSON, goes in with `scorekeeper import`."
        )
    refuse_if_newer(found[0], backup)


def _raise_revisions(file: Path) -> None:
    """Open phones have seen later revisions than the backup's, and must take it for a change."""
    with open_existing(file) as database, database:
        for rows in ("groups", "games"):
            database.execute(
                f"UPDATE {rows} SET revision = max(revision + 1, ?)", [clock_reading()]
            )


def _carry_over_links(file: Path, draft: Path) -> bool:
    """A link that was replaced must stay dead. False if the present links cannot be read."""
    try:
        with open_existing(file) as present:
            columns = [name for name in _group_columns(present) if name in ACCESS]
            groups = present.execute(f"SELECT {', '.join([*columns, 'id'])} FROM groups").fetchall()
    except sqlite3.DatabaseError:
        return False
    with open_existing(draft) as restored, restored:
        # An older backup has no organisers. Its upgrade keeps the ones that it finds here.
        for name in set(columns) - set(_group_columns(restored)):
            restored.execute(f"ALTER TABLE groups ADD COLUMN {name} {ACCESS[name]}")
        assignments = ", ".join(f"{name} = ?" for name in columns)
        restored.executemany(f"UPDATE groups SET {assignments} WHERE id = ?", groups)
    return True


def _group_columns(database: sqlite3.Connection) -> list[str]:
    return [name for (name,) in database.execute("SELECT name FROM pragma_table_info('groups')")]


def _keep(file: Path, snapshots: Path) -> Path:
    """Byte for byte, since it may be too damaged for SQLite to copy."""
    snapshots.mkdir(mode=0o700, exist_ok=True)
    kept = snapshots / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-replaced.sqlite3"
    if _journal_of(file).exists():
        shutil.copy2(_journal_of(file), _journal_of(kept))
    with drafted(file, kept) as draft:
        shutil.copy2(file, draft)
    return kept


def _journal_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-journal")
