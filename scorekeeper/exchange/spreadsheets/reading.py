"""Reads the games in a spreadsheet, whether it is one of our exports or a group's own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from uuid import uuid4

from ...play.game_checks import checked_game, checked_seats
from ...play.limits import clean_initial
from ...sparts.rules import Rules
from ...sparts.words import listed
from ...store.archive import Archive
from ...store.game import Game
from ...store.models import now
from ...store.names import name_key
from ..choices import Choices
from ..findings import Findings, Place
from ..limits import Limits
from .columns import NEEDED
from .dates import Readings, settle_dates
from .game import GameLines
from .grouping import games_in
from .headers import Found, find_header
from .lines import Line, read_lines
from .own_scores import disagreement
from .player_columns import ScoreRow, read_blocks
from .results import results_in
from .seating import People
from .tabs import Header, Tab


def read_spreadsheet(tabs: Iterable[Tab], choices: Choices, limits: Limits) -> Archive:
    reader = _Reader(choices, limits)
    findings = reader.findings
    lines: list[Line] = []
    by_player: list[Header] = []
    best = Found(Header(Tab(iter(())), 1, ()))
    for tab in tabs:
        found = find_header(tab)
        best = max(best, found, key=lambda found: found.fit)
        if found.by_player:
            by_player.append(found.header)
        elif not found.missing:
            lines += read_lines(found.header, findings)
        elif len(found.missing) <= len(NEEDED) // 2:
            findings.warnings.append(
                f"Tab {tab.name} lacks {listed(found.missing)}, and is left out."
            )
    if best.missing:
        raise best.refusal()
    if lines:
        reader.read_rounds(lines)
        # Beside the rounds, such a tab is nearly always a summary of the same games.
        findings.warnings += (
            f"Tab {header.tab.name} has only scores, and is left out. If they are other games,"
            " import it as a file of its own."
            for header in by_player
        )
    else:
        reader.read_results(by_player)
    findings.refuse()
    return reader.archive()


class _Reader:
    def __init__(self, choices: Choices, limits: Limits) -> None:
        self.findings = Findings()
        self._choices, self._limits = choices, limits
        self._rules = choices.rules or Rules()
        self._people = People()
        self._games: dict[str, Game] = {}
        self._made_up_ids: set[str] = set()
        self._earlier_totals: dict[str, list[tuple[int, ...]]] = {}
        self._without_rules = 0
        self._began = now()

    def archive(self) -> Archive:
        return Archive(
            players=list(self._people.by_key.values()),
            games=list(self._games.values()),
            made_up_ids=frozenset(self._made_up_ids),
            earlier_totals=self._earlier_totals,
            games_without_rules=self._without_rules,
            warnings=self.findings.warnings
            + ["There are no games under the headings."] * (not self._games),
        )

    def read_rounds(self, lines: list[Line]) -> None:
        for name, count in Counter(line.calls.player for line in lines).items():
            self._people.mentions[name_key(name or "")] += count
        games = games_in(lines, self._days(lines), self.findings)
        self._limits.check_games(len(games))
        for day, its_lines in games:
            self._read_game(day, its_lines)
        for line in lines:
            if line.calls.player and (line.extras.player_colour or line.extras.player_initial):
                self._read_look(line.calls.player, line)

    def read_results(self, headers: Sequence[Header]) -> None:
        blocks = [block for header in headers for block in read_blocks(header.tab, self.findings)]
        days = self._days([row for block in blocks for row in block.rows])
        rows = self._choices.rows
        results = [r for block in blocks for r in results_in(block, days, rows, self.findings)]
        self._limits.check_games(len(results))
        # Numbered games go by their numbers, and the others in the order that they came.
        results.sort(key=lambda r: r.label.game if isinstance(r.label.game, int) else 0)
        results.sort(key=lambda r: r.label.date or date.min)
        for (day, _), place, race in results:
            with self.findings.at(place):
                seats = checked_seats([self._people.named(name) for name in race[-1]])
                game = checked_game(
                    id=str(uuid4()),
                    played_on=day or self._began.date(),  # A bad date has been reported.
                    started_at=self._next_start(),
                    planned_rounds=0,
                    rules=self._rules,
                    seats=seats,
                    final_totals=list(race[-1].values()),
                )
                self._games[game.id] = game
                self._made_up_ids.add(game.id)
                if len(race) > 1:
                    self._earlier_totals[game.id] = [tuple(t.values()) for t in race[:-1]]

    def _days(self, rows: Sequence[Line] | Sequence[ScoreRow]) -> dict[Readings, date | None]:
        spellings: dict[Readings, Place] = {}
        for row in rows:
            readings = row.when.date if isinstance(row, Line) else row.date
            if readings and readings not in spellings:
                spellings[readings] = row.place("date")
        return settle_dates(spellings, self._choices.dates, self.findings)

    def _next_start(self) -> datetime:
        """A spreadsheet has no times. These keep each night's games in order."""
        return self._began + timedelta(microseconds=len(self._games))

    def _read_game(self, day: date, lines: list[Line]) -> None:
        reader = GameLines(lines, self._people, self.findings)
        game = reader.read(day, self._next_start(), self._rules)
        if not game:
            return
        if self._games.setdefault(game.id, game) is not game:
            message = "Another game has this id. If this is a new game, clear the cell."
            self.findings.add(lines[0].place("game id"), "bad_id", message)
        self._without_rules += not (reader.own_rules or game.final_totals)
        if not reader.own_id:
            self._made_up_ids.add(game.id)
            if not game.finished:
                self.findings.warn(lines[-1].place(), "The game that ends here is not finished.")
        if differing := disagreement(game, lines, reader.seating):
            self.findings.warnings.append(differing)

    def _read_look(self, name: str, line: Line) -> None:
        player = self._people.named(name)
        with self.findings.at(line.place("player initial")):
            self._people.by_key[name_key(name)] = replace(
                player,
                colour=line.extras.player_colour or player.colour,
                initial=clean_initial(line.extras.player_initial or player.initial or ""),
            )
