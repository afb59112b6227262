"""A game's log of changes.

An entry's `before` and `after` give seats by key, and depend on what changed:

round       `Round.to_dict()`, or None for a round that is not on the sheet
adjustment  {id, seat, points, reason, after_round}, or None while it does not apply
rules       `Rules.to_dict()`
seating     {seats: [{key, player_id, name}] in seat order, dealers: one for each scored round
            and then the next}
arrival     {key, player_id, name, position}, or None while that person has no seat
away        {seat, away}
result      {totals}, in order of seat key
date        {played_on}

For an arrival, and for going away or coming back, `round_number` is the first round it affects.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sqlalchemy import func, select

from .archive import Entry
from .game import Game, Seat
from .games import NotFound
from .models import Change, LogRow, db

MOST_LOG_ENTRIES = 1_000
# A stored round has a place for every key, and each arrival that is undone uses one up.
MOST_SEAT_KEYS = 40

Logged = dict[str, Any]


def entries_of(
    game: Game, *, change: Change | None = None, limit: int | None = None, offset: int = 0
) -> list[LogRow]:
    """Newest first."""
    query = select(LogRow).filter_by(game_pk=game.pk).order_by(LogRow.number.desc())
    query = query.filter_by(change=change) if change else query
    return list(db.session.scalars(query.limit(limit).offset(offset)))


def load_entry(game: Game, number: int) -> LogRow:
    entry = db.session.get(LogRow, (game.pk, number))
    if entry is None:
        raise NotFound("This game’s log has no such entry.")
    return entry


def last_entry_number(game: Game) -> int:
    return db.session.scalar(select(func.max(LogRow.number)).filter_by(game_pk=game.pk)) or 0


def reverted_entries(game: Game) -> set[int]:
    """The numbers of the entries that stand reverted, which they do until the revert is."""
    query = select(LogRow.number, LogRow.reverts).filter_by(game_pk=game.pk)
    reverts = db.session.execute(query.where(LogRow.reverts > 0).order_by(LogRow.number.desc()))
    reverted: set[int] = set()
    for number, target in reverts:
        if target and number not in reverted:
            reverted.add(target)
    return reverted


def with_former_seats(game: Game, entries: Iterable[Entry | LogRow]) -> Game:
    """The game with a seat at the end for each undone arrival, as its log may still name them."""
    seats = {seat.key: seat for seat in game.seats}
    for entry in entries:
        if entry.change == "arrival" and (logged := entry.before or entry.after):
            seats.setdefault(
                logged["key"], Seat(logged["key"], logged["player_id"], logged["name"])
            )
    return replace(game, seats=tuple(seats.values()))
