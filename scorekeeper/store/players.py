"""A group's players, read as plain values."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from .groups import Group
from .looks import COLOURS
from .models import AliasRow, PlayerRow, PlayerStatus, db
from .names import name_key, sort_key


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
    colour: str = COLOURS[0]
    # None means the first letter of the name.
    initial: str | None = None


def players_of(group: Group) -> list[Player]:
    aliases = defaultdict(list)
    for alias in db.session.scalars(select(AliasRow).filter_by(group_pk=group.pk).order_by("pk")):
        aliases[alias.player_pk].append(Alias(alias.id, alias.name))
    rows = db.session.scalars(select(PlayerRow).filter_by(group_pk=group.pk))
    return [
        Player(row.id, row.name, row.status, tuple(aliases[row.pk]), row.colour, row.initial)
        for row in sorted(rows, key=lambda row: sort_key(row.name))
    ]


def players_by_any_id(group: Group) -> dict[str, Player]:
    """An id from before a merge finds the player who stayed."""
    players = players_of(group)
    return {alias.id: p for p in players for alias in p.aliases} | {p.id: p for p in players}


def find_player(group: Group, player_id: str) -> Player | None:
    return players_by_any_id(group).get(player_id)


def by_any_name(players: Sequence[Player]) -> dict[str, Player]:
    """By `name_key`. An earlier name finds its player, unless someone else has that name now."""
    earlier = {name_key(alias.name): player for player in players for alias in player.aliases}
    return earlier | {name_key(player.name): player for player in players}
