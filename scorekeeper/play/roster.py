"""Turns the names called out at a table into the group's players."""

from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import delete, exists, insert, select

from ..locale import _
from ..sparts.problems import Refused
from ..sparts.words import isolated
from ..store.game import Game, Seat
from ..store.groups import Group
from ..store.looks import free_colour
from ..store.models import AliasRow, PlayerRow, SeatRow, db
from ..store.names import name_key
from .limits import MOST_PLAYERS, clean_id, clean_name


class Roster:
    """A group's players, found by name or id, through aliases too."""

    def __init__(self, group: Group) -> None:
        players = db.session.scalars(select(PlayerRow).where(PlayerRow.group_pk == group.pk))
        self.players = list(players)
        by_pk = {player.pk: player for player in self.players}
        self._by_name: dict[str, PlayerRow] = {}
        self._by_id: dict[str, PlayerRow] = {}
        # If two players have had the same name, it now means the one who had it last.
        aliases = select(AliasRow).filter_by(group_pk=group.pk).order_by(AliasRow.pk)
        for alias in db.session.scalars(aliases):
            self._by_name[alias.name_key] = self._by_id[alias.id] = by_pk[alias.player_pk]
        for player in self.players:
            self._by_name[player.name_key] = self._by_id[player.id] = player

    def named(self, name: str) -> PlayerRow | None:
        return self._by_name.get(name_key(name))

    def with_id(self, player_id: str) -> PlayerRow | None:
        return self._by_id.get(player_id)

    def find(self, name: object, id: object = None) -> PlayerRow | None:
        """By id if that is known, since they may have been renamed and their old name taken."""
        return self.with_id(str(id)) or self.named(str(name))

    def find_or_add(self, name: object, id: object = None) -> PlayerRow:
        """A newcomer is only stored once a game with their seat is. A phone makes their `id`."""
        return self.with_id(str(id)) or self.named(clean_name(name)) or self._add(name, id)

    def in_place_of(self, seat: Seat, name: object) -> PlayerRow:
        """Who is meant by a name in that seat of a form. It is not the place for renaming."""
        player, typed = self.find_or_add(name), clean_name(name)
        if player.id == seat.player_id and typed != player.name:
            message = _(
                "{typed} and {name} are the same player. Rename them on their page under Players.",
                typed=isolated(typed),
                name=isolated(player.name),
            )
            raise Refused.because("former_name", message)
        return player

    def refuse_if_full(self) -> None:
        if len(self.players) >= MOST_PLAYERS:
            message = _("A group can have {most} players.", most=MOST_PLAYERS)
            raise Refused.because("too_many_players", message)

    def _add(self, typed: object, id: object) -> PlayerRow:
        name = clean_name(typed)
        self.refuse_if_full()
        player = PlayerRow(
            id=str(uuid4()) if id is None else clean_id(id),
            name=name,
            name_key=name_key(name),
            colour=free_colour([player.colour for player in self.players]),
        )
        self.players.append(player)
        self._by_name[player.name_key] = self._by_id[player.id] = player
        return player


def seated_pks(group: Group, games: Sequence[Game]) -> dict[str, int]:
    """By id, the pks of these games' players. Those who are new to the group are stored now."""
    seats = {seat.player_id: seat for game in games for seat in game.seats}
    known = select(PlayerRow.id, PlayerRow.pk).where(PlayerRow.id.in_(seats))
    pks = dict(db.session.execute(known.filter_by(group_pk=group.pk)).all())
    for id, seat in seats.items():
        if id not in pks:
            row = {"name": seat.name, "name_key": name_key(seat.name), "colour": seat.colour}
            added = insert(PlayerRow).values(group_pk=group.pk, id=id, **row)
            pks[id] = db.session.scalars(added.returning(PlayerRow.pk)).one()
    return pks


def forget_if_unused(group: Group, player_ids: Sequence[str]) -> None:
    """A mistyped name should not stay in the picker once its seat is put right."""
    db.session.execute(
        delete(PlayerRow).where(
            PlayerRow.group_pk == group.pk,
            PlayerRow.id.in_(player_ids),
            ~exists().where(SeatRow.player_pk == PlayerRow.pk),
            ~exists().where(AliasRow.player_pk == PlayerRow.pk),
        )
    )
