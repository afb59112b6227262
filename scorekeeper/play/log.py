"""Writes the lines of a game's log. store/log.py says what they hold."""

from sqlalchemy import update

from ..sparts.problems import Refused
from ..store.game import Game
from ..store.log import MOST_LOG_ENTRIES, Logged, last_entry_number
from ..store.models import Change, LogRow, db, now
from .authors import current_author


def add_entry(
    game: Game,
    change: Change,
    before: Logged | None,
    after: Logged | None,
    round_number: int | None = None,
) -> None:
    last = last_entry_number(game)
    if last >= MOST_LOG_ENTRIES:
        message = f"A game can have {MOST_LOG_ENTRIES:,} changes in its log, and this one is full."
        raise Refused.because("log_full", message)
    db.session.add(
        LogRow(
            game_pk=game.pk,
            number=last + 1,
            at=now(),
            author=current_author(),
            change=change,
            round_number=round_number,
            before=before,
            after=after,
        )
    )
    db.session.flush()


def mark_as_reverting(game: Game, number: int, *, after: int) -> None:
    """Say that every entry later than `after` was made by reverting entry `number`."""
    later = update(LogRow).where(LogRow.game_pk == game.pk, LogRow.number > after)
    db.session.execute(later.values(reverts=number))
