import pytest
from hypothesis import settings

from scorekeeper.app import create_app
from scorekeeper.config import Settings
from scorekeeper.play.groups import create_group
from scorekeeper.store.models import db

from .visitors import Script, Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def app(tmp_path):
    """The app on a fresh database."""
    app = create_app(Settings.from_environment({"SCOREKEEPER_DATA_DIR": str(tmp_path / "data")}))
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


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
def api(app, group):
    return Script(app, group.score_key)


@pytest.fixture
def scorer(app, group):
    return Visitor(app, group.score_key)


@pytest.fixture
def watcher(app, group):
    return Visitor(app, group.watch_key)
