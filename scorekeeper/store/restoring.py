"""Replaces a SQLite database with a backup, never under a running server."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from ..config import Unusable
from .faults import Fault, fault_of
from .schema import refuse_if_newer
from .snapshots import copy_database, open_existing

# More writes than any group makes between two backups.
UNKNOWN_REVISION = 1_000_000


@contextmanager
def serving(file: Path) -> Iterator[None]:
    """Held by every server, whose caches would outlive a restore."""
    with _lock(file, "BEGIN; SELECT * FROM sqlite_master", f"{file} is being restored."):
        yield


def restore(backup: Path, file: Path, snapshots: Path) -> Path | None:
    """Gives where the replaced database was kept, if there was one."""
    checked = file.with_name(f"{file.name}-restoring")
    with _lock(file, "BEGIN EXCLUSIVE", "The scorekeeper is running. Stop it, then restore."):
        try:
            _copy_if_usable(backup, checked)
            _raise_revisions(checked, _last_revision(file))
            kept = _keep(file, snapshots) if file.exists() else None
            _journal_of(file).unlink(missing_ok=True)  # It would be played back into the backup.
            checked.replace(file)
        finally:
            checked.unlink(missing_ok=True)
    return kept


@contextmanager
def _lock(file: Path, statements: str, refusal: str) -> Iterator[None]:
    """SQLite's own locks, on an empty file: they work on every system and die with the process."""
    with closing(sqlite3.connect(f"{file}-lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.executescript(statements)
        except sqlite3.OperationalError as error:
            if fault_of(error) is Fault.BUSY:
                raise Unusable(refusal) from None
            raise
        yield


def _copy_if_usable(backup: Path, target: Path) -> None:
    try:
        copy_database(backup, target)
        with open_existing(target) as copy:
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


def _last_revision(file: Path) -> int:
    try:
        with open_existing(file) as database:
            return int(database.execute("SELECT max(revision) FROM groups").fetchone()[0] or 0)
    except sqlite3.DatabaseError:
        return UNKNOWN_REVISION


def _raise_revisions(file: Path, past: int) -> None:
    """Open phones have seen later revisions than the backup's, and must take it for news."""
    with open_existing(file) as database, database:
        for table in ("groups", "games"):
            database.execute(f"UPDATE {table} SET revision = revision + ?", [past + 1])


def _keep(file: Path, snapshots: Path) -> Path:
    """Byte for byte, since it may be too damaged for SQLite to copy."""
    snapshots.mkdir(mode=0o700, exist_ok=True)
    kept = snapshots / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-replaced.sqlite3"
    try:
        shutil.copy2(file, kept)
    except OSError:
        kept.unlink(missing_ok=True)
        raise
    if _journal_of(file).exists():
        shutil.copy2(_journal_of(file), _journal_of(kept))
    return kept


def _journal_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-journal")
