"""Nothing from before a restore passes for something after it. A killed one leaves no files."""

import shutil
import subprocess
import sys

import pytest

from scorekeeper.store.models import db

from ..databases import rounds_in
from ..postgresql import program_path
from ..rounds import FIRST, SECOND, played_round
from ..servers import CHECKOUT, environment

pytestmark = [pytest.mark.engines("sqlite", "postgresql"), pytest.mark.slow]
OTHER = played_round(7, 4).to_dict()


@pytest.fixture
def back_up(app, run, engine, database_url, tmp_path):
    """Takes a backup, and gives a function that restores it under the app, caches and all."""

    def tool(name, *arguments):
        subprocess.run([program_path(name), "--dbname", database_url, *arguments], check=True)

    def restore():
        with app.app_context():
            db.engine.dispose()
        if engine == "sqlite":
            assert run("restore", "copy").exit_code == 0
        else:
            tool("pg_restore", "--clean", tmp_path / "copy")

    def take():
        if engine == "sqlite":
            assert run("backup", "copy").exit_code == 0
        else:
            tool("pg_dump", "--format=custom", "--file", tmp_path / "copy")
        return restore

    return take


def version_after_round_two(api, game, calls):
    return api.put_round(game, 2, calls).json["rounds"][1]["version"]


def test_a_version_from_before_a_restore_is_stale_after_it(api, back_up):
    game = api.start(rounds=[FIRST])
    restore = back_up()
    seen = [version_after_round_two(api, game, SECOND)]
    for _ in range(2):
        restore()
        seen.append(version_after_round_two(api, game, OTHER))
        for stale in seen[:-1]:
            assert api.put_round(game, 2, FIRST, version=stale).status_code == 409
    assert api.put_round(game, 2, FIRST, version=seen[-1]).status_code == 200


def test_no_cache_or_phone_keeps_totals_from_before_a_restore(api, back_up):
    def points():
        return {p["name"]: p["points_per_round"] for p in api.get("/api/stats").json["players"]}

    game = api.start(rounds=[FIRST], planned_rounds=2)
    restore = back_up()
    before = api.put_round(game, 2, SECOND).json
    cached = points()
    restore()
    after = api.put_round(game, 2, OTHER).json

    assert api.get(f"/api/games/{game['id']}?since={before['revision']}").json == after
    totals = zip(after["players"], after["totals"], strict=True)
    assert points() == {player["name"]: total / 2 for player, total in totals} != cached


@pytest.mark.engines("sqlite")
def test_restoring_twice_over_a_damaged_file_reuses_no_revision(app, api, back_up):
    game, revisions = api.start(rounds=[FIRST]), set()
    restore = back_up()
    for _ in range(2):
        app.config["SETTINGS"].sqlite_file.write_text("Not a database. " * 100)
        restore()
        revisions.add(api.put_round(game, 2, SECOND).json["revision"])
    assert len(revisions) == 2


@pytest.mark.engines("sqlite")
def test_a_backup_put_in_place_by_hand_is_noticed_too(app, api, back_up, tmp_path):
    game = api.start(rounds=[FIRST])
    back_up()
    stale = version_after_round_two(api, game, SECOND)
    with app.app_context():
        db.engine.dispose()
    shutil.copy(tmp_path / "copy", app.config["SETTINGS"].sqlite_file)
    version_after_round_two(api, game, OTHER)
    assert api.put_round(game, 2, FIRST, version=stale).status_code == 409


def killed_before_a_copy_is_whole(tmp_path, *arguments):
    die = "import os; os.fsync = lambda _: os._exit(9); from scorekeeper.cli import main; main()"
    variables = environment(tmp_path / "data")
    command = [sys.executable, "-c", die, *arguments]
    assert subprocess.run(command, env=variables, cwd=CHECKOUT).returncode == 9
    assert list(tmp_path.rglob("*.partial"))


@pytest.mark.engines("sqlite")
def test_the_next_backup_clears_away_a_killed_one(api, run, tmp_path):
    killed_before_a_copy_is_whole(tmp_path, "backup", tmp_path)
    assert list(tmp_path.glob("*.sqlite3")) == []
    assert run("backup").exit_code == 0
    assert list(tmp_path.rglob("*.partial")) == []


@pytest.mark.engines("sqlite")
def test_a_killed_restore_changes_nothing_and_is_cleared_away(app, api, run, new_app, tmp_path):
    run("backup", "copy")
    api.start(rounds=[FIRST])
    killed_before_a_copy_is_whole(tmp_path, "restore", tmp_path / "copy")
    assert "replaced" not in run("restore").output
    new_app()
    assert list(tmp_path.rglob("*.partial")) == []
    assert rounds_in(app.config["SETTINGS"].sqlite_file) == 1
