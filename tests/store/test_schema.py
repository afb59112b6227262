import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, NullPool, create_engine, make_url

from scorekeeper.config import Unusable
from scorekeeper.store import schema
from scorekeeper.store.models import Base, db

from ..databases import contents, damage, execute, rounds_in
from ..entries import Sender
from ..rounds import FIRST
from ..visitors import Script

sqlite_only = pytest.mark.engines("sqlite")
TESTS = Path(__file__).parent.parent


def earlier_database(folder, version):
    """Puts there a database that an earlier release made, and gives its groups' score keys."""
    with closing(sqlite3.connect(folder / "scorekeeper.sqlite3")) as database:
        database.executescript((TESTS / f"store/schema-000{version}.sql").read_text("utf-8"))
        return [key for [key] in database.execute("SELECT score_key FROM groups ORDER BY pk")]


@pytest.fixture
def next_release(app, tmp_path, monkeypatch):
    """Adds a migration with the given lines, which the next app to start will run."""

    def add(*lines):
        last = schema.known_versions()[-1]
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        head = ["import sqlalchemy as sa", "from alembic import op", "revision = '9999'"]
        script = [*head, f"down_revision = {last!r}", "def upgrade():", *(f" {x}" for x in lines)]
        (folder / "versions/9999_next.py").write_text("\n".join(script))
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return add


def test_the_migrated_schema_is_the_models(store):
    with db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_migrations_are_named_for_their_versions_in_order():
    scripts = ScriptDirectory(str(schema.MIGRATIONS)).walk_revisions()
    assert [script.revision for script in scripts][::-1] == schema.known_versions()


def test_the_secret_is_made_once_and_is_this_database_s_own(app, new_app, tmp_path):
    assert new_app().secret_key == app.secret_key
    assert new_app(tmp_path / "other", database_url="").secret_key != app.secret_key
    assert len(app.secret_key) == 64


@sqlite_only
def test_only_its_owner_can_read_the_database(app):
    assert app.config["SETTINGS"].sqlite_file.stat().st_mode & 0o077 == 0


def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(api, new_app, next_release):
    game = api.start(rounds=[FIRST])
    next_release(
        "with op.batch_alter_table('games') as games:",
        "  games.alter_column('dealer', nullable=True)",
    )
    upgraded = new_app()
    assert contents(upgraded)["alembic_version"][1] == [("9999",)]
    assert api.reload(game) == game
    execute(upgraded, "DELETE FROM games")
    assert contents(upgraded)["rounds"][1] == [], "Foreign keys are on again."


@pytest.mark.parametrize(
    "mistake", ["raise KeyError('oops')", "op.execute('UPDATE rounds SET game_pk = 404')"]
)
def test_a_failed_migration_leaves_the_database_as_it_was(app, api, new_app, next_release, mistake):
    api.start(rounds=[FIRST])
    before = contents(app)
    next_release(
        "op.create_table('teams', sa.Column('pk', sa.Integer))",
        "op.add_column('players', sa.Column('team', sa.Integer))",
        "op.execute('DELETE FROM seats')",
        mistake,
    )
    with pytest.raises(Unusable, match="could not be upgraded, and is left as it was"):
        new_app()
    assert contents(app) == before
    assert list(app.config["SETTINGS"].snapshots.glob("before-upgrade-*")) == []


@sqlite_only
def test_a_snapshot_is_taken_before_a_migration(app, api, new_app, next_release):
    api.start(rounds=[FIRST])
    version, settings = schema.known_versions()[-1], app.config["SETTINGS"]
    next_release("op.execute('DELETE FROM rounds')")
    new_app()
    assert rounds_in(settings.sqlite_file) == 0
    assert rounds_in(settings.snapshots / f"before-upgrade-from-{version}.sqlite3") == 1


def test_a_database_from_a_newer_release_is_left_alone(app, group, new_app):
    execute(app, "UPDATE alembic_version SET version_num = '9999'")
    before = contents(app)
    with pytest.raises(Unusable, match="newer release"):
        new_app()
    assert contents(app) == before


@sqlite_only
@pytest.mark.parametrize(
    "spoil",
    [
        damage,
        lambda file: file.write_bytes(file.read_bytes()[:10_000]),
        lambda file: file.write_text("Not a database. " * 100),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(app, new_app, spoil):
    file = app.config["SETTINGS"].sqlite_file
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(Unusable, match=r"scorekeeper\.sqlite3 is damaged.*restore"):
        new_app()
    assert file.read_bytes() == before


@sqlite_only
def test_another_program_s_database_is_left_alone(new_app, tmp_path):
    with closing(sqlite3.connect(tmp_path / "recipes")) as recipes:
        recipes.execute("CREATE TABLE cakes (name)")
    with pytest.raises(Unusable, match="another program"):
        new_app(database_url=f"sqlite:///{tmp_path}/recipes")


@sqlite_only
def test_an_unreachable_database_is_named_without_its_password(new_app, tmp_path):
    with pytest.raises(Unusable, match="sparts cannot be reached") as raised:
        new_app(database_url=f"postgresql://ada:hunter2@/sparts?host={tmp_path}")
    assert "hunter2" not in str(raised.value)


@sqlite_only
@pytest.mark.parametrize("version", [1, 2])
def test_a_database_of_an_earlier_schema_opens_whole(new_app, tmp_path, version):
    """Its first group is that of the backup of the same version, so that is what it must export."""
    [key, *_] = earlier_database(tmp_path, version)
    fresh = new_app(tmp_path / "fresh")
    keys = fresh.test_client().post("/api/groups", json={"name": "New"}).json
    imported = Script(fresh, keys["score_key"])
    backup = (TESTS / f"exchange/version-{version}/backup.json").read_bytes()
    assert imported.post("/api/import", data=backup).json["games_added"] > 0
    opened = Script(new_app(tmp_path), key)
    assert opened.get("/api/export.json").json == imported.get("/api/export.json").json


@pytest.mark.engines("postgresql")
def test_the_second_schema_opens_whole_on_postgresql_too(new_app, database_url, tmp_path):
    """The same rows are put into the tables that the first two migrations make there."""
    keys = earlier_database(tmp_path, 2)
    source = create_engine(f"sqlite:///{tmp_path}/scorekeeper.sqlite3", poolclass=NullPool)
    target = create_engine(make_url(database_url).set(drivername="postgresql+psycopg"))
    with source.connect() as old, target.begin() as new:
        command.upgrade(schema.alembic_config(new), "0002")
        tables = MetaData()
        tables.reflect(new)
        for table in tables.sorted_tables:
            new.execute(table.delete())
            for row in old.execute(table.select()).mappings():
                given = {name: value for name, value in row.items() if value is not None}
                new.execute(table.insert().values(given))
    target.dispose()
    apps = new_app(tmp_path / "other"), new_app(tmp_path, database_url="")
    for key in keys:
        on_postgresql, on_sqlite = (Script(app, key).get("/api/export.json").json for app in apps)
        assert on_postgresql["games"]
        assert on_postgresql == on_sqlite


@sqlite_only
def test_a_game_that_was_in_play_at_the_upgrade_goes_on_with_its_second_deal(new_app, tmp_path):
    [_, key] = earlier_database(tmp_path, 2)
    phone = Sender(Script(new_app(tmp_path), key))
    phone.look(phone.api.get("/api/games").json["games"][0]["id"])
    phone.numbers(2, {"bids.1": 5}, deal=0)
    phone.numbers(2, {"bids.3": 4}, deal=1)
    assert phone.send() == ["set_aside", "applied"]
    assert phone.look()["rounds"][1]["cells"] == {"bids.0": 1, "bids.2": 3, "bids.3": 4}


@sqlite_only
@pytest.mark.parametrize(
    ("lose", "state"), [(lambda file: file.write_text(""), "empty"), (Path.unlink, "missing")]
)
def test_a_lost_database_is_not_replaced_by_an_empty_one(app, api, new_app, lose, state):
    api.start(rounds=[FIRST])
    settings = app.config["SETTINGS"]
    lose(settings.sqlite_file)
    with pytest.raises(Unusable, match=rf"is {state}, but.*restore .*-daily\.sqlite3"):
        new_app()
    shutil.rmtree(settings.snapshots)
    assert contents(new_app())["games"][1] == []


@sqlite_only
def test_a_sqlite_that_is_too_old_is_named_at_the_start(new_app, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Unusable, match=r"needs SQLite 3\.35"):
        new_app()


@sqlite_only
def test_a_commit_waits_for_the_disk(store):
    ask = db.session.connection().exec_driver_sql
    assert (ask("PRAGMA synchronous").scalar(), ask("PRAGMA fullfsync").scalar()) == (3, 1)


def test_notes_that_were_in_the_bin_return_to_their_dates(new_app, tmp_path, monkeypatch):
    older = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    for script in older.glob("versions/*.py"):
        if script.name > "0003":
            script.unlink()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", older)
        app = new_app()
    execute(
        app,
        "INSERT INTO groups (pk, id, name, score_key, watch_key, revision)"
        " VALUES (1, 'g', 'Old', 's', 'w', 0)",
    )
    execute(app, "INSERT INTO nights VALUES (1, '2026-03-01', 'Curry', 'Ada’s', '')")
    for day in (1, 2):
        words = json.dumps({"title": "Pizza", "place": "Ada’s", "notes": "Snow"})
        execute(
            app,
            "INSERT INTO games (group_pk, id, revision, setup_version, played_on, started_at,"
            f" planned_rounds, rules, dealer, finished, night_words) VALUES (1, '{day}', 0, 1,"
            f" '2026-03-0{day}', '2026-03-01 20:00:00', 4, '{{}}', 0, false, '{words}')",
        )
    assert [(str(day), *words) for _, day, *words in contents(new_app())["nights"][1]] == [
        ("2026-03-01", "Curry / Pizza", "Ada’s", "Snow"),
        ("2026-03-02", "Pizza", "Ada’s", "Snow"),
    ]
