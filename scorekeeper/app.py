"""Builds the Flask app."""

from flask import Flask

from . import web
from .config import ROOT, Settings, prepare_folder
from .store.engine import connect
from .store.schema import migrate, secret_key


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    prepare_folder(settings.data_dir)
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.config["SETTINGS"] = settings
    connect(app, settings.database_url)
    with app.app_context():
        migrate()
        app.secret_key = secret_key()
    web.install(app)
    return app
