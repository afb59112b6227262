"""Putting back what one of a group's changes changed. The revert is a change in its turn.

As with a game's log, only the fields that the change touched go back, and the revert is refused if
one of them has been changed again since.
"""

from ..sparts.problems import Refused
from ..store.changes import load_change
from ..store.groups import Group
from ..store.models import ChangeRow
from . import groups, nights, players, seasons
from .edits import Edit
from .journal.receiving import put_back
from .limits import clean_date
from .transaction import writing

# A game is put right on its own pages, and an import is undone on its own.
REVERTIBLE = ("name", "rules", "player", "alias", "season", "night", "night_moved", "left_out")


def revert_change(group: Group, pk: int) -> None:
    with writing(group):
        change = load_change(group, pk)
        if change.kind not in REVERTIBLE:
            raise Refused.because("not_revertible", "This change cannot be reverted from here.")
        if not change.reverted:
            _revert(group, change)
            change.reverted = True


def _revert(group: Group, change: ChangeRow) -> None:
    subject, before, after = change.subject, change.before or {}, change.after or {}
    backwards = Edit(sent=before, shown=after)
    match change.kind:
        case "name":
            groups.rename_group(group, backwards)
        case "rules":
            groups.edit_rules(group, backwards)
        case "player" if not after:
            players.bring_back(group, subject, before)
        case "player" if not before:
            players.delete_player(group, subject)
        case "player":
            players.revert_edit(group, subject, backwards, after.get("alias_id"))
        case "alias" if not after:
            players.remember_name(group, subject, before["id"], before["name"])
        case "alias":
            players.forget_name(group, subject, after["id"])
        case "season" if not before:
            seasons.delete_season(group, subject)
        case "season" if not after:
            seasons.add_season(group, **before)
        case "season":
            seasons.edit_season(group, subject, backwards)
        case "night":
            nights.edit_night(group, clean_date(subject), backwards)
        case "night_moved":
            nights.move_back(group, before, after)
        case "left_out":
            put_back(group, subject, after["entries"])
