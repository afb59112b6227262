"""A group's players, read as plain values."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import select

from .groups import Group
from .models import AliasRow, PlayerRow, PlayerStatus, db


@dataclass(frozen=True, slots=True)
class Alias:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    status: PlayerStatus = "regular"
    aliases: tuple[Alias, ...] = ()


def players_of(group: Group) -> list[Player]:
    aliases = defaultdict(list)
    for alias in db.session.scalars(select(AliasRow).filter_by(group_pk=group.pk).order_by("pk")):
        aliases[alias.player_pk].append(Alias(alias.id, alias.name))
    rows = db.session.scalars(select(PlayerRow).filter_by(group_pk=group.pk).order_by("name_key"))
    return [Player(row.id, row.name, row.status, tuple(aliases[row.pk])) for row in rows]
