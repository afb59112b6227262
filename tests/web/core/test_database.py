import shutil

import pytest
from sqlalchemy import event

from scorekeeper.store import engine as store_engine
from scorekeeper.store.models import db

from ...databases import contents, damage, execute, rounds_in
from ...rounds import FIRST, FOUR
from ...visitors import Script, text_of


def problem(answer):
    return answer.status_code, answer.json["problems"][0]["code"]


def reconnect(app):
    with app.app_context():
        db.engine.dispose()
        return db.engine


def test_the_day_s_first_write_is_preceded_by_a_snapshot(app, api, group, new_app):
    game = api.start(rounds=[FIRST])
    snapshots = app.config["SETTINGS"].snapshots
    shutil.rmtree(snapshots)
    restarted = new_app()
    Script(restarted, group.score_key).reload(game)
    Script(restarted, group.watch_key).put_round(game, 2, FIRST)
    assert not snapshots.exists()
    assert Script(restarted, group.score_key).put_round(game, 2, FIRST).status_code == 200
    assert [rounds_in(file) for file in snapshots.iterdir()] == [1]


def test_a_failed_snapshot_does_not_cost_a_round(app, api, caplog):
    app.config["SETTINGS"].snapshots.write_text("A file is in the way.")
    assert len(api.start(rounds=[FIRST])["rounds"]) == 1
    assert "snapshot" in caplog.text


def test_a_full_disk_is_named_and_loses_nothing(app, api):
    def no_more_pages(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")  # Raised to what the file already has.

    event.listen(reconnect(app), "connect", no_more_pages)
    for _ in range(200):
        before, answer = contents(app), api.post("/api/games", json={"players": FOUR})
        if answer.status_code != 201:
            break
    assert problem(answer) == (507, "database_full")
    assert contents(app) == before
    assert api.get("/api/games").status_code == 200

    event.remove(reconnect(app), "connect", no_more_pages)
    assert api.post("/api/games", json={"players": FOUR}).status_code == 201


def test_once_damage_is_seen_nothing_more_is_written(app, api, scorer):
    game, file = api.start(rounds=[FIRST]), app.config["SETTINGS"].sqlite_file
    damage(file)
    reconnect(app)
    before = file.read_bytes()
    page = scorer.get(f"games/{game['id']}")
    assert page.status_code == 503
    assert "database is damaged" in text_of(page)
    assert problem(api.post("/api/groups", json={"name": "New"})) == (503, "database_damaged")
    assert file.read_bytes() == before


@pytest.mark.engines("sqlite", "postgresql")
def test_a_lock_held_too_long_asks_for_a_retry(app, api, group, new_app, monkeypatch):
    game = api.start()
    monkeypatch.setattr(store_engine, "SECONDS_TO_WAIT_FOR_A_LOCK", 0.05)
    impatient = Script(new_app(), group.score_key)
    with reconnect(app).connect() as other:
        other.exec_driver_sql("UPDATE groups SET name = name")
        assert problem(impatient.put_round(game, 1, FIRST)) == (503, "database_busy")
    assert impatient.put_round(game, 1, FIRST).status_code == 200


@pytest.mark.engines("postgresql")
def test_the_app_outlives_a_lost_connection(api, postgresql):
    game = api.start()
    postgresql.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname LIKE 'test_%'"
    )
    assert problem(api.put_round(game, 1, FIRST)) == (503, "database_unreachable")
    assert api.put_round(game, 1, FIRST).status_code == 200


def test_a_failure_s_log_holds_no_key(app, group, caplog):
    app.testing = False  # So that the failure is logged and answered, as in service.
    execute(app, "ALTER TABLE groups RENAME TO gone")
    assert app.test_client().get(f"/join/{group.score_key}").status_code == 500
    assert problem(Script(app, group.score_key).get("/api/games")) == (500, "server_error")
    assert "Exception on /join/KEY" in caplog.text
    assert group.score_key not in caplog.text
