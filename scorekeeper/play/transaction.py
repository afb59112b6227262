"""Every write goes through here: it holds the group's lock, and happens whole or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from sqlalchemy import BigInteger, bindparam, case, update

from ..store.engine import turn_to_write
from ..store.game import Game
from ..store.games import NotFound, load_game
from ..store.groups import Group
from ..store.models import GameRow, GroupRow, db
from ..store.versions import clock_reading
from . import receipts
from .changes import record_length

_NOW = bindparam("now", type_=BigInteger)
_RAISE_REVISION = (
    update(GroupRow)
    .where(GroupRow.pk == bindparam("group_pk"))
    .values(revision=case((GroupRow.revision < _NOW, _NOW), else_=GroupRow.revision + 1))
    .returning(GroupRow.revision)
)
_UPDATE_GAME = update(GameRow).where(GameRow.pk == bindparam("game_pk"))


class Stale(Exception):
    """The writer had not seen the latest change. Carries the game as it is now."""

    def __init__(self, code: str, message: str, game: Game) -> None:
        super().__init__(message)
        self.code = code
        self.game = game


@contextmanager
def writing(group: Group, *, preparing: bool = False) -> Iterator[int]:
    """Commit the block, or nothing if it raises. Gives the group's new revision.

    Raising the revision comes first because it is the lock: SQLite's write lock, or PostgreSQL's
    on the group's row. Whatever the block reads then stays true until it commits.

    The request's receipt commits with the block, unless the block is only `preparing` a later one.
    """
    with turn_to_write():
        try:
            arguments = {"group_pk": group.pk, "now": clock_reading()}
            revision = db.session.connection().scalar(_RAISE_REVISION, arguments)
            if revision is None:
                raise NotFound("This group has been deleted.")
            if not preparing:
                receipts.record()
            db.session.expire_all()
            yield revision
            db.session.commit()
        except BaseException:
            db.session.rollback()
            raise


def edit_game(
    group: Group, game_id: str, edit: Callable[[Game], object], *, preview: bool = False
) -> Game:
    """Apply `edit` to the game's rows and give the changed game. A preview is rolled back."""
    with writing(group) as revision:
        before = load_game(group, game_id)
        edit(before)
        after = load_game(group, game_id)
        if preview or after == before:
            db.session.rollback()
            return after
        update_game(after, revision=revision, finished=after.finished)
        record_length(group, before, after)
    return replace(after, revision=revision)


def update_game(game: Game, **columns: Any) -> None:
    db.session.connection().execute(_UPDATE_GAME, {"game_pk": game.pk, **columns})


def update_group(group: Group, **columns: Any) -> None:
    db.session.execute(update(GroupRow).where(GroupRow.pk == group.pk).values(columns))
