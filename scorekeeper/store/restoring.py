"""Replaces a SQLite database with a backup, never under a running server."""

import shutil
import sqlite3
from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path

from ..config import Unusable
from .copies import copying, drafted, open_existing, write_checked_copy
from .faults import Fault, fault_of
from .locks import file_lock
from .schema import refuse_if_newer
from .versions import clock_reading


def serving(file: Path) -> AbstractContextManager[None]:
    """Held by every server, which would otherwise go on using the file that was replaced."""
    return file_lock(f"{file}-lock", f"{file} is being restored.", shared=True)


def restore(backup: Path, file: Path, snapshots: Path) -> Path | None:
    """Gives where the replaced database was kept, if there was one."""
    no_server = file_lock(f"{file}-lock", "The scorekeeper is running. Stop it, then restore.")
    with no_server, copying(file), drafted(file, file) as draft:
        _copy_if_usable(backup, draft)
        _raise_revisions(draft)
        kept = _keep(file, snapshots) if file.exists() else None
        _journal_of(file).unlink(missing_ok=True)  # It would be played back into the backup.
    return kept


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
