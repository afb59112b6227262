import sqlite3
from datetime import date, timedelta
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from scorekeeper.store.copies import sqlite_uri
from scorekeeper.store.snapshots import DAILY_KEPT, snapshot_of_the_day

from ..databases import damage, rounds_in
from ..rounds import FIRST

pytestmark = pytest.mark.engines("sqlite")
DAY = date(2030, 1, 1)


@pytest.fixture
def file(app):
    return app.config["SETTINGS"].sqlite_file


def test_only_the_latest_days_are_kept(file, tmp_path):
    folder = tmp_path / "snapshots"
    folder.mkdir()
    (folder / "mine.sqlite3").touch()
    days = [DAY + timedelta(number) for number in range(DAILY_KEPT + 2)]
    for day in days:
        snapshot_of_the_day(file, folder, day)
    kept = [f"{day}-daily.sqlite3" for day in days[2:]]
    assert sorted(path.name for path in folder.iterdir()) == [*kept, "mine.sqlite3"]


def test_a_day_s_snapshot_is_not_overwritten_by_that_day_s_mistakes(api, file, tmp_path):
    snapshot_of_the_day(file, tmp_path, DAY)
    api.start(rounds=[FIRST])
    snapshot_of_the_day(file, tmp_path, DAY)
    assert rounds_in(tmp_path / f"{DAY}-daily.sqlite3") == 0


def test_damage_never_becomes_a_snapshot(file, tmp_path):
    damage(file)
    with pytest.raises(sqlite3.DatabaseError):
        snapshot_of_the_day(file, tmp_path / "snapshots", DAY)
    assert list((tmp_path / "snapshots").iterdir()) == []


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PurePosixPath("/home/zoë/100%?.db"), "file:///home/zo%C3%AB/100%25%3F.db"),
        (PureWindowsPath(r"C:\My games\copy"), "file:///C:/My%20games/copy"),
        (PureWindowsPath(r"\\nas\share\copy"), "file:////nas/share/copy"),
    ],
)
def test_a_file_s_uri_never_has_a_host(path, uri):
    assert sqlite_uri(path) == uri
