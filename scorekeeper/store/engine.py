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

_writers = Lock()


def connect(app: Flask, url: URL) -> None:
    sqlite = url.get_backend_name() == "sqlite"
    arguments: dict[str, Any]
    if sqlite:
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
        "pool_size": 10,  # One for each of the server's threads, so none is ever reopened.
    }
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _set_up_sqlite if sqlite else _set_up_postgresql)


@contextmanager
def turn_to_write() -> Iterator[None]:
    """Queues this process's writers, whom SQLite would send to sleep for longer and longer.

    It only saves time. One who tires of queueing goes on to wait for the database's own lock.
    """
    queued = db.engine.name == "sqlite" and _writers.acquire(timeout=1)
    try:
        yield
    finally:
        if queued:
            _writers.release()


def _set_up_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # With the default rollback journal, a commit survives a power cut and the data is one file.
    connection.execute("PRAGMA synchronous = FULL")


def _set_up_postgresql(connection: Any, _record: Any) -> None:
    # Or one frozen process, holding one group's lock, would use up the threads of all the others.
    connection.execute(f"SET lock_timeout = '{SECONDS_TO_WAIT_FOR_A_LOCK}s'")
    connection.commit()
