"""Writes `Game` values that `play` has checked into their rows."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import bindparam, delete, insert, update

from ..sparts.cells import moved
from ..sparts.sheet import Adjustment
from .game import Game, StoredRound
from .games import PLAIN_FIELDS
from .log import stored_lines
from .models import AdjustmentRow, Base, GameRow, LogRow, RoundRow, SeatRow, db
from .versions import next_version

Columns = dict[str, Any]

_UPDATE_GAME = update(GameRow).where(GameRow.pk == bindparam("game_pk"))
_UPDATE_ROUND = update(RoundRow).where(
    RoundRow.game_pk == bindparam("of_game"), RoundRow.number == bindparam("of_number")
)


def insert_games(
    group_pk: int, revision: int, games: Sequence[Game], player_pks: Mapping[str, int]
) -> list[int]:
    """Gives their pks. `player_pks` is by player id."""
    rows = [{"group_pk": group_pk, "revision": revision, **_game_row(game)} for game in games]
    statement = insert(GameRow).returning(GameRow.id, GameRow.pk)
    pks = {row.id: row.pk for row in db.session.connection().execute(statement, rows)}
    insert_rows(SeatRow, [row for g in games for row in _seat_rows(pks[g.id], g, player_pks)])
    rounds = [
        {"game_pk": pks[g.id], "number": r.number, "version": r.version, **_round_row(g, r)}
        for g in games
        for r in g.rounds
    ]
    insert_rows(RoundRow, rounds)
    insert_rows(
        AdjustmentRow, [_adjustment_row(pks[g.id], g, a) for g in games for a in g.adjustments]
    )
    return [pks[game.id] for game in games]


def update_game(game: Game, **columns: Any) -> None:
    db.session.connection().execute(_UPDATE_GAME, {"game_pk": game.pk, **columns})


def save_difference(before: Game, after: Game, revision: int) -> None:
    """Everything but the seats. `before` is the game as it is stored."""
    row = _game_row(after) | {"revision": revision}
    if after.lineup != before.lineup:
        row["setup_version"] = next_version(before.setup_version)
    update_game(before, **row)
    _save_rounds(before, after)
    _save_adjustments(before, after)
    if after.new_lines:
        lines = enumerate(after.new_lines, stored_lines(before) + 1)
        insert_rows(
            LogRow, [{"game_pk": before.pk, "number": n, **vars(line)} for n, line in lines]
        )


def replace_seats(game: Game, player_pks: Mapping[str, int]) -> None:
    db.session.connection().execute(delete(SeatRow).filter_by(game_pk=game.pk))
    insert_rows(SeatRow, _seat_rows(game.pk, game, player_pks))


def _save_rounds(before: Game, after: Game) -> None:
    """A round gets a new version when its numbers change, and not when its players move."""
    comparable = before if before.seats == after.seats else before.reseated(after.seats)
    for number in range(1, max(len(before.rounds), len(after.rounds)) + 1):
        old, new = comparable.round(number), after.round(number)
        if old == new and comparable is before:
            continue
        version = before.version_of(number)
        row: Columns = _round_row(after, new) if new else {"calls": None, "piles": None}
        if not (old and new and (old.calls, old.piles) == (new.calls, new.piles)):
            row["version"] = next_version(version)
        if not new:
            row["taken_back_version"] = row["version"]
        if version:
            place = {"of_game": before.pk, "of_number": number}
            db.session.connection().execute(_UPDATE_ROUND, place | row)
        else:
            insert_rows(RoundRow, [{"game_pk": before.pk, "number": number, **row}])


def _save_adjustments(before: Game, after: Game) -> None:
    old, new = ({each.id: each for each in game.adjustments} for game in (before, after))
    for id, adjustment in (old | new).items():
        if (id in old) != (id in new):
            mark = update(AdjustmentRow).filter_by(game_pk=before.pk, id=id)
            if not db.session.connection().execute(mark.values(reverted=id in old)).rowcount:
                insert_rows(AdjustmentRow, [_adjustment_row(before.pk, after, adjustment)])


def insert_rows(table: type[Base], rows: Sequence[Columns]) -> None:
    if rows:
        db.session.connection().execute(insert(table), rows)


def _game_row(game: Game) -> Columns:
    return {name: getattr(game, name) for name in PLAIN_FIELDS} | {
        "finished": game.finished,
        "rules": game.rules.to_dict(),
        "dealer": game.seats[game.dealer].id,
        "deals": dict(game.deals) or None,
    }


def _seat_rows(game_pk: int, game: Game, player_pks: Mapping[str, int]) -> list[Columns]:
    return [
        {
            "game_pk": game_pk,
            "key": seat.id,
            "position": position,
            "player_pk": player_pks[seat.player_id],
            "away": seat.away,
            "final_total": game.final_totals and game.final_totals[position],
        }
        for position, seat in enumerate(game.seats)
    ]


def _round_row(game: Game, round: StoredRound) -> Columns:
    return {
        "dealer": game.seats[round.dealer].id,
        "calls": game.by_seat_id(round.calls).to_dict(),
        "piles": moved(round.piles, lambda seat: game.seats[seat].id) or None,
        "corrected": round.corrected,
    }


def _adjustment_row(game_pk: int, game: Game, adjustment: Adjustment) -> Columns:
    return asdict(adjustment) | {"game_pk": game_pk, "seat": game.seats[adjustment.seat].id}
