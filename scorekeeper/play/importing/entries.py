"""Importing a phone's file, which is the same as receiving its entries from the phone."""

from collections.abc import Mapping
from dataclasses import replace
from uuid import uuid4

from ...locale import _
from ...store.archive import Archive
from ...store.evening import revisions_of
from ...store.games import load_games
from ...store.groups import Group
from ...store.models import GameRow, db
from ...store.players import players_of
from ...store.saving import update_game
from ..journal.receiving import Journal
from ..limits import clean_name
from ..players import add_alias
from ..roster import Roster
from ..transaction import writing
from .plan import matched_names
from .report import Report
from .reveal import free_ids
from .undoing import keep_record
from .uploads import Upload


def receive_file(
    group: Group, archive: Archive, answers: Mapping[str, str], upload: Upload, *, preview: bool
) -> Report:
    """A preview does the same, and is rolled back."""
    with writing(group, preparing=preview) as revision:
        free_ids(group, {entry.sent_for for entry in archive.entries}, revision)
        # Entries never change. So a name that was matched to a player becomes one of their names.
        roster = Roster(group)
        for name, player_id in matched_names(answers).items():
            if (player := roster.with_id(player_id)) and not roster.named(name):
                add_alias(player, str(uuid4()), clean_name(name))
        players = {player.id for player in players_of(group)}
        journal = Journal(group, revision)
        ids = {journal.copy.real_id(entry.sent_for) for entry in archive.entries}
        known = set(revisions_of(group, ids))
        # The file may be old, or from another circle, so the group keeps rules that it has chosen.
        rest = {"rememberRules": False} if group.chosen_rules else {}
        outcomes = journal.receive([replace(e, rest=dict(rest)) for e in archive.entries]).values()
        known |= {outcome.game for outcome in outcomes} - ids  # Those that a start has joined.
        waiting = _("Some entries cannot go in yet. Any scorer can settle them from the home page.")
        report = Report(
            archive=archive,
            changes_anything=journal.save(),
            added=load_games(group, GameRow.id.in_(ids - known)),
            games_skipped=len(known),
            games_completed=len(known & {o.game for o in outcomes if o.fresh}),
            new_players=[player.name for player in players_of(group) if player.id not in players],
            warnings=[waiting] if any(o.state in ("waiting", "disputed") for o in outcomes) else [],
        )
        for game in report.added:
            update_game(game, import_id=upload.id)
        if report.changes_anything and not preview:
            keep_record(group, upload, report)
        else:
            db.session.rollback()
    return report
