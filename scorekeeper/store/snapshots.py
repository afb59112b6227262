"""Checked copies of a SQLite database, safe to make while it is in use."""

import os
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from secrets import token_hex

from .engine import SECONDS_TO_WAIT_FOR_A_LOCK
from .faults import Damaged

DAILY_KEPT = 30
UPGRADES_KEPT = 5


def open_existing(file: Path) -> closing[sqlite3.Connection]:
    """Unlike `sqlite3.connect`, this makes no empty database out of a mistyped name."""
    uri = f"{file.resolve().as_uri()}?mode=rw"
    return closing(sqlite3.connect(uri, uri=True, timeout=SECONDS_TO_WAIT_FOR_A_LOCK))


def copy_database(source: Path, target: Path) -> None:
    """`target` appears whole and sound, or not at all."""
    draft = target.with_name(f".{token_hex(8)}.partial")
    try:
        draft.touch(mode=0o600)  # It will hold every group's keys.
        with open_existing(source) as original, open_existing(draft) as copy:
            # Saves wait while the original is read, so the slow flush to disk is left until after.
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            original.backup(copy)
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def snapshot_of_the_day(file: Path, folder: Path, day: date) -> None:
    if not (folder / f"{day}-daily.sqlite3").exists():
        _snapshot(file, folder / f"{day}-daily.sqlite3", "*-daily.sqlite3", DAILY_KEPT)


def snapshot_before_upgrade(file: Path, folder: Path, version: str) -> None:
    # Named by version alone, so that an upgrade which keeps failing pushes out no other.
    target = folder / f"before-upgrade-from-{version}.sqlite3"
    _snapshot(file, target, "before-upgrade-*.sqlite3", UPGRADES_KEPT)


def _snapshot(file: Path, target: Path, kind: str, kept: int) -> None:
    target.parent.mkdir(mode=0o700, exist_ok=True)
    copy_database(file, target)
    others = sorted(set(target.parent.glob(kind)) - {target}, reverse=True)
    for old in others[kept - 1 :]:
        old.unlink(missing_ok=True)
