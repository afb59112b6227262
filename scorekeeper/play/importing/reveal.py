"""The last step of an import: one short write, in which everything appears in the group at once."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, delete, exists, select, update

from ...store.games import GAMES_PER_QUERY, NOT_BINNED, find_game
from ...store.groups import Group
from ...store.journal import insert_entries, open_entries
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
from .undoing import CompletedResult


def reveal(
    plan: Plan, import_id: str, revision: int, games: Mapping[str, int], staged: Mapping[str, int]
) -> list[CompletedResult]:
    """`games` and `staged` are the hidden games' and players' pks, by their ids in the file."""
    group, archive = plan.group, plan.archive
    free_ids(group, {game.id for game in plan.games}, revision)
    pks = [games[game.id] for game in plan.games]
    for start in range(0, len(pks), GAMES_PER_QUERY):
        some = GameRow.pk.in_(pks[start : start + GAMES_PER_QUERY])
        _update(GameRow, some, group_pk=group.pk, revision=revision, import_id=import_id)
    players = _reveal_players(plan, staged)
    if plan.nights:
        blank = (NightRow.title == "", NightRow.place == "", NightRow.notes == "")
        db.session.execute(delete(NightRow).filter_by(group_pk=group.pk).where(*blank))
        insert_rows(NightRow, [asdict(night) | {"group_pk": group.pk} for night in plan.nights])
    insert_seasons(group.pk, plan.seasons)
    if plan.takes_name:
        rename_group(group, Edit({"name": archive.name}))
    if plan.takes_rules and archive.rules:
        remember_rules(group, archive.rules)
    return list(_complete_games(plan, revision, players))


def reveal_journal(plan: Plan, stage: Group, revision: int) -> None:
    """A game that was here already keeps its own record of which entries it has had."""
    group, staged = plan.group, select(EntryRow.id).filter_by(group_pk=stage.pk)
    for id in plan.id_here.keys() & plan.archive.applied.keys():
        db.session.execute(delete(EntryRow).filter_by(group_pk=stage.pk, game_id=id))
    # A phone may have sent some of them again before the backup came, and they are waiting.
    db.session.execute(delete(EntryRow).filter_by(group_pk=group.pk).where(EntryRow.id.in_(staged)))
    _update(EntryRow, EntryRow.group_pk == stage.pk, group_pk=group.pk)
    insert_entries(group.pk, plan.entries)
    reconsider(group, revision, [entry.game_id for entry in open_entries(group)])


def insert_players(group: Group, players: Sequence[Player]) -> dict[str, int]:
    kept = ("id", "name", "status", "colour", "initial")
    rows = [
        PlayerRow(group_pk=group.pk, name_key=name_key(p.name), **{f: getattr(p, f) for f in kept})
        for p in players
    ]
    db.session.add_all(rows)
    db.session.flush()
    return {row.id: row.pk for row in rows}


def free_ids(group: Group, arriving: Collection[str], revision: int) -> None:
    """A game whose import was undone stays in the bin, but gives up its id to the file's game."""
    undone = select(GameRow.pk, GameRow.id).filter_by(group_pk=group.pk, import_id=UNDONE)
    for pk, id in db.session.execute(undone.where(~NOT_BINNED)).all():
        if id in arriving:
            _update(GameRow, GameRow.pk == pk, id=str(uuid4()), revision=revision)
            db.session.execute(delete(EntryRow).filter_by(group_pk=group.pk, game_id=id))


def _reveal_players(plan: Plan, staged: Mapping[str, int]) -> dict[str, int]:
    """The hidden players hand their seats to the real ones. Gives those pks, by the file's ids."""
    group = plan.group
    revealed = exists().where(GameRow.pk == SeatRow.game_pk, GameRow.group_pk == group.pk)
    players = {id: row.pk for id, row in plan.known_players.items()}
    players |= insert_players(group, plan.new_players)
    for id in staged.keys() & players.keys():
        _update(SeatRow, (SeatRow.player_pk == staged[id]) & revealed, player_pk=players[id])
    aliases = [
        asdict(alias)
        | {"group_pk": group.pk, "player_pk": players[player.id], "name_key": name_key(alias.name)}
        for player, alias in plan.aliases
    ]
    insert_rows(AliasRow, aliases)
    return players


def _complete_games(
    plan: Plan, revision: int, players: Mapping[str, int]
) -> Iterator[CompletedResult]:
    for match, planned in plan.completions:
        # A table may have played on since the plan was made.
        game = find_game(plan.group, match.here.game.id) or match.here.game
        here = Played.here(game)
        gained = gains(match.arriving, here, from_backup=plan.archive.is_backup)
        if gained and set(gained.arrivals) <= set(planned.arrivals):
            after = completed(match.arriving, game, gained, players)
            save_change(plan.group, revision, game, after)
            if game.final_totals:
                yield game.id, [here.totals()[seat.player_id] for seat in after.seats], after.totals


def _update(table: type[Base], which: ColumnElement[bool], **columns: Any) -> None:
    db.session.connection().execute(update(table).where(which).values(columns))
