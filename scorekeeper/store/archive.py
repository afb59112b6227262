"""Everything that a group owns, as plain values: what an export reads and an import brings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, select

from ..sparts.rules import Rules
from .game import Game
from .games import GAMES_PER_QUERY, OLDEST_FIRST, load_games
from .groups import Group
from .models import Change, GameRow, LogRow, NightRow, db
from .players import Player


@dataclass(frozen=True, slots=True)
class NightNotes:
    played_on: date
    title: str
    place: str
    notes: str


@dataclass(frozen=True, slots=True)
class Entry:
    """One entry of a game's log. store/log.py says what `before` and `after` hold."""

    at: datetime
    change: Change
    round_number: int | None
    before: dict[str, Any] | None
    after: dict[str, Any] | None
    reverts: int | None = None
    """The number of the entry that this one undid."""


@dataclass(frozen=True, kw_only=True)
class Archive:
    """What a file holds, once `play.importing` has checked it. Only a backup has a name."""

    players: Sequence[Player]
    games: Sequence[Game]
    name: str | None = None
    rules: Rules | None = None
    nights: Sequence[NightNotes] = ()
    logs: Mapping[str, Sequence[Entry]] = field(default_factory=dict)
    """By game id, oldest entry first."""
    made_up_ids: frozenset[str] = frozenset()
    """The ids given to games that had none in the file."""
    warnings: Sequence[str] = ()


def nights_of(group: Group) -> list[NightNotes]:
    """Those that something was written about."""
    words = (NightRow.title, NightRow.place, NightRow.notes)
    query = select(NightRow.played_on, *words).filter_by(group_pk=group.pk).order_by("played_on")
    nights = (NightNotes(*row) for row in db.session.execute(query).all())
    return [night for night in nights if night.title or night.place or night.notes]


def games_in_batches(group: Group, *conditions: ColumnElement[bool]) -> Iterator[list[Game]]:
    """Like `load_games`, oldest first, but never holding a whole history in memory."""
    query = select(GameRow.pk).where(GameRow.group_pk == group.pk, *conditions)
    return games_with_pks(group, db.session.scalars(query.order_by(*OLDEST_FIRST)).all())


def games_with_pks(
    group: Group, pks: Sequence[int], *conditions: ColumnElement[bool]
) -> Iterator[list[Game]]:
    for start in range(0, len(pks), GAMES_PER_QUERY):
        yield load_games(group, GameRow.pk.in_(pks[start : start + GAMES_PER_QUERY]), *conditions)


def logs_of(games: Sequence[Game]) -> dict[int, list[Entry]]:
    """By game pk, oldest entry first."""
    query = select(LogRow.__table__).where(LogRow.game_pk.in_([game.pk for game in games]))
    logs = defaultdict(list)
    for row in db.session.execute(query.order_by(LogRow.game_pk, LogRow.number)).all():
        entry = Entry(row.at, row.change, row.round_number, row.before, row.after, row.reverts)
        logs[row.game_pk].append(entry)
    return logs
