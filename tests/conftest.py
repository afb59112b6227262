import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from scorekeeper.app import create_app
from scorekeeper.config import Settings
from scorekeeper.exchange import imports
from scorekeeper.exchange.reading import read_file
from scorekeeper.play.groups import create_group
from scorekeeper.printing.printer import Printer
from scorekeeper.store.models import db
from scorekeeper.web.paper import printouts

from .postgresql import throwaway_postgresql
from .servers import environment
from .visitors import Script, Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


# Tests whose paths start so run on PostgreSQL too. `-k "not postgresql"` leaves those runs out.
ON_BOTH_ENGINES = ("store/", "exchange/test_staging")


def pytest_generate_tests(metafunc):
    path = metafunc.definition.path.relative_to(Path(__file__).parent).as_posix()
    marked = metafunc.definition.get_closest_marker("engines")
    if "engine" in metafunc.fixturenames and (marked or path.startswith(ON_BOTH_ENGINES)):
        metafunc.parametrize("engine", marked.args if marked else ["sqlite", "postgresql"])


@pytest.fixture
def engine():
    return "sqlite"


@pytest.fixture(scope="session")
def postgresql():
    with throwaway_postgresql() as server:
        yield server


@pytest.fixture(scope="session")
def migrated_database(postgresql, tmp_path_factory):
    """The name of a PostgreSQL database to copy, which is quicker than migrating another."""
    postgresql.execute("CREATE DATABASE migrated")
    variables = environment(
        tmp_path_factory.mktemp("data"), database_url=postgresql.url("migrated")
    )
    create_app(Settings.from_environment(variables))
    return "migrated"


@pytest.fixture
def database_url(request, engine):
    """The setting for an empty database. For SQLite it is blank: a file in the data folder."""
    if engine == "sqlite":
        yield ""
    else:
        migrated = "app" in request.fixturenames
        template = request.getfixturevalue("migrated_database") if migrated else "template1"
        with request.getfixturevalue("postgresql").database(template) as url:
            yield url


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling the templates again for each test's app would take longer than most tests."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture(scope="session")
def migrated_folder(tmp_path_factory):
    """A data folder with an empty SQLite database. Copying it is quicker than migrating another."""
    folder = tmp_path_factory.mktemp("migrated")
    create_app(Settings.from_environment(environment(folder)))
    return folder


@pytest.fixture
def new_app(tmp_path, database_url, compiled_templates):
    """Starts an app on this test's database, with any settings, as in `proxies=1`."""
    apps = []

    def start(data_dir=tmp_path / "data", **given):
        variables = environment(data_dir, **{"database_url": database_url, **given})
        apps.append(create_app(Settings.from_environment(variables)))
        apps[-1].testing = True
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield start
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(new_app, engine, migrated_folder, tmp_path):
    """The app on a fresh database."""
    if engine == "sqlite" and not (tmp_path / "data").exists():
        shutil.copytree(migrated_folder, tmp_path / "data")
    return new_app()


@pytest.fixture
def group(app):
    with app.app_context():
        return create_group("Thursday Sparts")


@pytest.fixture
def store(app):
    """For tests that call `play`, `history` or `store` themselves. Not for use with requests."""
    with app.app_context():
        yield


@pytest.fixture
def no_pango(tmp_path, monkeypatch):
    """A printer whose WeasyPrint fails to load, as it does on a machine without Pango."""
    (tmp_path / "weasyprint.py").write_text(
        "print('WeasyPrint could not import some external libraries.')\n"
        "raise OSError('cannot load library libpango-1.0-0')"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(printouts, "printer", Printer())


@pytest.fixture
def no_import_worker(monkeypatch):
    """Files are read in this process, since a worker takes most of a second to start."""
    monkeypatch.setattr(imports, "read_in_worker", read_file)


@pytest.fixture
def api(app, group):
    return Script(app, group.score_key)


@pytest.fixture
def organiser(app, group):
    return Visitor(app, group.organiser_key)


@pytest.fixture
def scorer(app, group):
    return Visitor(app, group.score_key)


@pytest.fixture
def watcher(app, group):
    return Visitor(app, group.watch_key)
