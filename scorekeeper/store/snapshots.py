"""The copies of a SQLite database that the server makes unasked, and how many it keeps."""

from datetime import date
from pathlib import Path

from .copies import copy_database

DAILY_KEPT = 30
UPGRADES_KEPT = 5


def snapshots_in(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob("*.sqlite3"), key=lambda path: path.stat().st_mtime)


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
