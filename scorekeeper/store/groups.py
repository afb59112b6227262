"""Groups, read as plain values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from secrets import compare_digest
from typing import Any, Literal

from sqlalchemy import Executable, Row, bindparam, or_, select

from ..sparts.rules import Rules
from .models import GroupRow, db

Link = Literal["organiser", "score", "watch"]
# The strongest first. Each can do all that the next one can.
LINKS: tuple[Link, ...] = ("organiser", "score", "watch")

# What a key or an id can look like. Other text is not looked up: a NUL would fail on PostgreSQL.
_TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Group:
    pk: int
    id: str
    name: str
    score_key: str
    watch_key: str
    revision: int
    chosen_rules: Rules | None
    organiser_key: str
    organisers: Mapping[str, str | None] = field(default_factory=dict, compare=False)
    """For each device that holds the organiser's key, the player that it says it is."""

    @property
    def rules(self) -> Rules:
        return self.chosen_rules or Rules()

    def key_of(self, link: Link) -> str:
        keys = {"organiser": self.organiser_key, "score": self.score_key, "watch": self.watch_key}
        return keys[link]

    def link_of(self, key: str) -> Link | None:
        for link in LINKS:
            if compare_digest(key.encode(), self.key_of(link).encode()):
                return link
        return None


_GROUPS = select(GroupRow.__table__).where(GroupRow.staging_for.is_(None)).order_by(GroupRow.pk)
# Built once: every request runs one of these.
_BY_ID = _GROUPS.where(GroupRow.id == bindparam("token"))
_KEYS = (GroupRow.organiser_key, GroupRow.score_key, GroupRow.watch_key)
_BY_KEY = _GROUPS.where(or_(*(key == bindparam("token") for key in _KEYS)))


def _group(row: Row[Any]) -> Group:
    rules = Rules(**row.rules) if row.rules else None
    return Group(
        row.pk,
        row.id,
        row.name,
        row.score_key,
        row.watch_key,
        row.revision,
        rules,
        row.organiser_key,
        row.organisers or {},
    )


def all_groups() -> list[Group]:
    return [_group(row) for row in db.session.connection().execute(_GROUPS)]


def group_with_id(group_id: str) -> Group | None:
    return _find(_BY_ID, group_id)


def group_with_key(key: str) -> Group | None:
    return _find(_BY_KEY, key)


def _find(query: Executable, token: str) -> Group | None:
    if not _TOKEN.fullmatch(token):
        return None
    row = db.session.connection().execute(query, {"token": token}).first()
    return _group(row) if row else None
