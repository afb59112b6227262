"""Turns the names called out at a table into the group's players."""

from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import delete, exists, insert, select, update

from ..sparts.problems import Refused
from ..sparts.words import isolated
from ..store.game import Game, Seat
from ..store.groups import Group
from ..store.looks import free_colour
from ..store.models import AliasRow, GameRow, GroupRow, PlayerRow, SeatRow, db
from ..store.names import name_key
from .game_checks import check_game_size, checked_seats
from .limits import MOST_PLAYERS, clean_id, clean_name


class Roster:
    """A group's players, found by name or id, through aliases too."""

    def __init__(self, group: Group) -> None:
        self._group = group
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

    def player(self, player_id: str) -> PlayerRow:
        """Like `with_id`, for the id of someone who has a seat and so must exist."""
        return self._by_id[player_id]

    def find(self, name: object, id: object = None) -> PlayerRow | None:
        """By id if that is known, since they may have been renamed and their old name taken."""
        return self.with_id(str(id)) or self.named(str(name))

    def find_or_add(self, name: object, id: object = None) -> PlayerRow:
        """A newcomer is only stored once a game with their seat is. A phone makes their `id`."""
        return self.with_id(str(id)) or self.named(clean_name(name)) or self._add(name, id)

    def seats(self, names: Sequence[object]) -> tuple[Seat, ...]:
        """The seats of a new game, adding whoever is new to the group."""
        check_game_size(len(names))
        return checked_seats([self.find_or_add(name) for name in names])

    def in_place_of(self, player_id: str, name: object) -> PlayerRow:
        """Who is meant by a name typed over a player's. "Kim" over "kim" mends the spelling."""
        player, typed = self.player(player_id), clean_name(name)
        meant = self.find_or_add(typed)
        if meant is not player or typed == player.name:
            return meant
        if name_key(typed) != player.name_key:
            raise Refused.because(
                "former_name",
                f"{isolated(typed)} is a former name of {isolated(player.name)}. To go back to"
                " it, rename them on their page under Players.",
            )
        return PlayerRow(id=player.id, name=typed, colour=player.colour, initial=player.initial)

    def touch_games(self, player: PlayerRow) -> None:
        """Caches and phones go by a game's revision, so all of their games need a new one."""
        revision = select(GroupRow.revision).filter_by(pk=self._group.pk).scalar_subquery()
        theirs = GameRow.pk.in_(select(SeatRow.game_pk).filter_by(player_pk=player.pk))
        db.session.connection().execute(update(GameRow).where(theirs).values(revision=revision))

    def _add(self, typed: object, id: object) -> PlayerRow:
        name = clean_name(typed)
        if len(self.players) >= MOST_PLAYERS:
            message = f"A group can have {MOST_PLAYERS} players, so {isolated(name)} cannot join."
            raise Refused.because("too_many_players", message)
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


def mend_spellings(group: Group, before: Game, after: Game) -> None:
    """A name that was typed again with other capitals changes in all of that player's games."""
    names = {seat.player_id: seat.name for seat in before.seats}
    for seat in after.seats:
        if names.get(seat.player_id, seat.name) != seat.name:
            roster = Roster(group)
            roster.touch_games(player := roster.player(seat.player_id))
            player.name = seat.name
            db.session.flush()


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
