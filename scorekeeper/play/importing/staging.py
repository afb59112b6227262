"""Writes an import without holding up a table: in short batches to a hidden group, then moved.

The hidden group belongs to the real one, and no link or look-up finds it. If the process dies,
it is all that is left behind, and a later import sweeps it away.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, delete, exists, insert, select, update
from sqlalchemy.exc import DBAPIError

from ...store.game import Game
from ...store.games import GAMES_PER_QUERY, NotFound, insert_games
from ...store.groups import Group
from ...store.models import (
    AliasRow,
    Base,
    GameRow,
    GroupRow,
    LogRow,
    NightRow,
    PlayerRow,
    SeatRow,
    db,
    now,
)
from ...store.names import name_key
from ...store.players import Player
from ..transaction import writing
from . import Progress
from .plan import Plan

GAMES_A_BATCH = 200
ABANDONED_AFTER = timedelta(hours=1)
# A writer waiting for SQLite sleeps between tries: less than it has waited, and less than this.
LONGEST_PAUSE = 0.11


def carry_out(plan: Plan, progress: Progress) -> None:
    """All or nothing. Afterwards the plan says what was done, whatever was written meanwhile."""
    _sweep()
    if not plan.changes_anything:
        return
    stage = _open_stage(plan.group)
    try:
        with _batch(stage):
            seated = {seat.player_id for game in plan.games for seat in game.seats}
            players = _insert_players(stage, [p for p in plan.archive.players if p.id in seated])
        games: dict[str, int] = {}
        for start in range(0, len(plan.games), GAMES_A_BATCH):
            progress("Saving", start / len(plan.games))
            with _batch(stage):
                games |= _insert_games(
                    stage, plan, plan.games[start : start + GAMES_A_BATCH], players
                )
        plan.catch_up()  # Leaves next to nothing to look at under the lock.
        with writing(plan.group) as revision:
            _touch(stage)
            plan.catch_up()
            _reveal(plan, revision, games, players)
    finally:
        db.session.rollback()
        # Failing to tidy up must not pass for a failed import. A later sweep finishes the job.
        with suppress(DBAPIError):
            _discard(stage.id)


def _open_stage(group: Group) -> Group:
    id = str(uuid4())
    with writing(group):
        row = GroupRow(
            id=id, name="", score_key=id, watch_key=id, staging_for=group.pk, staged_at=now()
        )
        db.session.add(row)
    return Group(row.pk, id, "", id, id, 0, None)


@contextmanager
def _batch(stage: Group) -> Iterator[None]:
    with _giving_way(), writing(stage):
        _touch(stage)
        yield


@contextmanager
def _giving_way() -> Iterator[None]:
    """SQLite has no queue for its lock, so another process's save needs a gap to get it in."""
    began = time.monotonic()
    yield
    if db.engine.name == "sqlite":
        time.sleep(min(time.monotonic() - began, LONGEST_PAUSE))


def _touch(stage: Group) -> None:
    # By id, since a deleted group's pk may have gone to a new group.
    touch = update(GroupRow).filter_by(id=stage.id).values(staged_at=now()).returning(GroupRow.pk)
    if db.session.scalar(touch) is None:
        raise NotFound("This group has been deleted.")


def _insert_players(group: Group, players: Sequence[Player]) -> dict[str, int]:
    rows = [
        PlayerRow(
            group_pk=group.pk, id=p.id, name=p.name, name_key=name_key(p.name), status=p.status
        )
        for p in players
    ]
    db.session.add_all(rows)
    db.session.flush()
    return {row.id: row.pk for row in rows}


def _insert_games(
    stage: Group, plan: Plan, games: Sequence[Game], players: dict[str, int]
) -> dict[str, int]:
    pks = dict(zip((g.id for g in games), insert_games(stage.pk, 0, games, players), strict=True))
    entries = [
        {"game_pk": pk, "number": number, **asdict(entry)}
        for id, pk in pks.items()
        for number, entry in enumerate(plan.archive.logs.get(id, ()), 1)
    ]
    _insert(LogRow, entries)
    return pks


def _reveal(plan: Plan, revision: int, games: dict[str, int], staged: dict[str, int]) -> None:
    group, archive = plan.group, plan.archive
    for start in range(0, len(plan.games), GAMES_PER_QUERY):
        some = [games[game.id] for game in plan.games[start : start + GAMES_PER_QUERY]]
        _update(GameRow, GameRow.pk.in_(some), group_pk=group.pk, revision=revision)

    revealed = exists().where(GameRow.pk == SeatRow.game_pk, GameRow.group_pk == group.pk)
    players = {id: row.pk for id, row in plan.known_players.items()}
    for id in staged.keys() & players.keys():
        _update(SeatRow, (SeatRow.player_pk == staged[id]) & revealed, player_pk=players[id])
    moved = {player.id: staged[player.id] for player in plan.new_players if player.id in staged}
    _update(PlayerRow, PlayerRow.pk.in_(moved.values()), group_pk=group.pk)
    players |= moved | _insert_players(group, [p for p in plan.new_players if p.id not in staged])

    ours = {"group_pk": group.pk}
    aliases = [
        ours | asdict(alias) | {"player_pk": players[player.id], "name_key": name_key(alias.name)}
        for player, alias in plan.aliases
    ]
    _insert(AliasRow, aliases)
    if plan.nights:
        blank = (NightRow.title == "", NightRow.place == "", NightRow.notes == "")
        db.session.execute(delete(NightRow).filter_by(**ours).where(*blank))
        _insert(NightRow, [ours | asdict(night) for night in plan.nights])
    if plan.takes_name:
        rules = {"rules": archive.rules.to_dict()} if archive.rules else {}
        _update(GroupRow, GroupRow.pk == group.pk, name=archive.name, **rules)


def _sweep() -> None:
    abandoned = select(GroupRow.id).where(GroupRow.staged_at < now() - ABANDONED_AFTER)
    for stage_id in db.session.scalars(abandoned).all():
        _discard(stage_id)


def _discard(stage_id: str) -> None:
    games = select(GameRow.pk).join(GroupRow).where(GroupRow.id == stage_id).limit(GAMES_A_BATCH)
    while db.session.scalar(games):
        with _giving_way():
            db.session.connection().execute(delete(GameRow).where(GameRow.pk.in_(games)))
            db.session.commit()
    db.session.execute(delete(GroupRow).filter_by(id=stage_id))
    db.session.commit()


def _insert(table: type[Base], rows: list[dict[str, Any]]) -> None:
    if rows:
        db.session.connection().execute(insert(table), rows)


def _update(table: type[Base], which: ColumnElement[bool], **columns: Any) -> None:
    db.session.connection().execute(update(table).where(which).values(columns))
