"""The changes to a group that no game's log holds.

kind            subject      `before` and `after`, either of which is None if it came or went

name                         {name}
rules                        `Rules.to_dict()`
links                        {link}, the strongest of those that were replaced
organiser                    nothing: a scorer became the first organiser
player          player's id  {name, colour, initial, status}, with {aliases} if deleted, or with
                             {alias_id} if a rename kept the old name
alias           player's id  {id, name}
merge           player's id  {name}, of the player who went and of the one who stayed
season          season's id  the fields of `Season`
night           date         the fields of `NightNotes`
night_moved     date         {nights: `NightNotes` of the night's date and then of the other one},
                             and afterwards {games: the ids of those that moved}
import          upload's id  {file_name}, and likewise import_undone
game_started    game's id    {played_on, names}, and likewise game_binned, game_restored and
                             game_replaced, which is a result that gained or lost a player
left_out        game's id    {entries: by id, the `Entry` fields that each had while it was open},
                             with {played_on, names} if they are known
import          import's id  {file_name}, and likewise import_undone
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import select

from ..locale import _
from .games import NotFound
from .groups import Group
from .models import ChangeRow, GameRow, LogRow, db

GameKind = Literal["game_started", "game_binned", "game_restored", "game_replaced"]
Kind = Literal[
    "name",
    "rules",
    "links",
    "organiser",
    "player",
    "alias",
    "merge",
    "season",
    "night",
    "night_moved",
    "left_out",
    "import",
    "import_undone",
    GameKind,
]


def load_change(group: Group, pk: int) -> ChangeRow:
    change = db.session.scalar(select(ChangeRow).filter_by(group_pk=group.pk, pk=pk))
    if change is None:
        raise NotFound(_("This group has no such change."))
    return change


def recent_changes(group: Group, before: datetime, limit: int) -> Sequence[ChangeRow | LogRow]:
    """The group's own changes among the lines of its games' logs, newest first.

    Changes made at one instant stay together, so there may be more than `limit`.
    """
    changes = select(ChangeRow).where(ChangeRow.group_pk == group.pk, ChangeRow.at < before)
    lines = select(LogRow).join(GameRow).where(GameRow.group_pk == group.pk, LogRow.at < before)
    times = [
        *db.session.scalars(
            changes.with_only_columns(ChangeRow.at).order_by(ChangeRow.at.desc()).limit(limit)
        ),
        *db.session.scalars(
            lines.with_only_columns(LogRow.at).order_by(LogRow.at.desc()).limit(limit)
        ),
    ]
    since = min(sorted(times)[-limit:], default=before)
    found: list[ChangeRow | LogRow] = [
        *db.session.scalars(changes.where(ChangeRow.at >= since).order_by(ChangeRow.pk.desc())),
        *db.session.scalars(lines.where(LogRow.at >= since).order_by(LogRow.number.desc())),
    ]
    return sorted(found, key=lambda row: row.at, reverse=True)
