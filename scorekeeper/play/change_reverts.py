"""Putting back what one of a group's changes changed. The revert is a change in its turn.

As with a game's log, only the fields that the change touched go back, and the revert is refused if
one of them has been changed again since.
"""

from dataclasses import asdict

from ..sparts.problems import Refused
from ..store.changes import load_change
from ..store.groups import Group
from ..store.models import ChangeRow
from ..store.seasons import season_with_id, seasons_of
from . import groups, nights, players, seasons
from .edits import Clash, Edit
from .limits import clean_date
from .transaction import writing

# A game is put right on its own pages, and an import is undone on its own.
REVERTIBLE = ("name", "rules", "player", "alias", "season", "night", "night_moved")


def revert_change(group: Group, pk: int) -> None:
    with writing(group) as revision:
        change = load_change(group, pk)
        if change.kind not in REVERTIBLE:
            raise Refused.because("not_revertible", "This change cannot be reverted from here.")
        if change.reverted:
            return
        try:
            _revert(group, change, revision)
        except Clash:
            message = "A later change touched the same thing. Revert that change first."
            raise Refused.because("changed_again", message) from None
        change.reverted = True


def _revert(group: Group, change: ChangeRow, revision: int) -> None:
    subject, before, after = change.subject, change.before or {}, change.after or {}
    backwards = Edit(sent=before, shown=after)
    match change.kind:
        case "name":
            groups.write_name(group, backwards)
        case "rules":
            groups.write_rules(group, backwards)
        case "player" if not after:
            players.bring_back(group, subject, before)
        case "player" if not before:
            players.remove_player(group, subject)
        case "player":
            players.revert_edit(group, subject, backwards, after.get("alias_id"))
        case "alias" if not after:
            players.remember_name(group, subject, before["id"], before["name"])
        case "alias":
            players.remove_name(group, subject, after["id"])
        case "season" if not before:
            seasons.remove_season(group, subject)
        case "season":
            stored = asdict(season_with_id(seasons_of(group), subject)) if after else before
            seasons.write_season(group, seasons.checked_season(**backwards.applied_to(stored)))
        case "night":
            nights.write_night(group, clean_date(subject), backwards, revision)
        case "night_moved":
            nights.move_back(group, before, after, revision)
