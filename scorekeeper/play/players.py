"""Renaming, retiring and merging players."""

from typing import get_args

from sqlalchemy import Select, delete, select, update

from ..sparts.problems import Refused
from ..store.games import OLDEST_FIRST, NotFound
from ..store.groups import Group
from ..store.models import AliasRow, GameRow, PlayerRow, PlayerStatus, SeatRow, db
from ..store.names import name_key
from .limits import clean_name
from .roster import Roster
from .transaction import writing


def edit_player(group: Group, player_id: str, *, name: object, status: PlayerStatus) -> None:
    """Old games follow a new name. Guests and the retired leave the picker and the leaderboard."""
    cleaned = clean_name(name)
    if status not in get_args(PlayerStatus):
        raise Refused.because("bad_status", "A player is a regular, a guest or retired.")
    with writing(group) as revision:
        roster = Roster(group)
        player, namesake = _found(roster, player_id), roster.named(cleaned)
        # A name that is only an alias is free to take: a player's own name is matched first.
        if namesake and namesake is not player and namesake.name_key == name_key(cleaned):
            message = (
                f"{namesake.name} is another player’s name. If they are one person, merge them."
            )
            raise Refused.because("same_name", message)
        if cleaned != player.name:
            _touch_games(player, revision)
        player.name, player.name_key, player.status = cleaned, name_key(cleaned), status


def merge_players(group: Group, duplicate_id: str, *, into: str) -> None:
    """Give one player's games to another. The duplicate's name and id stay, as an alias."""
    with writing(group) as revision:
        roster = Roster(group)
        duplicate, kept = _found(roster, duplicate_id), _found(roster, into)
        if duplicate is kept:
            if duplicate_id == into:
                raise Refused.because("same_player", "A player cannot be merged with themselves.")
            return  # Merged already, by a double tap or another phone.
        _refuse_if_they_met(duplicate, kept)
        _touch_games(duplicate, revision)
        for table in (SeatRow, AliasRow):
            theirs = update(table).filter_by(player_pk=duplicate.pk)
            db.session.execute(theirs.values(player_pk=kept.pk))
        db.session.add(
            AliasRow(
                group_pk=group.pk,
                player_pk=kept.pk,
                id=duplicate.id,
                name=duplicate.name,
                name_key=duplicate.name_key,
            )
        )
        db.session.execute(delete(PlayerRow).filter_by(pk=duplicate.pk))


def _found(roster: Roster, player_id: str) -> PlayerRow:
    player = roster.with_id(player_id)
    if player is None:
        raise NotFound("This group has no such player.")
    return player


def _games_of(player: PlayerRow) -> Select[int]:
    return select(SeatRow.game_pk).filter_by(player_pk=player.pk)


def _touch_games(player: PlayerRow, revision: int) -> None:
    """So that open phones, which poll a game's revision, show the new name."""
    theirs = update(GameRow).where(GameRow.pk.in_(_games_of(player)))
    db.session.connection().execute(theirs.values(revision=revision))


def _refuse_if_they_met(one: PlayerRow, other: PlayerRow) -> None:
    together = select(GameRow).where(
        GameRow.pk.in_(_games_of(one)), GameRow.pk.in_(_games_of(other))
    )
    if game := db.session.scalar(together.order_by(*OLDEST_FIRST).limit(1)):
        day = game.played_on
        raise Refused.because(
            "sat_together",
            f"{one.name} and {other.name} both sat in a game on {day.day} {day:%B %Y}"
            f"{' (now in the bin)' if game.binned_at else ''}, so they cannot be one person."
            " If a seat has the wrong name, fix that game first.",
        )
