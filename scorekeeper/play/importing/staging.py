"""Writes an import without holding up a table: in short batches to a hidden group, then moved.

The hidden group belongs to the real one, and no link or look-up finds it. If the process dies,
nothing else is left behind, and a later import deletes it.
"""

import shutil
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

from sqlalchemy import delete, select, text, update
from sqlalchemy.exc import DBAPIError, OperationalError

from ...locale import _
from ...store.authors import Author
from ...store.game import Game
from ...store.games import NotFound
from ...store.groups import Group
from ...store.journal import Entry, insert_entries
from ...store.models import GameRow, GroupRow, LogRow, db, now
from ...store.saving import insert_games, insert_rows
from ..transaction import writing
from .plan import Plan
from .reveal import insert_players, reveal, reveal_journal
from .undoing import keep_record
from .uploads import Upload

GAMES_A_BATCH = 200
ABANDONED_AFTER = timedelta(hours=1)
# SQLite makes a waiting writer sleep between tries, each time for less than this many seconds.
LONGEST_PAUSE = 0.11
# On disk, with their indexes and the journal that is needed to move or delete them.
BYTES_A_GAME, BYTES_A_ROUND, BYTES_TO_SPARE = 1_500, 400, 250_000

_FREE_INSIDE = text(
    "SELECT freelist_count * page_size FROM pragma_freelist_count(), pragma_page_size()"
)
# Hidden groups that this process failed to delete, and need not wait an hour to try again.
_left_behind: set[str] = set()


class _NoRoom(sqlite3.OperationalError):
    """Raised as if a write had found the disk full, so that it gets the same answer."""

    sqlite_errorcode = sqlite3.SQLITE_FULL


def carry_out(plan: Plan, upload: Upload) -> None:
    """All or nothing. Afterwards the plan says what was done, whatever was written meanwhile."""
    _sweep()
    if not plan.changes_anything:
        return
    _check_room(plan.games)
    stage = _open_stage(plan.group)
    try:
        with _batch(stage):
            seated = {seat.player_id for game in plan.games for seat in game.seats}
            players = insert_players(stage, [p for p in plan.archive.players if p.id in seated])
        games: dict[str, int] = {}
        for start in range(0, len(plan.games), GAMES_A_BATCH):
            with _batch(stage):
                some = plan.games[start : start + GAMES_A_BATCH]
                games |= _insert_games(stage, plan, some, players)
        plan.catch_up()  # This leaves little to look at under the lock.
        with writing(plan.group) as revision:
            _touch(stage)
            plan.catch_up()
            if plan.changes_anything:  # A second tap finds that the first has done it all.
                results = reveal(plan, upload.id, revision, games, players)
                reveal_journal(plan, stage, revision)
                keep_record(plan.group, upload, plan.report(), results)
    finally:
        db.session.rollback()
        _discard(stage.id)


def _check_room(games: Sequence[Game]) -> None:
    """SQLite needs free space even to delete, and its file never shrinks. So refuse in advance."""
    if db.engine.name == "sqlite" and (file := db.engine.url.database):
        free = shutil.disk_usage(Path(file).parent).free
        needed = sum(BYTES_A_GAME + BYTES_A_ROUND * len(game.rounds) for game in games)
        if free < BYTES_TO_SPARE + max(needed - db.session.scalar(_FREE_INSIDE), 0):
            raise OperationalError(None, None, _NoRoom("This import would fill the disk"))


def _open_stage(group: Group) -> Group:
    id = str(uuid4())
    keys = dict.fromkeys(("id", "score_key", "watch_key", "organiser_key"), id)
    row = GroupRow(name="", staging_for=group.pk, staged_at=now(), **keys)
    with writing(group, preparing=True):
        db.session.add(row)
    return Group(row.pk, id, "", id, id, 0, None, id)


@contextmanager
def _batch(stage: Group) -> Iterator[None]:
    with _giving_way(), writing(stage, preparing=True):
        _touch(stage)
        yield


@contextmanager
def _giving_way() -> Iterator[None]:
    """SQLite has no queue for its lock. Pausing lets another process's save take its turn."""
    began = time.monotonic()
    yield
    if db.engine.name == "sqlite":
        time.sleep(min(time.monotonic() - began, LONGEST_PAUSE))


def _touch(stage: Group) -> None:
    """Show that the import is alive. It goes by id, as a pk may have passed to a new group."""
    touch = update(GroupRow).filter_by(id=stage.id).values(staged_at=now()).returning(GroupRow.pk)
    if db.session.scalar(touch) is None:
        raise NotFound(_("This group has been deleted."))


def _insert_games(
    stage: Group, plan: Plan, games: Sequence[Game], players: Mapping[str, int]
) -> dict[str, int]:
    # The game that one follows may be here under another id.
    games = [replace(g, follows=plan.id_here.get(g.follows or "", g.follows)) for g in games]
    games = [replace(g, binned_by=_as_known_here(plan, g.binned_by)) for g in games]
    pks = dict(zip((g.id for g in games), insert_games(stage.pk, 0, games, players), strict=True))
    lines = [
        {"game_pk": pk, "number": number, **vars(line), "author": _as_known_here(plan, line.author)}
        for id, pk in pks.items()
        for number, line in enumerate(plan.archive.logs.get(id, ()), 1)
    ]
    insert_rows(LogRow, lines)
    applied = [
        Entry(id, sent_for, game.id, state="applied")
        for game in games
        for sent_for, ids in plan.archive.applied.get(game.id, {}).items()
        for id in ids
    ]
    insert_entries(stage.pk, applied)
    return pks


def _as_known_here(plan: Plan, author: Author | None) -> Author | None:
    """The file's player may be here under another id."""
    if author and (known := plan.known_players.get(author.player_id or "")):
        return replace(author, player_id=known.id)
    return author


def _sweep() -> None:
    abandoned = select(GroupRow.id).where(GroupRow.staged_at < now() - ABANDONED_AFTER)
    for stage_id in {*db.session.scalars(abandoned), *_left_behind}:
        _discard(stage_id)


def _discard(stage_id: str) -> None:
    """This never raises, or a failure to tidy up would be taken for a failed import."""
    _left_behind.add(stage_id)
    games = select(GameRow.pk).join(GroupRow).where(GroupRow.id == stage_id)
    # On a full disk, a small deletion may find room for its journal where a large one does not.
    for at_once in (GAMES_A_BATCH, 10, 1):
        with suppress(DBAPIError):
            while pks := db.session.scalars(games.limit(at_once)).all():
                with _giving_way():
                    db.session.connection().execute(delete(GameRow).where(GameRow.pk.in_(pks)))
                    db.session.commit()
            db.session.execute(delete(GroupRow).filter_by(id=stage_id))
            db.session.commit()
            _left_behind.discard(stage_id)
            return
        db.session.rollback()
