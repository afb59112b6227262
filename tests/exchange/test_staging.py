"""An import is all or nothing, and a table can play on while it is written."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from sqlalchemy import event, func, select

from scorekeeper.exchange.imports import import_file
from scorekeeper.play.groups import create_group, delete_group
from scorekeeper.play.importing import staging
from scorekeeper.sparts.problems import Refused
from scorekeeper.store.games import NotFound, load_games
from scorekeeper.store.groups import all_groups, group_with_id, group_with_key
from scorekeeper.store.models import GameRow, GroupRow, PlayerRow, db
from scorekeeper.store.players import players_of

from .histories import LATER, play
from .spreadsheets import CLEAN, HEADER, with_cell

ROWS = CLEAN.removeprefix(f"{HEADER}\n")
THREE_GAMES = (CLEAN + ROWS.replace("-14", "-15") + ROWS.replace("-14", "-16")).encode()


@pytest.fixture(autouse=True)
def one_game_a_batch(monkeypatch):
    monkeypatch.setattr(staging, "GAMES_A_BATCH", 1)


@pytest.fixture
def halfway(app, monkeypatch):
    """Imports three games, and runs a function on another connection once two are written."""

    def elsewhere(act):
        with app.app_context():
            act()

    def importing(group, act):
        batch, batches = staging._batch, count()

        def pausing(stage):
            if next(batches) == 3:  # The first batch is of players.
                with ThreadPoolExecutor() as pool:
                    pool.submit(elsewhere, act).result()
            return batch(stage)

        monkeypatch.setattr(staging, "_batch", pausing)
        return import_file(group, THREE_GAMES)

    return importing


def rows():
    tables = (GroupRow, PlayerRow, GameRow)
    return [db.session.scalar(select(func.count()).select_from(table)) for table in tables]


def test_nothing_shows_until_all_is_written_and_a_table_saves_meanwhile(empty, halfway):
    def look_and_play():
        stage = db.session.scalars(select(GroupRow).filter_by(staging_for=empty.pk)).one()
        assert rows() == [2, 4, 2]
        assert (load_games(empty), players_of(empty), len(all_groups())) == ([], [], 1)
        assert (group_with_id(stage.id), group_with_key(stage.score_key)) == (None, None)
        play(empty, played=[], on=LATER)

    report = halfway(empty, look_and_play)
    assert (report.games_added, report.new_players) == (3, ["Zoë"])
    assert rows() == [1, 5, 4]
    assert load_games(empty)[0].revision == group_with_id(empty.id).revision


def test_games_that_another_import_adds_meanwhile_are_not_added_twice(empty, halfway):
    report = halfway(empty, lambda: import_file(empty, CLEAN.encode()))
    assert (report.games_added, report.games_skipped, rows()) == (2, 1, [1, 4, 3])


def test_a_problem_in_the_last_game_keeps_the_first_out_too(empty):
    with pytest.raises(Refused, match="Rows 22 to 25"):
        import_file(empty, with_cell(25, "tricks", "1", THREE_GAMES.decode()).encode())
    assert (rows(), group_with_id(empty.id)) == ([1, 0, 0], empty)


def test_a_failure_halfway_leaves_nothing(empty, halfway):
    with pytest.raises(ZeroDivisionError):
        halfway(empty, lambda: 1 / 0)
    assert rows() == [1, 0, 0]


def test_what_a_dead_process_left_hidden_is_swept_away_later(empty, halfway, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(staging, "_discard", lambda stage_id: None)
        with pytest.raises(ZeroDivisionError):
            halfway(empty, lambda: 1 / 0)
    import_file(empty, HEADER.encode())
    assert rows() == [2, 4, 2]
    monkeypatch.setattr(staging, "ABANDONED_AFTER", timedelta(0))
    import_file(empty, HEADER.encode())
    assert rows() == [1, 0, 0]


def test_a_deleted_group_s_import_reaches_no_group_that_comes_after_it(empty, halfway):
    def make_way():
        delete_group(empty, "Empty")
        create_group("New")
        create_group("Newer")

    with pytest.raises(NotFound):
        halfway(empty, make_way)
    assert rows() == [2, 0, 0]


@pytest.mark.engines("sqlite")
def test_an_import_that_would_fill_the_disk_is_refused_before_it_writes(app, api, monkeypatch):
    monkeypatch.setattr(staging.shutil, "disk_usage", lambda _: SimpleNamespace(free=100_000))
    answer = api.post("/api/import", data=THREE_GAMES)
    assert (answer.status_code, answer.json["problems"][0]["code"]) == (507, "database_full")
    with app.app_context():
        assert rows() == [1, 0, 0]


@pytest.mark.engines("sqlite")
def test_an_import_that_fills_the_database_leaves_no_hidden_games(app, api, monkeypatch):
    def nearly_full(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages + 8}")

    monkeypatch.setattr(staging, "GAMES_A_BATCH", 20)
    with app.app_context():
        pages = db.session.connection().exec_driver_sql("PRAGMA page_count").scalar()
        event.listen(db.engine, "checkout", nearly_full)
    many = HEADER + "\n" + "".join(ROWS.replace("14,1,", f"14,{n},") for n in range(400))
    assert api.post("/api/import", data=many).status_code == 507
    with app.app_context():
        assert rows() == [1, 0, 0]
    assert api.post("/api/import", data=CLEAN).json["games_added"] == 1
