"""Connects an app to its database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from threading import Lock
from typing import Any

from flask import Flask
from sqlalchemy import URL, event

from ..config import Unusable
from .models import db

SECONDS_TO_WAIT_FOR_A_LOCK = 20
OLDEST_SQLITE = (3, 35)  # The first that has RETURNING.

_writers = Lock()


def connect(app: Flask, url: URL) -> None:
    sqlite = url.get_backend_name() == "sqlite"
    arguments: dict[str, Any]
    if sqlite:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise Unusable(
                "The scorekeeper needs SQLite 3.35 or newer, and this Python has"
                f" {sqlite3.sqlite_version}. Install a newer Python, or use PostgreSQL."
            )
        # The driver then begins at a transaction's first write and takes the write lock at once.
        # Reads run outside any transaction, so they hold up a writer for one statement at most.
        arguments = {"isolation_level": "IMMEDIATE", "timeout": SECONDS_TO_WAIT_FOR_A_LOCK}
    elif find_spec("psycopg"):
        arguments = {"client_encoding": "utf8", "connect_timeout": 10}
    else:
        raise Unusable('PostgreSQL needs its driver: in a checkout, pip install ".[postgres]".')
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "connect_args": arguments,
        "hide_parameters": True,  # Errors are logged, and a parameter may be a key.
        "pool_size": 16,  # One for each of the server's threads, so none is ever reopened.
    }
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _set_up_sqlite if sqlite else _set_up_postgresql)


@contextmanager
def turn_to_write() -> Iterator[None]:
    """Lets this process's writers take turns. SQLite would have them sleep and try again.

    This only saves time. After a second here, a writer waits for the database's own lock instead.
    """
    queued = db.engine.name == "sqlite" and _writers.acquire(timeout=1)
    try:
        yield
    finally:
        if queued:
            _writers.release()


def _set_up_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # What is deleted is wiped from the file.
    # The default rollback journal keeps the data in one file. A commit is the deletion of that
    # journal, and only EXTRA waits for the deletion to reach the disk.
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")  # A plain sync on macOS stops at the disk's cache.


def _set_up_postgresql(connection: Any, _record: Any) -> None:
    # Without a limit, one frozen process that holds a group's lock would tie up every thread of the
    # other processes.
    connection.execute(f"SET lock_timeout = '{SECONDS_TO_WAIT_FOR_A_LOCK}s'")
    connection.commit()
