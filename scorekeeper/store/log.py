"""A game's log of changes. Its lines are numbered from 1.

A line's `before` and `after` give seats by id, and depend on what changed:

round        `Round.to_dict()`, or None for a round that is not on the sheet
adjustment   {id, seat, points, reason, after_round}, or None while it does not apply
rules        `Rules.to_dict()`
seating      {seats: [{key, player_id, name}] in seat order, dealers: one for each scored round
             and then the next}
arrival      {key, player_id, name, position}, or None while that person has no seat
away         {seat, away}
length, end  {planned_rounds, extra_rounds, target, ended_early}
result       {totals}, in order of seat id
date         {played_on}

`key` is the stored name for a seat's id. For an arrival, and for going away or coming back,
`round_number` is the first round that it affects.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields, replace

from sqlalchemy import bindparam, func, select

from .game import Game, LogLine, Seat
from .models import LogRow, db

MOST_LOG_LINES = 1_000
# A stored round has a place for every seat id, and each arrival that is undone uses one up.
MOST_SEAT_IDS = 40

_LINES = (
    select(LogRow.game_pk, *(getattr(LogRow, field.name) for field in fields(LogLine)))
    .where(LogRow.game_pk.in_(bindparam("pks", expanding=True)))
    .order_by(LogRow.game_pk, LogRow.number)
)
_COUNT = select(func.count()).where(LogRow.game_pk == bindparam("pk"))


def logs_of(games: Sequence[Game]) -> dict[int, list[LogLine]]:
    """The stored lines by game pk, oldest first."""
    logs = defaultdict(list)
    for pk, *line in db.session.connection().execute(_LINES, {"pks": [g.pk for g in games]}).all():
        logs[pk].append(LogLine(*line))
    return logs


def log_of(game: Game) -> list[LogLine]:
    """Oldest first, with the lines that are yet to be saved."""
    return [*logs_of([game])[game.pk], *game.new_lines]


def stored_lines(game: Game) -> int:
    return db.session.connection().scalars(_COUNT, {"pk": game.pk}).one()


def reverted_lines(log: Sequence[LogLine]) -> set[int]:
    """The numbers of the lines that stand reverted, which they do until the revert is."""
    reverted: set[int] = set()
    for number, line in reversed(list(enumerate(log, 1))):
        if line.reverts and number not in reverted:
            reverted.add(line.reverts)
    return reverted


def with_former_seats(game: Game, log: Sequence[LogLine]) -> Game:
    """The game with a seat at the end for each undone arrival, as its log may still name them."""
    seats = {seat.id: seat for seat in game.seats}
    for line in log:
        if line.change == "arrival" and (logged := line.before or line.after):
            seats.setdefault(
                logged["key"], Seat(logged["key"], logged["player_id"], logged["name"])
            )
    return replace(game, seats=tuple(seats.values()))
