"""Connects an app to its database."""

import sqlite3
from typing import Any

from flask import Flask
from sqlalchemy import URL, event

from .models import db

SECONDS_TO_WAIT_FOR_A_LOCK = 20


def connect(app: Flask, url: URL) -> None:
    sqlite = url.get_backend_name() == "sqlite"
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    if sqlite:
        # The driver then begins at a transaction's first write and takes the write lock at once.
        # Reads run outside any transaction, so they hold up a writer for one statement at most.
        app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
            "connect_args": {"isolation_level": "IMMEDIATE", "timeout": SECONDS_TO_WAIT_FOR_A_LOCK}
        }
    db.init_app(app)
    if sqlite:
        with app.app_context():
            event.listen(db.engine, "connect", _set_pragmas)


def _set_pragmas(connection: sqlite3.Connection, _record: Any) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # With the default rollback journal, a commit survives a power cut and the data is one file.
    connection.execute("PRAGMA synchronous = FULL")
