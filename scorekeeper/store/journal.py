"""The journal's rows: every entry that a phone has sent, and what came of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from sqlalchemy import bindparam, func, select, update

from .game import Game
from .groups import Group
from .models import EntryRow, EntryState, db
from .saving import insert_rows

OPEN: tuple[EntryState, ...] = ("waiting", "disputed")
NOT_APPLIED: tuple[EntryState, ...] = (*OPEN, "set_aside")
IDS_PER_QUERY = 500
MOST_HEADS = 12


@dataclass
class Entry:
    """One thing that someone did, in `body`, which never changes, and how far it has got."""

    id: str
    sent_for: str
    """The id that the phone gave the game."""
    game_id: str
    """The same, unless that game turned out to be one that had been started already."""
    device: str = ""
    body: dict[str, Any] = field(default_factory=dict)
    """Empty if the entry was decided and then came here in a backup."""
    state: EntryState = "waiting"
    reason: str | None = None
    """Why it waits or is disputed. play/journal/disputes.py lists the reasons."""
    rest: dict[str, Any] = field(default_factory=dict)
    """Fields that take the place of the body's, once part of it has been decided."""
    facts: dict[str, Any] = field(default_factory=dict)
    """What a person needs to settle it: `usable`, `by` and `theirs`."""

    @property
    def is_open(self) -> bool:
        return self.state in OPEN

    @property
    def games(self) -> list[str]:
        """The id of its game, and then of any other that stands in the way of its start."""
        return [self.game_id, *([self.facts["theirs"]["game"]] if self.reason == "playing" else [])]


_OF_GROUP = EntryRow.group_pk == bindparam("group")
_ENTRIES = (
    select(*(getattr(EntryRow, each.name) for each in fields(Entry)))
    .where(_OF_GROUP)
    .order_by(EntryRow.pk)
)
_WITH_IDS = _ENTRIES.where(EntryRow.id.in_(bindparam("ids", expanding=True))).order_by(None)
_OPEN = _ENTRIES.where(EntryRow.state.in_(OPEN))
_APPLIED = (
    select(EntryRow.game_id, EntryRow.sent_for, EntryRow.id)
    .where(_OF_GROUP, EntryRow.game_id.in_(bindparam("ids", expanding=True)))
    .where(EntryRow.state.not_in(NOT_APPLIED))
    .order_by(EntryRow.game_id, EntryRow.pk)
)
_LAST_OF_EACH_DEVICE = (
    select(func.max(EntryRow.pk))
    .where(_OF_GROUP, EntryRow.game_id == bindparam("game"), EntryRow.state != "waiting")
    .group_by(EntryRow.device)
)
_HEADS = (
    select(EntryRow.id)
    .where(EntryRow.pk.in_(_LAST_OF_EACH_DEVICE))
    .order_by(EntryRow.pk.desc())
    .limit(MOST_HEADS)
)
_UPDATE = update(EntryRow).where(_OF_GROUP, EntryRow.id == bindparam("entry"))


def entries_with_ids(group: Group, ids: Collection[str]) -> dict[str, Entry]:
    wanted = list(ids)
    return {
        entry.id: entry
        for start in range(0, len(wanted), IDS_PER_QUERY)
        for entry in _load(_WITH_IDS, group, ids=wanted[start : start + IDS_PER_QUERY])
    }


def open_entries(group: Group) -> list[Entry]:
    """In order of arrival, as are the other lists."""
    return _load(_OPEN, group)


def entries_not_applied(group: Group) -> list[Entry]:
    return _load(_ENTRIES.where(EntryRow.state.in_(NOT_APPLIED)), group)


def applied_ids(group: Group, games: Sequence[Game]) -> dict[str, dict[str, list[str]]]:
    """By game id, and then by the id that they were sent for."""
    found: dict[str, dict[str, list[str]]] = {game.id: {} for game in games}
    rows = db.session.connection().execute(_APPLIED, {"group": group.pk, "ids": list(found)})
    for game_id, sent_for, id in rows.all():
        found[game_id].setdefault(sent_for, []).append(id)
    return found


def entries_with(group: Group, **columns: str) -> list[Entry]:
    return _load(_ENTRIES.filter_by(**columns), group)


def heads_of(group: Group, game_id: str) -> list[str]:
    """The id of each device's last decided entry. Whoever has seen the game builds on these."""
    return list(db.session.connection().scalars(_HEADS, {"group": group.pk, "game": game_id}))


def insert_entries(group_pk: int, entries: Sequence[Entry]) -> None:
    insert_rows(EntryRow, [{"group_pk": group_pk} | vars(entry) for entry in entries])


def update_entries(group: Group, entries: Sequence[Entry]) -> None:
    changing = ("game_id", "state", "reason", "rest", "facts")
    rows = [{"group": group.pk, "entry": e.id} | {n: vars(e)[n] for n in changing} for e in entries]
    if rows:
        db.session.connection().execute(_UPDATE, rows)


def _load(query: Any, group: Group, **arguments: object) -> list[Entry]:
    rows = db.session.connection().execute(query, {"group": group.pk, **arguments})
    return [Entry(*row) for row in rows.all()]
