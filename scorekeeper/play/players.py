"""Editing, merging and deleting players."""

from collections.abc import Mapping
from typing import Any, get_args
from uuid import uuid4

from sqlalchemy import Select, delete, exists, func, select, update

from ..sparts.problems import Refused
from ..sparts.words import isolated, listed, long_date
from ..store.games import OLDEST_FIRST, NotFound
from ..store.groups import Group
from ..store.models import AliasRow, GameRow, PlayerRow, PlayerStatus, SeatRow, db
from ..store.names import name_key
from .edits import Edit
from .limits import MOST_ALIASES, clean_colour, clean_initial, clean_name
from .roster import Roster
from .transaction import writing


def edit_player(
    group: Group, player_id: str, *, shown: Mapping[str, Any] | None = None, **sent: object
) -> None:
    """Change any of `name`, `colour`, `initial` and `status`. `shown` is as in `Edit`."""
    with writing(group):
        roster = Roster(group)
        player = _found(roster, player_id)
        stored = {name: getattr(player, name) for name in ("name", "colour", "initial", "status")}
        new = Edit(sent, shown).applied_to(stored)
        if new["status"] not in get_args(PlayerStatus):
            raise Refused.because("bad_status", "A player is a regular, a guest or retired.")
        name, colour = clean_name(new["name"]), clean_colour(new["colour"])
        initial = clean_initial(new["initial"])
        if (name, colour, initial) != (player.name, player.colour, player.initial):
            roster.touch_games(player)
        if name_key(name) != player.name_key:
            _refuse_if_taken(roster, name)
            _keep_old_name(player)
        player.name, player.name_key = name, name_key(name)
        player.colour, player.initial, player.status = colour, initial, new["status"]


def merge_players(
    group: Group, duplicate_id: str, *, into: str, status: PlayerStatus | None = None
) -> None:
    """Give one player's games to another. The duplicate's name and id stay, as an alias."""
    with writing(group):
        roster = Roster(group)
        duplicate, kept = _found(roster, duplicate_id), _found(roster, into)
        if duplicate is kept:
            if duplicate_id == into:
                raise Refused.because("same_player", "A player cannot be merged with themselves.")
            return  # Another phone has merged them already.
        _refuse_if_they_met(duplicate, kept)
        roster.touch_games(duplicate)
        for table in (SeatRow, AliasRow):
            theirs = update(table).filter_by(player_pk=duplicate.pk)
            db.session.execute(theirs.values(player_pk=kept.pk))
        _add_alias(kept, duplicate.id, duplicate.name)
        db.session.execute(delete(PlayerRow).filter_by(pk=duplicate.pk))
        kept.status = status or kept.status


def forget_name(group: Group, player_id: str, alias_id: str) -> str:
    """Stop an earlier name from finding this player, and give that name."""
    with writing(group):
        player = _found(Roster(group), player_id)
        alias = delete(AliasRow).filter_by(player_pk=player.pk, id=alias_id)
        name = db.session.scalar(alias.returning(AliasRow.name))
        if name is None:
            raise NotFound("This player has no such earlier name.")
    return str(name)


def delete_player(group: Group, player_id: str) -> str:
    """Delete a player who is in no game, and give their name."""
    with writing(group):
        player = _found(Roster(group), player_id)
        name = isolated(player.name)
        if player.id != player_id:
            raise Refused.because("merged", f"That player has been merged into {name}.")
        if has_games(group, player.id):
            raise Refused.because("has_games", f"{name} is in a game, and so cannot be deleted.")
        db.session.delete(player)
    return player.name


def has_games(group: Group, player_id: str) -> bool:
    """Games in the bin count, since they can be restored."""
    player = select(PlayerRow.pk).filter_by(group_pk=group.pk, id=player_id)
    return bool(db.session.scalar(select(exists().where(SeatRow.player_pk.in_(player)))))


def _refuse_if_taken(roster: Roster, name: str) -> None:
    # A name that is only an alias is free to take, because a player's own name is matched first.
    if (namesake := roster.named(name)) and namesake.name_key == name_key(name):
        other = isolated(namesake.name)
        message = f"{other} is another player’s name. If they are one person, merge them."
        raise Refused.because("same_name", message)


def _keep_old_name(player: PlayerRow) -> None:
    """So that a phone or a spreadsheet that still uses it finds the same person."""
    known = exists().where(AliasRow.player_pk == player.pk, AliasRow.name_key == player.name_key)
    if not db.session.scalar(select(known)):
        _add_alias(player, str(uuid4()), player.name)


def _add_alias(player: PlayerRow, id: str, name: str) -> None:
    aliases = select(func.count()).where(AliasRow.group_pk == player.group_pk)
    if db.session.scalars(aliases).one() >= MOST_ALIASES:
        raise Refused.because(
            "too_many_names",
            f"A group can remember {MOST_ALIASES:,} earlier names of its players."
            " Forget some of them first, on the pages where players are edited.",
        )
    owner = {"group_pk": player.group_pk, "player_pk": player.pk}
    db.session.add(AliasRow(id=id, name=name, name_key=name_key(name), **owner))


def _found(roster: Roster, player_id: str) -> PlayerRow:
    player = roster.with_id(player_id)
    if player is None:
        raise NotFound("This group has no such player.")
    return player


def _games_of(player: PlayerRow) -> Select[int]:
    return select(SeatRow.game_pk).filter_by(player_pk=player.pk)


def _refuse_if_they_met(one: PlayerRow, other: PlayerRow) -> None:
    together = select(GameRow).where(
        GameRow.pk.in_(_games_of(one)), GameRow.pk.in_(_games_of(other))
    )
    if game := db.session.scalar(together.order_by(*OLDEST_FIRST).limit(1)):
        raise Refused.because(
            "sat_together",
            f"{listed([one.name, other.name])} both sat in a game on {long_date(game.played_on)}"
            f"{' (now in the bin)' if game.binned_at else ''}, so they cannot be one person."
            " If a seat has the wrong name, fix that game first.",
        )
