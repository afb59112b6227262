"""Reads the games in a spreadsheet, whether it is one of our exports or a group's own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from uuid import uuid4

from ...play.game_checks import checked_game, checked_seats
from ...play.limits import clean_initial, is_unlikely
from ...sparts.problems import Refused
from ...sparts.rules import Rules
from ...sparts.words import listed
from ...store.archive import Archive
from ...store.game import Game
from ...store.models import now
from ...store.names import name_key
from ..findings import Findings, Place, quoted
from ..layout import SKIP
from ..limits import Limits
from .choosing_tabs import tabs_to_read
from .dates import Readings, in_words, settle_dates
from .game import GameLines
from .grouping import games_in
from .lines import Line, place_of, read_lines
from .own_columns import OwnColumns
from .own_scores import disagreement
from .results import totals_by_round
from .seating import People
from .tabs import Tab

MOST_HEADINGS = 1_000


def read_spreadsheet(tabs: Iterable[Tab], findings: Findings, limits: Limits) -> Archive:
    rounds, *scores = batches = _lines_in(tabs, findings)
    spellings: dict[Readings, Place] = {}
    for line in (line for lines in batches for line in lines):
        if line.when.date and line.when.date not in spellings:
            spellings[line.when.date] = line.place("date")
    days = settle_dates(spellings, findings)
    games = games_in(rounds, days, findings)
    results = [result for lines in scores for result in games_in(lines, days, findings)]
    limits.check_games(len(games) + len(results))
    reader = _Reader(findings, rounds)
    for day, lines in games:
        reader.read_game(day, lines)
    for day, lines in results:
        reader.read_result(day, lines)
    for line in rounds:
        if line.calls.player and (line.extras.player_colour or line.extras.player_initial):
            reader.read_look(line.calls.player, line)
    findings.refuse()
    return reader.archive()


def _lines_in(tabs: Iterable[Tab], findings: Findings) -> list[list[Line]]:
    """First the lines of all tables of rounds together, and then those of each table of scores."""
    batches: list[list[Line]] = [[]]
    columns, chosen = findings.layout["columns"], tabs_to_read(tabs, findings)
    for field, piece in (p for tables in chosen for table in tables for p in table.pieces.items()):
        columns.setdefault(field, piece)
        if len(columns) > MOST_HEADINGS:
            raise Refused.because("too_large", f"A file can have {MOST_HEADINGS:,} headings.")
    names = findings.choices.known | {name_key(column["heading"]) for column in columns.values()}
    # A slip in a name would leave out the player who was meant.
    if slips := [quoted(name) for name in findings.choices.players if name_key(name) not in names]:
        raise Refused.because("bad_choice", f"The file has no column headed {listed(slips)}.")
    for tables in chosen:
        own_columns = OwnColumns(findings)
        for table in tables:
            table.check()
            if table.has_rounds:
                batches[0] += read_lines(table.header, table.rows, findings)
            elif "player" in table.header.columns:
                batches.append(list(read_lines(table.header, table.rows, findings)))
            else:
                batches.append(list(own_columns.lines(table)))
    return batches


class _Reader:
    def __init__(self, findings: Findings, lines: Sequence[Line]) -> None:
        self.findings = findings
        self._rules = findings.choices.rules or Rules()
        self._people = People(line.calls.player for line in lines)
        self._games: dict[str, Game] = {}
        self._made_up_ids: set[str] = set()
        self._earlier_totals: dict[str, list[tuple[int, ...]]] = {}
        self._without_rules = 0
        self._began = now()

    def archive(self) -> Archive:
        games, warnings = list(self._games.values()), list(dict.fromkeys(self.findings.warnings))
        totals = [total for game in games for total in game.final_totals or ()]
        # About one real total in fifty is 0.
        many_zeros = totals.count(0) > max(len(totals) // 10, 1)
        if many_zeros and self.findings.layout["settings"].get("zeros") == "score":
            warnings.insert(0, "Many totals are 0. They are read as scores, and not as absences.")
        seated = {seat.player_id for game in games for seat in game.seats}
        return Archive(
            players=[player for player in self._people.by_key.values() if player.id in seated],
            games=games,
            made_up_ids=frozenset(self._made_up_ids),
            earlier_totals=self._earlier_totals,
            games_without_rules=self._without_rules,
            warnings=warnings + ["There are no games under the headings."] * (not games),
        )

    def read_result(self, day: date, lines: list[Line]) -> None:
        race = totals_by_round(lines, self._people, self.findings)
        if len({line.extras.table_number for line in lines} - {None}) > 1:
            message = "These rows are of several tables. Give each its own number under “game”."
            self.findings.add(place_of(lines), "same_game", message)
        if not race or not self._is_wanted(day, lines):
            return
        with self.findings.at(place_of(lines)):
            game = checked_game(
                id=str(uuid4()),
                played_on=day,
                started_at=self._next_start(),
                planned_rounds=0,
                rules=self._rules,
                seats=checked_seats(list(race[-1])),
                final_totals=list(race[-1].values()),
            )
            self._games[game.id] = game
            self._made_up_ids.add(game.id)
            self._earlier_totals[game.id] = [tuple(totals.values()) for totals in race[:-1]]

    def _is_wanted(self, day: date, lines: list[Line], *, exported: bool = False) -> bool:
        if self.findings.any_at(line.place() for line in lines):
            return False
        if exported or not is_unlikely(day):  # Somebody has agreed to the date in an export.
            return True
        place = lines[0].place("date")
        question = f"{in_words(day)} is in the future, or long ago. Is that the date you mean?"
        self.findings.ask(place, "unlikely_date", question)
        if skipped := self.findings.choices.unlikely == SKIP:
            self.findings.warn(place, f"The game of {in_words(day)} is left out.")
        return not skipped

    def _next_start(self) -> datetime:
        """A spreadsheet has no times. These keep each night's games in order."""
        return self._began + timedelta(microseconds=len(self._games))

    def read_game(self, day: date, lines: list[Line]) -> None:
        reader = GameLines(lines, self._people, self.findings)
        game = reader.read(day, self._next_start(), self._rules)
        if not game or not self._is_wanted(day, lines, exported=bool(reader.own_id)):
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

    def read_look(self, name: str, line: Line) -> None:
        player = self._people.named(name)
        with self.findings.at(line.place("player initial")):
            self._people.by_key[name_key(name)] = replace(
                player,
                colour=line.extras.player_colour or player.colour,
                initial=clean_initial(line.extras.player_initial or player.initial or ""),
            )
