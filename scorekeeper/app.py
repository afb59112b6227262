"""Builds the Flask app."""

from flask import Flask

from . import web
from .config import ROOT, Settings, secret_key
from .store.engine import connect
from .store.schema import migrate


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    settings.data_dir.mkdir(parents=True, exist_ok=True)
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.config.update(SETTINGS=settings, SECRET_KEY=secret_key(settings.data_dir))
    connect(app, settings.database_url)
    with app.app_context():
        migrate()
    web.install(app)
    return app
