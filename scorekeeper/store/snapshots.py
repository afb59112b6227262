"""The copies of a SQLite database that the server makes unasked, and how many it keeps."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from .copies import copy_database

DAILY_KEPT = 30
UPGRADES_KEPT = 5


def snapshots_in(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob("*.sqlite3"), key=lambda path: path.stat().st_mtime)


def snapshot_of_the_day(file: Path, folder: Path, day: date) -> None:
    target = folder / f"{day}-daily.sqlite3"
    if not target.exists():
        _snapshot(file, target)
        _thin_out(sorted(folder.glob("*-daily.sqlite3")), target, DAILY_KEPT)


@contextmanager
def snapshot_before_upgrade(file: Path, folder: Path, version: str) -> Iterator[None]:
    """The block is the upgrade. One that fails changes nothing, so its snapshot is not kept."""
    endings = ("" if number == 1 else f"-{number}" for number in count(1))
    names = (folder / f"before-upgrade-from-{version}{ending}.sqlite3" for ending in endings)
    target = next(name for name in names if not name.exists())
    _snapshot(file, target)
    try:
        yield
    except Exception:
        target.unlink()
        raise
    upgrades = [path for path in snapshots_in(folder) if path.name.startswith("before-upgrade-")]
    _thin_out(upgrades, target, UPGRADES_KEPT)


def _snapshot(file: Path, target: Path) -> None:
    target.parent.mkdir(mode=0o700, exist_ok=True)
    copy_database(file, target)


def _thin_out(oldest_first: list[Path], newest: Path, kept: int) -> None:
    """`newest` stays even if the clock has been put back."""
    others = [path for path in reversed(oldest_first) if path != newest]
    for old in others[kept - 1 :]:
        old.unlink(missing_ok=True)
