"""Reads the games in a spreadsheet, whether it is one of our exports or a group's own."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import chain, count
from uuid import uuid4

from ...locale import _
from ...play.game_checks import checked_game
from ...play.limits import is_unlikely
from ...sparts.problems import Refused
from ...sparts.rules import Rules
from ...sparts.words import short_date
from ...store.archive import Archive
from ...store.game import Game
from ...store.models import now
from ...store.names import name_key
from ..findings import Findings, located
from ..layout import SKIP
from ..limits import Limits, check_size
from .choosing_tabs import tabs_to_read
from .dates import Readings, settle_dates
from .game import GameLines
from .grouping import games_in
from .lines import Line, place_of, read_lines
from .own_columns import OwnColumns
from .own_scores import disagreement
from .results import totals_by_round
from .seating import People, seats_for
from .tabs import Place, Tab, quoted

MOST_HEADINGS = 1_000


def read_spreadsheet(tabs: Iterable[Tab], findings: Findings, limits: Limits) -> Archive:
    rounds, *scores = batches = _lines_in(tabs, findings)
    spellings: dict[Readings, Place] = {}
    for line in chain.from_iterable(batches):
        if line.when.date and line.when.date not in spellings:
            spellings[line.when.date] = line.place("date")
    days = settle_dates(spellings, findings)
    games = games_in(rounds, days, findings)
    results = [result for lines in scores for result in games_in(lines, days, findings)]
    check_size(limits, "games", len(games) + len(results))
    people = People(line.calls.player for line in rounds)
    reader = _Reader(findings, people)
    for day, lines in games:
        reader.read_game(day, lines)
    for day, lines in results:
        reader.read_result(day, lines)
    for line in rounds:
        colour, initial = line.extras.player_colour, line.extras.player_initial
        if line.calls.player and (colour or initial):
            people.give_look(line.calls.player, colour, initial)
    return reader.archive()


def _lines_in(tabs: Iterable[Tab], findings: Findings) -> list[list[Line]]:
    """First the lines of all tables of rounds together, and then those of each table of scores."""
    batches: list[list[Line]] = [[]]
    chosen = tabs_to_read(tabs, findings)
    columns = {f: p for tables in chosen for table in tables for f, p in table.pieces.items()}
    if len(columns) > MOST_HEADINGS:
        message = _("A file can have {most} headings.", most=MOST_HEADINGS)
        raise Refused.because("too_large", message)
    findings.layout |= columns
    names = findings.choices.known | {name_key(column.heading) for column in columns.values()}
    for name in findings.choices.list_of("players"):
        if name_key(name) not in names:  # A slip would leave out the player who was meant.
            raise Refused.because("bad_choice", f"The file has no column headed {quoted(name)}.")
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
    def __init__(self, findings: Findings, people: People) -> None:
        self.findings, self._people = findings, people
        self._rules = findings.choices.rules or Rules()
        self._games: dict[str, Game] = {}
        self._made_up_ids: set[str] = set()
        self._earlier_totals: dict[str, list[tuple[int, ...]]] = {}
        self._without_rules = 0
        # A spreadsheet has no times. These keep each night's games in order.
        began = now()
        self._starts = (began + timedelta(microseconds=n) for n in count())

    def archive(self) -> Archive:
        games, warnings = list(self._games.values()), list(dict.fromkeys(self.findings.warnings))
        totals = [total for game in games for total in game.final_totals or ()]
        # About one real total in fifty is 0.
        many_zeros = totals.count(0) > max(len(totals) // 10, 1)
        if many_zeros and self.findings.choices.said("zeros") != "absent":
            warnings.insert(0, _("Many totals are 0. They are read as scores, not as absences."))
        seated = {seat.player_id for game in games for seat in game.seats}
        return Archive(
            players=[player for player in self._people.by_key.values() if player.id in seated],
            games=games,
            made_up_ids=frozenset(self._made_up_ids),
            earlier_totals=self._earlier_totals,
            games_without_rules=self._without_rules,
            warnings=warnings + [_("There are no games under the headings.")] * (not games),
        )

    def read_result(self, day: date, lines: list[Line]) -> None:
        race = totals_by_round(lines, self._people, self.findings)
        if len({line.extras.table_number for line in lines} - {None}) > 1:
            message = _("These rows are of several tables. Give each game its own number.")
            self.findings.add(place_of(lines), "same_game", message)
        if not race or not self._is_wanted(day, lines):
            return
        if not (seats := seats_for(list(race[-1]), lines, self.findings)):
            return
        with self.findings.at(place_of(lines)):
            game = checked_game(
                id=str(uuid4()),
                played_on=day,
                started_at=next(self._starts),
                planned_rounds=0,
                rules=self._rules,
                seats=seats,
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
        place, when = lines[0].place("date"), short_date(day)
        question = _("{date} is in the future, or long ago. Is that the date you mean?", date=when)
        if skipped := self.findings.setting("unlikely", question=located(place, question)) == SKIP:
            self.findings.warn(place, _("The game of {date} is left out.", date=when))
        return not skipped

    def read_game(self, day: date, lines: list[Line]) -> None:
        reader = GameLines(lines, self._people, self.findings)
        game = reader.read(day, next(self._starts), self._rules)
        if not game or not self._is_wanted(day, lines, exported=bool(reader.own_id)):
            return
        if self._games.setdefault(game.id, game) is not game:
            message = _("Another game has this id. If this is a new game, clear the cell.")
            self.findings.add(lines[0].place("game id"), "bad_id", message)
        self._without_rules += not (reader.own_rules or game.final_totals)
        if not reader.own_id:
            self._made_up_ids.add(game.id)
            if not game.finished:
                self.findings.warn(lines[-1].place(), _("The game that ends here is not finished."))
        if differing := disagreement(game, lines, reader.seating):
            self.findings.warnings.append(differing)
