"""Adds a line to a game's log. store/log.py says what the lines hold."""

from dataclasses import replace

from ..locale import _, number
from ..sparts.problems import Refused
from ..store.game import Game, Logged, LogLine
from ..store.log import MOST_LOG_LINES, stored_lines
from ..store.models import Change, now
from .authors import current_author


def logged(
    game: Game,
    change: Change,
    before: Logged | None,
    after: Logged | None,
    round_number: int | None = None,
) -> Game:
    """The game with one more line to save, unless nothing changed."""
    if before == after:
        return game
    if stored_lines(game) + len(game.new_lines) >= MOST_LOG_LINES:
        message = _(
            "A game can have {most} changes in its log, and this one is full.",
            most=number(MOST_LOG_LINES),
        )
        raise Refused.because("log_full", message)
    line = LogLine(now(), change, round_number, before, after, author=current_author())
    return replace(game, new_lines=(*game.new_lines, line))
