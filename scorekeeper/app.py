"""Builds the Flask app."""

from flask import Flask

from . import web
from .config import ROOT, Settings, prepare_folder
from .store.engine import connect
from .store.faults import explaining_faults
from .store.models import db
from .store.schema import migrate, secret_key


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    prepare_folder(settings.data_dir)
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.config["SETTINGS"] = settings
    connect(app, settings.database_url)
    with app.app_context(), explaining_faults(settings.whereabouts):
        try:
            migrate(settings)
            app.secret_key = secret_key()
        finally:
            db.session.close()
            db.engine.dispose()  # A server may fork next, and connections must not be shared.
    web.install(app)
    return app
