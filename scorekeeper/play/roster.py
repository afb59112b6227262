"""Turns the names called out at a table into the group's players."""

from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import select

from ..sparts.deal import TABLE_SIZES
from ..sparts.problems import Refused
from ..store.groups import Group
from ..store.models import AliasRow, PlayerRow, db
from ..store.names import name_key
from .limits import MOST_PLAYERS, clean_name


def check_table_size(players: int) -> None:
    if players not in TABLE_SIZES:
        raise Refused.because("table_size", f"Sparts needs 4, 5 or 6 players, not {players}.")


class Roster:
    """A group's players, found by name or id, through aliases too. Use it while `writing`."""

    def __init__(self, group: Group) -> None:
        self._group = group
        players = db.session.scalars(select(PlayerRow).where(PlayerRow.group_pk == group.pk))
        self._by_pk = {player.pk: player for player in players}
        self._by_name: dict[str, PlayerRow] = {}
        self._by_id: dict[str, PlayerRow] = {}
        for alias in db.session.scalars(select(AliasRow).where(AliasRow.group_pk == group.pk)):
            self._by_name[alias.name_key] = self._by_id[alias.id] = self._by_pk[alias.player_pk]
        for player in self._by_pk.values():
            self._by_name[player.name_key] = self._by_id[player.id] = player

    @property
    def pks(self) -> dict[str, int]:
        return {player.id: player.pk for player in self._by_pk.values()}

    def named(self, name: str) -> PlayerRow | None:
        return self._by_name.get(name_key(name))

    def with_id(self, player_id: str) -> PlayerRow | None:
        return self._by_id.get(player_id)

    def seat(self, names: Sequence[object]) -> list[PlayerRow]:
        """One table's players, adding whoever is new."""
        check_table_size(len(names))
        players: list[PlayerRow] = []
        for name in map(clean_name, names):
            player = self.named(name) or self._add(name)
            if player in players:
                raise Refused.because(
                    "same_name",
                    f"{player.name} has two seats. If they are two people, make the names differ,"
                    " with an initial or a nickname.",
                )
            players.append(player)
        return players

    def _add(self, name: str) -> PlayerRow:
        if len(self._by_pk) >= MOST_PLAYERS:
            message = f"A group can have {MOST_PLAYERS} players, so there is no room for {name}."
            raise Refused.because("too_many_players", message)
        player = PlayerRow(
            group_pk=self._group.pk, id=str(uuid4()), name=name, name_key=name_key(name)
        )
        db.session.add(player)
        db.session.flush()
        self._by_pk[player.pk] = self._by_name[player.name_key] = self._by_id[player.id] = player
        return player
