"""Importing a file, for the web, the API and the command line alike."""

import re
from dataclasses import dataclass

from ..play.importing import Progress
from ..play.importing.plan import Plan
from ..play.importing.staging import carry_out
from ..sparts.problems import Refused
from ..sparts.rules import Rules
from ..store.archive import Archive
from ..store.groups import Group
from .backup.reading import read_backup
from .encoding import encoding_of
from .spreadsheets.csv_file import read_csv
from .spreadsheets.dates import DateOrder
from .spreadsheets.reading import read_sheets
from .spreadsheets.workbook_in import read_workbook

MOST_BYTES = 50 * 1024 * 1024
MOST_WARNINGS = 100
GAMES_LISTED = 10

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Listed:
    played_on: str
    rounds: int
    totals: list[tuple[str, int]]


@dataclass(frozen=True)
class Report:
    """What an import did, or would do."""

    games_added: int
    games_skipped: int
    new_players: list[str]
    nights_added: int
    """Those with a title, a place or notes."""
    group_name: str | None
    """Set when the group takes a backup's name and house rules."""
    warnings: list[str]
    latest_games: list[Listed]
    changes_anything: bool


def read_file(data: bytes, rules: Rules, order: DateOrder | None, progress: Progress) -> Archive:
    """Tells the kind of file from its bytes, and checks all of it. `rules` are the group's."""
    if len(data) > MOST_BYTES:
        raise Refused.because("too_large", "That is larger than the limit of 50 MB.")
    if not data:
        raise Refused.because("unreadable", "The file is empty.")
    if data.startswith(_OLD_OFFICE):
        message = "This is an old .xls file, or has a password. Save it as .xlsx or as CSV."
        raise Refused.because("unreadable", message)
    if data.startswith(_ZIP):
        return read_sheets(read_workbook(data, progress), rules, order, progress)
    encoding = encoding_of(data)
    if re.match(r"\s*\{", data[:1000].decode(encoding, "ignore")):
        return read_backup(data.decode(encoding), progress)
    return read_sheets([read_csv(data, encoding, progress)], rules, order, progress)


def import_file(
    group: Group,
    data: bytes,
    *,
    order: DateOrder | None = None,
    preview: bool = False,
    progress: Progress = lambda stage, done: None,
) -> Report:
    """Add whatever in the file is new to the group: all of it, or nothing if it has a problem."""
    plan = Plan(group, read_file(data, group.rules, order, progress), progress)
    if not preview:
        carry_out(plan, progress)
    return _report(plan)


def _report(plan: Plan) -> Report:
    warnings = plan.warnings
    if (more := len(warnings) - MOST_WARNINGS) > 1:
        warnings[MOST_WARNINGS:] = [f"There are {more:,} more warnings."]
    names = {id: row.name for id, row in plan.known_players.items()}
    latest = sorted(plan.games, key=lambda game: (game.played_on, game.started_at))[-GAMES_LISTED:]
    return Report(
        games_added=len(plan.games),
        games_skipped=plan.games_skipped,
        new_players=[player.name for player in plan.new_players],
        nights_added=len(plan.nights),
        group_name=plan.archive.name if plan.takes_name else None,
        warnings=warnings,
        latest_games=[
            Listed(
                game.played_on.isoformat(),
                game.rounds_scored,
                [
                    (names.get(seat.player_id, seat.name), total)
                    for seat, total in zip(game.seats, game.sheet.totals, strict=True)
                ],
            )
            for game in reversed(latest)
        ],
        changes_anything=plan.changes_anything,
    )
