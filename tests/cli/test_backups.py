import pytest

from scorekeeper.store.copies import open_existing

from ..databases import damage, rounds_in
from ..rounds import FIRST, SECOND
from ..servers import Server
from ..visitors import Script


@pytest.fixture
def file(app):
    return app.config["SETTINGS"].sqlite_file


def test_a_restore_brings_the_backup_back_and_keeps_what_it_replaces(run, api, group, new_app):
    backed_up = api.start(rounds=[FIRST])
    assert run("backup", "copy").exit_code == 0
    later = api.put_round(backed_up, 2, SECOND).json
    kept = run("restore", "copy").output.split()[-1]

    restored = Script(new_app(), group.score_key).reload(backed_up)
    assert restored["rounds"] == backed_up["rounds"]
    assert restored["revision"] > later["revision"], "Open phones must take it for news."
    assert run("restore", kept).exit_code == 0
    assert Script(new_app(), group.score_key).reload(later)["rounds"] == later["rounds"]


def test_a_running_server_can_be_backed_up_but_not_restored(run, api, tmp_path):
    api.start(rounds=[FIRST])
    with Server(tmp_path / "data") as server:
        assert run("backup").exit_code == 0
        [copy] = tmp_path.glob("scorekeeper-*.sqlite3")
        assert rounds_in(copy) == 1
        assert "is running. Stop it" in run("restore", copy).stderr
        server.kill()
        assert run("restore", copy).exit_code == 0


@pytest.mark.parametrize("lose", [damage, lambda file: file.unlink()])
def test_a_lost_database_can_be_restored(run, api, file, lose):
    api.start(rounds=[FIRST])
    run("backup", "copy")
    lose(file)
    assert run("restore", "copy").exit_code == 0
    assert rounds_in(file) == 1


def from_the_future(file):
    with open_existing(file) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (damage, "is damaged"),
        (from_the_future, "newer release"),
        (lambda file: file.write_text(""), "not a scorekeeper database"),
        (lambda file: file.write_text('{"games": []}' * 50), "not a scorekeeper database"),
    ],
)
def test_a_bad_backup_changes_nothing(run, file, tmp_path, spoil, reason):
    run("backup", "copy")
    spoil(tmp_path / "copy")
    before = file.read_bytes()
    assert reason in run("restore", "copy").stderr
    assert file.read_bytes() == before
    assert [path for path in file.parent.iterdir() if not path.name.endswith("-lock")] == [file]


def test_a_backup_overwrites_nothing_and_invents_nothing(run, file, tmp_path):
    assert "already exists" in run("backup", file).stderr
    assert "no folder" in run("backup", "missing/copy").stderr
    assert "nothing to back up" in run("backup", data_dir=tmp_path / "empty").stderr
    assert "pg_dump" in run("backup", database_url="postgresql:///sparts").stderr


def test_restore_alone_lists_the_snapshots(run, api):
    api.start()
    assert "-daily.sqlite3" in run("restore").output
