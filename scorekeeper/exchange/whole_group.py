"""Reads a whole group as it was at one moment, without holding up its tables.

A long read inside one transaction would block every save on SQLite. So the group is read freely,
and whatever changed meanwhile is read again, until its revision is the same before and after.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, select

from ..locale import _
from ..play.transaction import writing
from ..store.game import Game
from ..store.games import OLDEST_FIRST, NotFound, games_with_pks
from ..store.groups import Group, group_with_id
from ..store.journal import Entry, entries_not_applied
from ..store.models import GameRow, db
from ..store.nights import NightNotes, nights_of
from ..store.players import Player, players_of
from ..store.seasons import Season, seasons_of

TRIES_WITHOUT_THE_LOCK = 4


@dataclass(frozen=True)
class WholeGroup:
    group: Group
    players: list[Player]
    nights: list[NightNotes]
    seasons: list[Season]
    entries: list[Entry]
    """Those that were not carried out."""
    games: list[bytes]
    """Oldest first, each as `render` made it."""


def read_whole_group(
    group: Group, render: Callable[[Sequence[Game]], list[bytes]], *which: ColumnElement[bool]
) -> WholeGroup:
    """`render` is given a batch of games, and makes something smaller of each, to keep."""
    rendered: dict[tuple[int, int], bytes] = {}
    stamps = select(GameRow.pk, GameRow.revision).where(GameRow.group_pk == group.pk, *which)

    def read() -> WholeGroup | None:
        before = group_with_id(group.id)
        if before is None:
            raise NotFound(_("This group has been deleted."))
        wanted = [
            (pk, revision) for pk, revision in db.session.execute(stamps.order_by(*OLDEST_FIRST))
        ]
        for batch in games_with_pks(group, [s[0] for s in wanted if s not in rendered]):
            made = render(batch)
            # A game takes several queries, so one that changed between them may be half old.
            its_stamps = stamps.where(GameRow.pk.in_([game.pk for game in batch]))
            unchanged = {tuple(row) for row in db.session.execute(its_stamps).all()}
            for game, small in zip(batch, made, strict=True):
                if (game.pk, game.revision) in unchanged:
                    rendered[game.pk, game.revision] = small
        db.session.expire_all()
        rest = players_of(group), nights_of(group), seasons_of(group), entries_not_applied(group)
        if group_with_id(group.id) != before:
            return None
        return WholeGroup(before, *rest, [rendered[stamp] for stamp in wanted])

    for _try in range(TRIES_WITHOUT_THE_LOCK):
        if whole := read():
            return whole
    # The group is very busy. Little is left to read by now, so the lock is held only briefly.
    with writing(group):
        whole = read()
        db.session.rollback()
    assert whole
    return whole
