"""Copies of a SQLite database that appear whole or not at all, even while it is in use."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path, PurePath
from urllib.parse import quote

from filelock import FileLock, Timeout

from ..config import Unusable
from .engine import SECONDS_TO_WAIT_FOR_A_LOCK
from .faults import Damaged
from .versions import mark_as_copy


def copy_database(database: Path, target: Path) -> None:
    with copying(database), drafted(database, target) as draft:
        write_checked_copy(database, draft)


def remove_drafts(database: Path, *folders: Path) -> None:
    """Clear away what a backup, snapshot or restore left behind when it was killed."""
    drafts = [draft for folder in folders if (draft := _draft_in(folder, database)).exists()]
    if drafts:
        with copying(database):
            for draft in drafts:
                draft.unlink(missing_ok=True)


@contextmanager
def copying(database: Path) -> Iterator[None]:
    """One process at a time copies a database, so any draft that it finds has been abandoned."""
    try:
        held = FileLock(f"{database}-copy-lock").acquire(SECONDS_TO_WAIT_FOR_A_LOCK)
    except Timeout:
        raise Unusable(f"{database} is being copied. Try again in a moment.") from None
    with held:
        yield


@contextmanager
def drafted(database: Path, target: Path) -> Iterator[Path]:
    """Gives an empty file that becomes `target` if the block succeeds. Use it while `copying`."""
    draft = _draft_in(target.parent, database)
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)  # It will hold every group's keys.
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_checked_copy(source: Path, draft: Path) -> None:
    with open_existing(source) as original, open_existing(draft) as copy:
        # Saves wait while the original is read, so the slow flush to disk is left until after.
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        original.backup(copy)
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged
        copy.execute("VACUUM")  # Unused pages may still hold the names of a deleted group.
        mark_as_copy(copy)


def open_existing(file: Path) -> closing[sqlite3.Connection]:
    """Unlike `sqlite3.connect`, this makes no empty database out of a mistyped name."""
    uri = f"{sqlite_uri(file.resolve())}?mode=rw"
    return closing(sqlite3.connect(uri, uri=True, timeout=SECONDS_TO_WAIT_FOR_A_LOCK))


def sqlite_uri(file: PurePath) -> str:
    """`as_uri` would give a network share's server as the URI's host, which SQLite refuses."""
    path = file.as_posix()
    return f"file://{quote(os.fsencode(path if path.startswith('/') else f'/{path}'), safe='/:')}"


def _draft_in(folder: Path, database: Path) -> Path:
    """Named after the database, since several servers may back up into one folder."""
    return folder / f".{sha256(os.fsencode(database)).hexdigest()[:16]}.partial"
