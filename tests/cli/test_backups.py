import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event

from scorekeeper.config import Unusable
from scorekeeper.play.groups import replace_link
from scorekeeper.store.copies import open_existing
from scorekeeper.store.groups import all_groups
from scorekeeper.store.models import db
from scorekeeper.store.restoring import restore, serving

from ..databases import damage, rounds_in
from ..rounds import FIRST, SECOND
from ..servers import Server
from ..visitors import Script, Visitor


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


def test_servers_share_a_database_and_a_restore_waits_for_the_last(run, file, tmp_path):
    run("backup", "copy")
    with serving(file):
        with serving(file):
            pass
        with pytest.raises(Unusable, match="is running"):
            restore(tmp_path / "copy", file, tmp_path)
    assert restore(tmp_path / "copy", file, tmp_path).replaced


def links_in(app):
    with app.app_context():
        [group] = all_groups()
    return group.score_key, group.watch_key, group.organiser_key, group.organisers


def test_a_restore_brings_no_replaced_link_back(run, app, group, new_app):
    run("backup", "copy")
    with app.app_context():
        replace_link(group, "score")
    present = links_in(app)
    assert "keeps its present links" in run("restore", "copy").output
    assert links_in(new_app()) == present
    assert Script(new_app(), group.score_key).get("/api/games").status_code == 401


def test_a_restore_says_when_the_present_links_cannot_be_read(run, group, file, new_app):
    run("backup", "copy")
    damage(file, "groups")
    assert "links are those in the backup" in run("restore", "copy").output
    assert links_in(new_app())[0] == group.score_key


def test_going_back_past_an_upgrade_keeps_the_links_and_both_snapshots(run, new_app, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/scorekeeper.sqlite3")) as database:
        first_schema = Path(__file__).parent.parent / "store/schema-0001.sql"
        database.executescript(first_schema.read_text("utf-8"))
    with (upgraded := new_app()).app_context():
        replace_link(all_groups()[0], "score")
    present = links_in(upgraded)
    [snapshot] = (tmp_path / "data/snapshots").iterdir()
    held = snapshot.read_bytes()

    assert run("restore", snapshot).exit_code == 0
    assert links_in(new_app()) == present
    assert snapshot.read_bytes() == held
    assert snapshot.with_stem("before-upgrade-from-0001-2").exists()


def test_a_deleted_group_s_names_are_in_no_later_backup(run, app, group, tmp_path):
    with app.app_context():
        # Some builds of SQLite wipe what is deleted, and the rest do not.
        event.listen(db.engine, "checkout", lambda c, *_: c.execute("PRAGMA secure_delete = OFF"))
    Script(app, group.score_key).start(["Wilhelmina", "Xerxes", "Yolanda", "Zebedee"], [FIRST])
    deleted = Visitor(app, group.organiser_key).submit("group/delete", name=group.name)
    assert "has been deleted" in deleted.text
    assert b"Wilhelmina" in app.config["SETTINGS"].sqlite_file.read_bytes()
    run("backup", "copy")
    copy = (tmp_path / "copy").read_bytes()
    assert b"Wilhelmina" not in copy
    assert group.name.encode() not in copy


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
