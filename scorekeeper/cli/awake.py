"""Keeps a laptop from going to sleep while its players keep score."""

import logging
from collections.abc import Callable
from datetime import timedelta
from threading import Event

from flask import Flask
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError
from wakepy import keep

from ..store.models import GameRow, db
from ..store.versions import clock_reading

# Longer than any hand, and than most breaks between two games.
AWAKE_AFTER_A_SAVE = timedelta(minutes=45)
SECONDS_BETWEEN_CHECKS = 30


def stay_awake_during_games(game_is_on: Callable[[], bool], stopped: Event) -> None:
    """Runs in a thread of its own, since Windows ties the request to the thread that made it."""
    # A server with no desktop has no way to be asked, and does not sleep anyway.
    logging.getLogger("wakepy").setLevel(logging.ERROR)
    while not stopped.wait(SECONDS_BETWEEN_CHECKS):
        if game_is_on():
            with keep.running(on_fail="pass"):
                while not stopped.wait(SECONDS_BETWEEN_CHECKS) and game_is_on():
                    pass


def saved_lately(app: Flask) -> bool:
    """A game's revision is the time of its last change."""
    with app.app_context():
        try:
            latest = db.session.scalar(select(func.max(GameRow.revision))) or 0
        except DBAPIError:
            return False
    return timedelta(microseconds=clock_reading() - latest) < AWAKE_AFTER_A_SAVE
