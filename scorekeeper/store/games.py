"""Reads games from their rows as `Game` values, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import BindParameter, ColumnElement, Executable, Row, bindparam, select

from ..locale import _
from ..sparts.cells import moved
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..sparts.sheet import Adjustment
from .game import Game, Seat, StoredRound
from .groups import Group
from .models import AdjustmentRow, GameRow, PlayerRow, RoundRow, SeatRow, db

# Keeps each read short, because on SQLite nobody can save a round while a read is running.
GAMES_PER_QUERY = 500

NOT_BINNED = GameRow.binned_at.is_(None)
OLDEST_FIRST = (GameRow.played_on, GameRow.started_at, GameRow.pk)
NEWEST_FIRST = tuple(column.desc() for column in OLDEST_FIRST)

# The fields of a `Game` that its row holds as they are.
PLAIN_FIELDS = (
    *("id", "setup_version", "played_on", "started_at", "follows", "table_number"),
    *("planned_rounds", "target", "extra_rounds", "ended_early"),
    *("sit_out_chosen", "binned_at", "binned_by"),
)

_GAME = select(GameRow.__table__).filter_by(group_pk=bindparam("group_pk"), id=bindparam("id"))
_PKS: BindParameter[list[int]] = bindparam("pks", expanding=True)
_SEATS = (
    select(SeatRow.__table__, PlayerRow.id, PlayerRow.name, PlayerRow.colour, PlayerRow.initial)
    .join_from(SeatRow, PlayerRow)
    .where(SeatRow.game_pk.in_(_PKS))
    .order_by(SeatRow.game_pk, SeatRow.position)
)
_ROUNDS = (
    select(RoundRow.__table__)
    .where(RoundRow.game_pk.in_(_PKS))
    .order_by(RoundRow.game_pk, RoundRow.number)
)
_ADJUSTMENTS = (
    select(AdjustmentRow.__table__)
    .where(AdjustmentRow.game_pk.in_(_PKS), ~AdjustmentRow.reverted)
    .order_by(AdjustmentRow.pk)
)


class NotFound(Exception):
    """The group has no such thing. The message says what was looked for."""


def find_game(group: Group, game_id: str) -> Game | None:
    """The game, even if it is in the bin."""
    rows = db.session.connection().execute(_GAME, {"group_pk": group.pk, "id": game_id}).all()
    return _assemble(rows)[0] if rows else None


def load_game(group: Group, game_id: str, *, even_binned: bool = False) -> Game:
    game = find_game(group, game_id)
    if game is None:
        raise NotFound(_("This group has no such game."))
    if game.binned_at and not even_binned:
        raise NotFound(_("This game is in the bin. It can be restored from the Group page."))
    return game


def load_games(
    group: Group,
    *conditions: ColumnElement[bool],
    order: Sequence[Any] = OLDEST_FIRST,
    limit: int | None = None,
    offset: int | None = None,
) -> list[Game]:
    """The group's games that meet conditions on `GameRow`. Without NOT_BINNED, the bin's too."""
    query = select(GameRow.__table__).where(GameRow.group_pk == group.pk, *conditions)
    query = query.order_by(*order).limit(limit).offset(offset)
    batches = db.session.connection().execute(query).partitions(GAMES_PER_QUERY)
    return [game for rows in list(batches) for game in _assemble(rows)]


def games_with_pks(
    group: Group, pks: Sequence[int], *conditions: ColumnElement[bool]
) -> Iterator[list[Game]]:
    """In batches, so that neither the database nor memory holds them all at once."""
    for start in range(0, len(pks), GAMES_PER_QUERY):
        yield load_games(group, GameRow.pk.in_(pks[start : start + GAMES_PER_QUERY]), *conditions)


def _assemble(rows: Sequence[Row[Any]]) -> list[Game]:
    def by_game(query: Executable) -> dict[int, list[Row[Any]]]:
        found = defaultdict(list)
        for row in db.session.connection().execute(query, {"pks": [row.pk for row in rows]}).all():
            found[row.game_pk].append(row)
        return found

    seats, rounds, adjustments = by_game(_SEATS), by_game(_ROUNDS), by_game(_ADJUSTMENTS)
    return [
        _game(row, seats[row.pk], rounds[row.pk], adjustments[row.pk])
        for row in rows
        if seats[row.pk]  # No seats: its group was deleted between the queries.
    ]


def _game(
    row: Row[Any], seats: list[Row[Any]], rounds: list[Row[Any]], adjustments: list[Row[Any]]
) -> Game:
    seat_ids = [seat.key for seat in seats]
    shuffled = seat_ids != list(range(len(seat_ids)))
    totals = tuple(seat.final_total for seat in seats)

    def stored(round: Row[Any]) -> StoredRound:
        calls = Round.from_dict(round.calls)
        if shuffled or len(calls.bids) != len(seat_ids):
            calls = calls.reseated(seat_ids)  # Whoever arrived after it was stored sat it out.
        dealer = seat_ids.index(round.dealer)
        piles = moved(round.piles, seat_ids.index) if round.piles else {}
        return StoredRound(round.number, dealer, calls, round.version, round.corrected, piles)

    return Game(
        **{name: getattr(row, name) for name in ("pk", "revision", *PLAIN_FIELDS)},
        rules=Rules(**row.rules),
        dealer=seat_ids.index(row.dealer),
        deals={int(number): count for number, count in (row.deals or {}).items()},
        final_totals=None if None in totals else totals,
        seats=tuple(Seat(s.key, s.id, s.name, s.away, s.colour, s.initial) for s in seats),
        rounds=tuple(stored(round) for round in rounds if round.calls),
        taken_back={r.number: r.taken_back_version for r in rounds if r.taken_back_version},
        adjustments=tuple(
            Adjustment(a.id, seat_ids.index(a.seat), a.points, a.reason, a.after_round)
            for a in adjustments
        ),
    )
