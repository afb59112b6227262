"""Every write goes through here: it holds the group's lock, and happens whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import BigInteger, bindparam, case, update

from ..locale import _
from ..store.engine import turn_to_write
from ..store.game import Game
from ..store.games import NotFound
from ..store.groups import Group
from ..store.models import GroupRow, db
from ..store.saving import replace_seats, save_difference
from ..store.versions import clock_reading
from . import receipts
from .changes import record_game_change
from .roster import forget_if_unused, seated_pks

_NOW = bindparam("now", type_=BigInteger)
_RAISE_REVISION = (
    update(GroupRow)
    .where(GroupRow.pk == bindparam("group_pk"))
    .values(revision=case((GroupRow.revision < _NOW, _NOW), else_=GroupRow.revision + 1))
    .returning(GroupRow.revision)
)


class Stale(Exception):
    """The writer had not seen the latest change. Carries the game as it is now."""

    def __init__(self, code: str, message: str, game: Game) -> None:
        super().__init__(message)
        self.code = code
        self.game = game


def refuse_if_changed(game: Game, revision_seen: int | None) -> None:
    if game.revision != revision_seen:
        raise Stale("stale_version", _("The game was changed meanwhile. Look again."), game)


@contextmanager
def writing(group: Group, *, preparing: bool = False) -> Iterator[int]:
    """Commit the block, or nothing if it raises. Gives the group's new revision.

    Raising the revision comes first because it is the lock: SQLite's write lock, or PostgreSQL's
    on the group's row. Whatever the block reads then stays true until it commits.

    The request's receipt commits with the block, unless the block is only `preparing` a later one.
    A block inside another for the same group is part of the outer one, so writes can be combined.
    """
    revisions = db.session.info.setdefault("revisions", {})
    if group.pk in revisions:
        yield revisions[group.pk]
        return
    with turn_to_write():
        try:
            arguments = {"group_pk": group.pk, "now": clock_reading()}
            revision = db.session.connection().scalar(_RAISE_REVISION, arguments)
            if revision is None:
                raise NotFound(_("This group has been deleted."))
            if not preparing:
                receipts.record()
            db.session.expire_all()
            revisions[group.pk] = revision
            yield revision
            db.session.commit()
        except BaseException:
            db.session.rollback()
            raise
        finally:
            revisions.pop(group.pk, None)


def save_game(group: Group, revision: int, before: Game, after: Game) -> None:
    """Call it while `writing`. A player joins the group with their first seat."""
    if (after.lineup, after.final_totals) != (before.lineup, before.final_totals):
        replace_seats(after, seated_pks(group, [after]))
        forget_if_unused(group, [seat.player_id for seat in before.seats])
    if before.binned_at != after.binned_at:
        record_game_change(group, "game_binned" if after.binned_at else "game_restored", after)
    save_difference(before, after, revision)
