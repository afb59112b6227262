"""A game's log of changes.

An entry's `before` and `after` give seats by key, and depend on what changed:

round       `Round.to_dict()`, or None for a round that is not on the sheet
adjustment  {id, seat, points, reason, after_round}, or None while it does not apply
rules       `Rules.to_dict()`
seating     {seats: [{key, player_id, name}] in seat order, dealers: one for each scored round
            and then the next}
"""

from typing import Any

from sqlalchemy import func, select

from .game import Game
from .games import NotFound
from .models import Change, LogRow, db, now


def entries_of(game: Game) -> list[LogRow]:
    """Newest first."""
    query = select(LogRow).where(LogRow.game_pk == game.pk).order_by(LogRow.number.desc())
    return list(db.session.scalars(query))


def load_entry(game: Game, number: int) -> LogRow:
    entry = db.session.get(LogRow, (game.pk, number))
    if entry is None:
        raise NotFound("This game’s log has no such entry.")
    return entry


def add_entry(
    game: Game,
    change: Change,
    before: dict[str, Any] | None,
    after: dict[str, Any] | None,
    round_number: int | None = None,
) -> None:
    last = db.session.scalar(select(func.max(LogRow.number)).where(LogRow.game_pk == game.pk))
    db.session.add(
        LogRow(
            game_pk=game.pk,
            number=(last or 0) + 1,
            at=now(),
            change=change,
            round_number=round_number,
            before=before,
            after=after,
        )
    )
    db.session.flush()
