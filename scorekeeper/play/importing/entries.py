"""Importing a phone's file, which is the same as receiving its entries from the phone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from uuid import uuid4

from ...store.evening import revisions_of
from ...store.game import Game
from ...store.games import load_games
from ...store.groups import Group
from ...store.journal import Entry
from ...store.models import GameRow, db
from ...store.players import players_of
from ...store.saving import update_game
from ..journal.receiving import Journal
from ..limits import clean_name
from ..players import add_alias
from ..roster import Roster
from ..transaction import writing
from .reveal import free_ids


@dataclass(frozen=True)
class Received:
    added: list[Game]
    games_known: int
    games_completed: int
    """Those of the known games that had entries to come."""
    new_players: list[str]
    open_entries: int
    changes_anything: bool


def receive_file(
    group: Group,
    entries: Sequence[Entry],
    same_as: Mapping[str, str],
    import_id: str,
    record: Callable[[Received], None] | None,
) -> Received:
    """`same_as` is as in `Decisions`. Without `record` it is a preview, and is rolled back."""
    with writing(group, preparing=record is None) as revision:
        free_ids(group, {entry.sent_for for entry in entries}, revision)
        _learn_names(group, entries, same_as)
        players = {player.id for player in players_of(group)}
        journal = Journal(group, revision)
        ids = {journal.copy.real_id(entry.sent_for) for entry in entries}
        known = set(revisions_of(group, ids))
        outcomes = journal.receive(entries).values()
        changes_anything = journal.save()
        known |= {outcome.game for outcome in outcomes} - ids  # Those that a start has joined.
        received = Received(
            changes_anything=changes_anything,
            added=load_games(group, GameRow.id.in_(ids - known)),
            games_known=len(known),
            games_completed=len(known & {o.game for o in outcomes if o.fresh}),
            new_players=[player.name for player in players_of(group) if player.id not in players],
            open_entries=sum(outcome.state in ("waiting", "disputed") for outcome in outcomes),
        )
        for game in received.added:
            update_game(game, import_id=import_id)
        if record and received.changes_anything:
            record(received)
        else:
            db.session.rollback()
    return received


def _learn_names(group: Group, entries: Sequence[Entry], same_as: Mapping[str, str]) -> None:
    """Entries never change. So a name that was matched to a player becomes one of their names."""
    roster = Roster(group)
    for name, player_id in same_as.items():
        if (player := roster.with_id(player_id)) and not roster.named(name):
            add_alias(player, str(uuid4()), clean_name(name))
    db.session.flush()
