"""Reads the games in a spreadsheet, whether it is one of our exports or a group's own."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cache
from uuid import uuid4

from ...play.importing import Progress
from ...sparts.problems import Refused
from ...sparts.rules import Rules
from ...sparts.words import listed
from ...store.archive import Archive
from ...store.game import Game
from ...store.models import now
from ...store.names import name_key
from ...store.players import Player
from ..findings import Findings
from .columns import NEEDED
from .dates import AMBIGUOUS_DATES, DateOrder, Readings
from .game import SheetGame
from .headers import Header, Tab, find_header
from .lines import Line, read_lines
from .own_scores import disagreement


def read_sheets(
    tabs: Iterable[Tab], rules: Rules, order: DateOrder | None, progress: Progress
) -> Archive:
    """`rules` are the group's, for games that name none."""
    findings = Findings()
    warnings: list[str] = []
    by_game = _by_game(_lines(tabs, findings, warnings), order, findings)
    players: dict[str, Player] = {}

    @cache
    def named(name: str) -> Player:
        return players.setdefault(name_key(name), Player(str(uuid4()), name))

    games: dict[str, Game] = {}
    made_up_ids = set()
    began = now()
    # Numbered games go by their numbers, and named ones in the order that they came.
    keys = sorted(by_game, key=lambda key: (key[0], key[1] if isinstance(key[1], int) else 0))
    for index, (day, label) in enumerate(keys):
        progress("Checking the games", index / len(keys))
        lines = by_game.pop((day, label))
        sheet = SheetGame(lines, lambda line: named(line.calls.player), findings)
        game = sheet.read(day, began + timedelta(microseconds=index), rules)
        if not game:
            continue
        if games.setdefault(game.id, game) is not game:
            message = "Another game has this id. If this is a new game, clear the cell."
            findings.add(lines[0].place("game id"), "bad_id", message)
        if not any(line.extras.game_id for line in lines):
            made_up_ids.add(game.id)
            if not game.finished:
                warnings.append(f"{lines[-1].place()}: The game that ends here is not finished.")
        if differing := disagreement(game, lines, sheet.seat_of):
            warnings.append(differing)
    findings.refuse()
    return Archive(
        players=list(players.values()),
        games=list(games.values()),
        made_up_ids=frozenset(made_up_ids),
        warnings=warnings if games else [*warnings, "There are no games under the headings."],
    )


def _lines(tabs: Iterable[Tab], findings: Findings, warnings: list[str]) -> list[Line]:
    lines: list[Line] = []
    headers = []
    for tab in tabs:
        headers.append(header := find_header(tab))
        if not header.missing:
            header.refuse_if_unfit()
            lines += read_lines(header, tab.rows, findings, warnings)
        elif len(header.missing) <= len(NEEDED) // 2:
            warnings.append(f"Sheet {tab.name} lacks {listed(header.missing)}, and is left out.")
    nearest = min(headers, key=lambda header: len(header.missing), default=Header(None, 1, ()))
    nearest.refuse_if_unfit()
    findings.refuse()
    return lines


def _by_game(
    lines: Sequence[Line], order: DateOrder | None, findings: Findings
) -> dict[tuple[date, int | str | None], list[Line]]:
    first_lines = {line.when.date: line for line in reversed(lines)}
    spellings = [(readings, line) for readings, line in first_lines.items() if readings]
    spellings.sort(key=lambda spelling: spelling[1].row)
    order = order or _order_of(spellings)
    for readings, line in spellings:
        if getattr(readings, order) is None:
            first = "day" if order == "dmy" else "month"
            message = f"This date cannot have the {first} first, as the file’s dates do."
            findings.add(line.place("date"), "bad_date", message)
    findings.refuse()
    by_game = defaultdict(list)
    for line in lines:
        by_game[getattr(line.when.date, order), line.when.game].append(line)
    return by_game


def _order_of(spellings: Sequence[tuple[Readings, Line]]) -> DateOrder:
    """One date such as 14/03/2026 settles it for the whole file."""
    for readings, _ in spellings:
        if None in readings:
            return "dmy" if readings.dmy else "mdy"
    for (dmy, mdy), line in spellings:
        if dmy and mdy and dmy != mdy:
            either = " or ".join(f"{day.day} {day:%B %Y}" for day in (dmy, mdy))
            raise Refused.because(AMBIGUOUS_DATES, f"{line.place('date')}: This could be {either}.")
    return "dmy"
