"""Turns the names called out at a table into the group's players."""

from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import delete, exists, select, update

from ..sparts.problems import Refused
from ..sparts.words import isolated
from ..store.game import Seat
from ..store.groups import Group
from ..store.looks import free_colour
from ..store.models import AliasRow, GameRow, GroupRow, PlayerRow, SeatRow, db
from ..store.names import name_key
from .game_checks import check_game_size, checked_seats
from .limits import MOST_PLAYERS, clean_name


class Roster:
    """A group's players, found by name or id, through aliases too. Use it while `writing`."""

    def __init__(self, group: Group) -> None:
        self._group = group
        players = db.session.scalars(select(PlayerRow).where(PlayerRow.group_pk == group.pk))
        self._by_pk = {player.pk: player for player in players}
        self._by_name: dict[str, PlayerRow] = {}
        self._by_id: dict[str, PlayerRow] = {}
        # If two players have had the same name, it now means the one who had it last.
        aliases = select(AliasRow).filter_by(group_pk=group.pk).order_by(AliasRow.pk)
        for alias in db.session.scalars(aliases):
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

    def player(self, player_id: str) -> PlayerRow:
        """Like `with_id`, for the id of someone who has a seat and so must exist."""
        return self._by_id[player_id]

    def find_or_add(self, name: object) -> PlayerRow:
        cleaned = clean_name(name)
        return self.named(cleaned) or self._add(cleaned)

    def seats(self, names: Sequence[object]) -> tuple[Seat, ...]:
        """The seats of a new game, adding whoever is new to the group."""
        check_game_size(len(names))
        return checked_seats([self.find_or_add(name) for name in names])

    def in_place_of(self, player_id: str, name: object) -> PlayerRow:
        """Who is meant by a name typed over a player's. "Kim" over "kim" mends the spelling."""
        player, typed = self.player(player_id), clean_name(name)
        meant = self.find_or_add(typed)
        if meant is player and typed != player.name:
            if name_key(typed) != player.name_key:
                raise Refused.because(
                    "former_name",
                    f"{isolated(typed)} is a former name of {isolated(player.name)}. To go back to"
                    " it, rename them on their page under Players.",
                )
            player.name = typed
            db.session.flush()
            self.touch_games(player)
        return meant

    def forget_if_unused(self, player_ids: Sequence[str]) -> None:
        """A mistyped name should not stay in the picker once its seat is put right."""
        db.session.execute(
            delete(PlayerRow).where(
                PlayerRow.pk.in_([self.player(id).pk for id in player_ids]),
                ~exists().where(SeatRow.player_pk == PlayerRow.pk),
                ~exists().where(AliasRow.player_pk == PlayerRow.pk),
            )
        )

    def touch_games(self, player: PlayerRow) -> None:
        """Caches and phones go by a game's revision, so all of their games need a new one."""
        revision = select(GroupRow.revision).filter_by(pk=self._group.pk).scalar_subquery()
        theirs = GameRow.pk.in_(select(SeatRow.game_pk).filter_by(player_pk=player.pk))
        db.session.connection().execute(update(GameRow).where(theirs).values(revision=revision))

    def _add(self, name: str) -> PlayerRow:
        if len(self._by_pk) >= MOST_PLAYERS:
            message = f"A group can have {MOST_PLAYERS} players, so {isolated(name)} cannot join."
            raise Refused.because("too_many_players", message)
        player = PlayerRow(
            group_pk=self._group.pk,
            id=str(uuid4()),
            name=name,
            name_key=name_key(name),
            colour=free_colour([player.colour for player in self._by_pk.values()]),
        )
        db.session.add(player)
        db.session.flush()
        self._by_pk[player.pk] = self._by_name[player.name_key] = self._by_id[player.id] = player
        return player
