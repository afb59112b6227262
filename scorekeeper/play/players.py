"""Editing, merging and deleting players, and taking back all but a merge."""

from collections.abc import Mapping
from typing import Any, get_args
from uuid import uuid4

from sqlalchemy import Select, delete, exists, func, select, update

from ..locale import _, number
from ..sparts.problems import Refused
from ..sparts.words import isolated, listed, long_date
from ..store.games import OLDEST_FIRST, NotFound
from ..store.groups import Group
from ..store.looks import COLOURS
from ..store.models import AliasRow, GameRow, PlayerRow, PlayerStatus, SeatRow, db
from ..store.names import name_key
from ..store.versions import current_revision
from .changes import Facts, record_change
from .edits import Edit
from .limits import MOST_ALIASES, clean_initial, clean_name
from .roster import Roster
from .shapes import one_of
from .transaction import writing

EDITABLE = ("name", "colour", "initial", "status")


def edit_player(
    group: Group, player_id: str, *, shown: Mapping[str, Any] | None = None, **sent: object
) -> None:
    """Change any of `name`, `colour`, `initial` and `status`. `shown` is as in `Edit`."""
    with writing(group):
        _write_player(group, player_id, Edit(sent, shown or {}), keep_old_name=True)


def revert_edit(group: Group, player_id: str, backwards: Edit, alias_id: str | None) -> None:
    """Call it while `writing`. The earlier name that a rename left, `alias_id`, goes too."""
    if _found(Roster(group), player_id).id != player_id:
        raise Refused.because("merged", _("That player has since been merged into another."))
    _write_player(group, player_id, backwards, keep_old_name=alias_id is None)
    db.session.execute(delete(AliasRow).filter_by(group_pk=group.pk, id=alias_id))


def merge_players(
    group: Group, duplicate_id: str, *, into: str, status: PlayerStatus | None = None
) -> None:
    """Give one player's games to another. The duplicate's name and id stay, as an alias."""
    with writing(group):
        roster = Roster(group)
        duplicate, kept = _found(roster, duplicate_id), _found(roster, into)
        if duplicate is kept:
            if duplicate_id == into:
                raise Refused.because(
                    "same_player", _("A player cannot be merged with themselves.")
                )
            return  # Another phone has merged them already.
        _refuse_if_they_met(duplicate, kept)
        _touch_games(group, duplicate)
        for table in (SeatRow, AliasRow):
            theirs = update(table).filter_by(player_pk=duplicate.pk)
            db.session.execute(theirs.values(player_pk=kept.pk))
        add_alias(kept, duplicate.id, duplicate.name)
        db.session.execute(delete(PlayerRow).filter_by(pk=duplicate.pk))
        kept.status = status or kept.status
        record_change(group, "merge", {"name": duplicate.name}, {"name": kept.name}, kept.id)


def forget_name(group: Group, player_id: str, alias_id: str) -> str:
    """Stop an earlier name from finding this player, and give that name."""
    with writing(group):
        player = _found(Roster(group), player_id)
        alias = delete(AliasRow).filter_by(player_pk=player.pk, id=alias_id)
        name = db.session.scalar(alias.returning(AliasRow.name))
        if name is None:
            raise NotFound(_("This player has no such earlier name."))
        record_change(group, "alias", {"id": alias_id, "name": name}, None, player.id)
        return str(name)


def remember_name(group: Group, player_id: str, alias_id: str, name: str) -> None:
    """The reverse of `forget_name`."""
    roster = Roster(group)
    player = _found(roster, player_id)
    if not roster.with_id(alias_id):  # An import may have brought it back already.
        add_alias(player, alias_id, name)
        record_change(group, "alias", None, {"id": alias_id, "name": name}, player.id)


def delete_player(group: Group, player_id: str) -> str:
    """Delete a player who is in no game, and give their name."""
    with writing(group):
        player = _found(Roster(group), player_id)
        if player.id != player_id:
            raise Refused.because("merged", _("That player has since been merged into another."))
        if has_games(group, player.id):
            message = _("{name} is in a game, so cannot be deleted.", name=isolated(player.name))
            raise Refused.because("has_games", message)
        aliases = select(AliasRow).filter_by(player_pk=player.pk).order_by(AliasRow.pk)
        earlier = {alias.id: alias.name for alias in db.session.scalars(aliases)}
        record_change(group, "player", _facts(player) | {"aliases": earlier}, None, player.id)
        db.session.delete(player)
        return player.name


def bring_back(group: Group, player_id: str, facts: Facts) -> None:
    """The reverse of `delete_player`, from what that recorded."""
    roster = Roster(group)
    if roster.with_id(player_id):
        return  # An import has brought them back already.
    _refuse_if_taken(roster, facts["name"])
    roster.refuse_if_full()
    fields = {name: facts[name] for name in EDITABLE}
    player = PlayerRow(group_pk=group.pk, id=player_id, name_key=name_key(facts["name"]), **fields)
    db.session.add(player)
    db.session.flush()
    for alias_id, name in facts["aliases"].items():
        if not roster.with_id(alias_id):
            add_alias(player, alias_id, name)
    record_change(group, "player", None, fields, player_id)


def has_games(group: Group, player_id: str) -> bool:
    """Games in the bin count, since they can be restored."""
    player = select(PlayerRow.pk).filter_by(group_pk=group.pk, id=player_id)
    return bool(db.session.scalar(select(exists().where(SeatRow.player_pk.in_(player)))))


def _write_player(group: Group, player_id: str, edit: Edit, *, keep_old_name: bool) -> None:
    roster = Roster(group)
    player = _found(roster, player_id)
    before = _facts(player)
    new = edit.applied_to(before)
    status = one_of(new["status"], "The status", get_args(PlayerStatus))
    name, colour = clean_name(new["name"]), one_of(new["colour"], "The colour", COLOURS)
    initial = clean_initial(new["initial"])
    if (name, colour, initial) != (player.name, player.colour, player.initial):
        _touch_games(group, player)
    kept = {}
    if name_key(name) != player.name_key:
        _refuse_if_taken(roster, name)
        if keep_old_name:
            kept = {"alias_id": _keep_old_name(player)}
    player.name, player.name_key = name, name_key(name)
    player.colour, player.initial, player.status = colour, initial, status
    record_change(group, "player", before, _facts(player) | kept, player.id)


def _facts(player: PlayerRow) -> dict[str, Any]:
    return {name: getattr(player, name) for name in EDITABLE}


def _refuse_if_taken(roster: Roster, name: str) -> None:
    # A name that is only an alias is free to take, because a player's own name is matched first.
    if (namesake := roster.named(name)) and namesake.name_key == name_key(name):
        message = _(
            "{name} is another player’s name. If they are one person, merge them.",
            name=isolated(namesake.name),
        )
        raise Refused.because("same_name", message)


def _keep_old_name(player: PlayerRow) -> str | None:
    """So that a spreadsheet that still uses it finds the same person. Gives a new alias's id."""
    known = exists().where(AliasRow.player_pk == player.pk, AliasRow.name_key == player.name_key)
    if db.session.scalar(select(known)):
        return None
    add_alias(player, alias_id := str(uuid4()), player.name)
    return alias_id


def add_alias(player: PlayerRow, id: str, name: str) -> None:
    aliases = select(func.count()).where(AliasRow.group_pk == player.group_pk)
    if db.session.scalars(aliases).one() >= MOST_ALIASES:
        message = _(
            "A group can remember {most} earlier names of its players."
            " Forget some of them first, on the pages where players are edited.",
            most=number(MOST_ALIASES),
        )
        raise Refused.because("too_many_names", message)
    owner = {"group_pk": player.group_pk, "player_pk": player.pk}
    db.session.add(AliasRow(id=id, name=name, name_key=name_key(name), **owner))


def _found(roster: Roster, player_id: str) -> PlayerRow:
    player = roster.with_id(player_id)
    if player is None:
        raise NotFound(_("This group has no such player."))
    return player


def _games_of(player: PlayerRow) -> Select[int]:
    return select(SeatRow.game_pk).filter_by(player_pk=player.pk)


def _touch_games(group: Group, player: PlayerRow) -> None:
    theirs = update(GameRow).where(GameRow.pk.in_(_games_of(player)))
    db.session.connection().execute(theirs.values(revision=current_revision(group)))


def _refuse_if_they_met(one: PlayerRow, other: PlayerRow) -> None:
    together = select(GameRow).where(
        GameRow.pk.in_(_games_of(one)), GameRow.pk.in_(_games_of(other))
    )
    if game := db.session.scalar(together.order_by(*OLDEST_FIRST).limit(1)):
        message = _(
            "{names} both sat in a game on {date}, so they cannot be one person."
            " If a seat has the wrong name, fix that game first.",
            names=listed([one.name, other.name]),
            date=long_date(game.played_on),
        )
        if game.binned_at:
            message += " " + _("That game is in the bin.")
        raise Refused.because("sat_together", message)
