"""Looks after the database while serving: the day's snapshot, and its faults as clear answers."""

import sqlite3
from datetime import date
from threading import Lock

from flask import Flask, Response, request
from sqlalchemy.exc import DBAPIError

from ...config import Settings, Unusable
from ...locale import lazy
from ...sparts.problems import Problem
from ...store.faults import Fault, fault_of
from ...store.snapshots import snapshot_of_the_day
from .access import READING
from .errors import failure

MESSAGES = {
    Fault.BUSY: lazy("The server’s database is busy. Try again in a moment."),
    Fault.DAMAGED: lazy("The server’s database is damaged, and needs to be restored."),
    Fault.FULL: lazy("The server’s disk is full. Free some space, then try again."),
    Fault.UNREACHABLE: lazy("The server’s database cannot be reached."),
    Fault.UNWRITABLE: lazy("The server’s database cannot be read or written."),
}


def install(app: Flask) -> None:
    monitor = DatabaseMonitor(app)
    app.before_request(monitor.before_request)
    app.register_error_handler(DBAPIError, monitor.answer_fault)


class DatabaseMonitor:
    def __init__(self, app: Flask) -> None:
        self._settings: Settings = app.config["SETTINGS"]
        self._log = app.logger
        self._snapshot_day: date | None = None
        self._snapshotting = Lock()
        self._damaged = False

    def before_request(self) -> Response | None:
        if request.method in READING:
            return None
        self._snapshot_once_a_day()
        # Writing to a damaged file spreads the damage. Phones keep their entries meanwhile.
        return _answer(Fault.DAMAGED) if self._damaged else None

    def answer_fault(self, error: DBAPIError) -> Response:
        fault = fault_of(error)
        if fault is None:
            raise error
        self._log.error("%s %s (%s)", self._settings.whereabouts, fault.value, error.orig)
        self._damaged |= fault is Fault.DAMAGED
        return _answer(fault)

    def _snapshot_once_a_day(self) -> None:
        file, today = self._settings.sqlite_file, date.today()
        with self._snapshotting:
            if not file or self._snapshot_day == today:
                return
            self._snapshot_day = today
            try:
                snapshot_of_the_day(file, self._settings.snapshots, today)
            except (OSError, sqlite3.Error, Unusable) as error:
                # There may be room for a round where there is none for a snapshot.
                self._damaged |= fault_of(error) is Fault.DAMAGED
                self._log.error("Today’s snapshot of %s failed: %r", file, error)


def _answer(fault: Fault) -> Response:
    problem = Problem(f"database_{fault.name.lower()}", MESSAGES[fault])
    return failure(507 if fault is Fault.FULL else 503, [problem])
