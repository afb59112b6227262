"""The last step of an import: one short write, in which everything appears in the group at once."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, delete, exists, select, update

from ...store.archive import NO_COLOUR
from ...store.games import GAMES_PER_QUERY, find_game
from ...store.groups import Group
from ...store.journal import insert_entries, open_entries
from ...store.looks import free_colour
from ...store.models import AliasRow, Base, EntryRow, GameRow, NightRow, PlayerRow, SeatRow, db
from ...store.names import name_key
from ...store.players import Player
from ...store.saving import insert_rows
from ...store.seasons import insert_seasons
from ..edits import Edit
from ..games import save_change
from ..groups import remember_rules, rename_group
from ..journal.receiving import reconsider
from .completing import completed, gains
from .duplicates import UNDONE
from .likeness import Played
from .plan import Plan


def reveal(
    plan: Plan, import_id: str, revision: int, games: Mapping[str, int], staged: Mapping[str, int]
) -> None:
    """`games` and `staged` are the hidden games' and players' pks, by their ids in the file."""
    group, archive = plan.group, plan.archive
    free_ids(group, {game.id for game in plan.games}, revision)
    stamp = {"revision": revision, "import_id": import_id}
    _update_games([games[game.id] for game in plan.games], group_pk=group.pk, **stamp)
    players = _reveal_players(plan, staged)
    if plan.nights:
        blank = (NightRow.title == "", NightRow.place == "", NightRow.notes == "")
        db.session.execute(delete(NightRow).filter_by(group_pk=group.pk).where(*blank))
        insert_rows(NightRow, [asdict(night) | {"group_pk": group.pk} for night in plan.nights])
    insert_seasons(group.pk, plan.seasons)
    _complete_games(plan, revision, players)
    if plan.takes_name:
        rename_group(group, Edit({"name": archive.name}))
    if plan.takes_rules and archive.rules:
        remember_rules(group, archive.rules)


def reveal_journal(plan: Plan, stage: Group, revision: int) -> None:
    """A game that was here already keeps its own record of which entries it has had."""
    group, staged = plan.group, select(EntryRow.id).filter_by(group_pk=stage.pk)
    for id in plan.id_here.keys() & plan.archive.applied.keys():
        db.session.execute(delete(EntryRow).filter_by(group_pk=stage.pk, game_id=id))
    # A phone may have sent some of them again before the backup came, and they are waiting.
    db.session.execute(
        delete(EntryRow).where(EntryRow.group_pk == group.pk, EntryRow.id.in_(staged))
    )
    _update(EntryRow, EntryRow.group_pk == stage.pk, group_pk=group.pk)
    insert_entries(group.pk, plan.entries)
    reconsider(group, revision, [entry.game_id for entry in open_entries(group)])


def insert_players(group: Group, players: Sequence[Player]) -> dict[str, int]:
    rows = [
        PlayerRow(
            group_pk=group.pk,
            id=player.id,
            name=player.name,
            name_key=name_key(player.name),
            status=player.status,
            colour=player.colour,
            initial=player.initial,
        )
        for player in players
    ]
    db.session.add_all(rows)
    db.session.flush()
    return {row.id: row.pk for row in rows}


def free_ids(group: Group, arriving: Collection[str], revision: int) -> None:
    """A game whose import was undone stays in the bin, but gives up its id to the file's game."""
    undone = select(GameRow.pk, GameRow.id).filter_by(group_pk=group.pk, import_id=UNDONE)
    rows = [row for row in db.session.execute(undone) if row.id in arriving]
    if rows:
        changes = [{"pk": row.pk, "id": str(uuid4()), "revision": revision} for row in rows]
        db.session.execute(update(GameRow), changes)
        for row in rows:
            db.session.execute(delete(EntryRow).filter_by(group_pk=group.pk, game_id=row.id))


def _reveal_players(plan: Plan, staged: Mapping[str, int]) -> dict[str, int]:
    """Gives the pk here of each of the file's players."""
    group = plan.group
    revealed = exists().where(GameRow.pk == SeatRow.game_pk, GameRow.group_pk == group.pk)
    players = {id: row.pk for id, row in plan.known_players.items()}
    for id in staged.keys() & players.keys():
        _update(SeatRow, (SeatRow.player_pk == staged[id]) & revealed, player_pk=players[id])
    moved = {player.id: staged[player.id] for player in plan.new_players if player.id in staged}
    _update(PlayerRow, PlayerRow.pk.in_(moved.values()), group_pk=group.pk)
    players |= moved | insert_players(group, [p for p in plan.new_players if p.id not in staged])
    _give_out_colours(plan, players)
    aliases = [
        asdict(alias)
        | {"group_pk": group.pk, "player_pk": players[player.id], "name_key": name_key(alias.name)}
        for player, alias in plan.aliases
    ]
    insert_rows(AliasRow, aliases)
    return players


def _give_out_colours(plan: Plan, players: Mapping[str, int]) -> None:
    """Those who have played most come first, so that the usual table has no two alike."""
    colourless = [player.id for player in plan.new_players if player.colour == NO_COLOUR]
    if colourless:
        games = Counter(seat.player_id for game in plan.games for seat in game.seats)
        used = list(db.session.scalars(select(PlayerRow.colour).filter_by(group_pk=plan.group.pk)))
        for id in sorted(colourless, key=lambda id: -games[id]):
            used.append(free_colour(used))
            _update(PlayerRow, PlayerRow.pk == players[id], colour=used[-1])


def _complete_games(plan: Plan, revision: int, players: Mapping[str, int]) -> None:
    for match, planned in plan.completions:
        # A table may have played on since the plan was made.
        game = find_game(plan.group, match.here.game.id) or match.here.game
        gained = gains(match.arriving, Played.here(game), from_backup=plan.archive.is_backup)
        if gained and set(gained.arrivals) <= set(planned.arrivals):
            save_change(
                plan.group, revision, game, completed(match.arriving, game, gained, players)
            )


def _update_games(pks: Sequence[int], **columns: Any) -> None:
    for start in range(0, len(pks), GAMES_PER_QUERY):
        _update(GameRow, GameRow.pk.in_(pks[start : start + GAMES_PER_QUERY]), **columns)


def _update(table: type[Base], which: ColumnElement[bool], **columns: Any) -> None:
    db.session.connection().execute(update(table).where(which).values(columns))
