"""Turns the rows beneath a header into lines, each one player's part in one round."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from ...locale import _
from ...sparts.problems import Problem, Refused
from ...store.names import name_key, unaccented
from ..findings import Findings
from .cells import TOTAL, HouseRules, read_cell
from .columns import CALLS, columns_named
from .dates import UNREADABLE, Readings
from .tabs import Header, Place, Row


# A line's parts. Their fields are named after the columns that they are read from.
class When(NamedTuple):
    date: Readings | None
    game: int | str | None
    round: int | None


class Calls(NamedTuple):
    player: str | None
    bid: int | None = None
    tricks: int | None = None
    hearts: int | None = None
    queen_of_spades: bool = False
    ten_of_hearts: bool = False
    jack_of_diamonds: bool = False


class Scores(NamedTuple):
    bid_points: int | str | None = None
    card_points: int | str | None = None
    points: int | str | None = None
    total: int | str | None = None


class Extras(NamedTuple):
    dealer: bool
    as_called: bool
    sat_out: bool
    away_now: bool
    adjustment: int | None
    reason: str
    final_total: int | str | None
    planned_rounds: int | None
    target: int | None
    ended_early: str | None
    house_rules: HouseRules | None
    game_id: str | None
    follows_game: str | None
    table_number: int | None
    player_colour: str | None
    player_initial: str | None


class Line(NamedTuple):
    header: Header
    row: int
    when: When
    calls: Calls
    scores: Scores
    extras: Extras
    numbered: bool = True
    """Whether the row's own game cell is filled."""
    unread: tuple[str, ...] = ()
    """The columns whose cells have been reported as problems. They read as None."""

    def place(self, column: str | None = None) -> Place:
        return self.header.place(self.row, column)

    @property
    def has_calls(self) -> bool:
        return self.calls.bid is not None or self.calls.tricks is not None or any(self.calls[3:])

    @property
    def in_a_round(self) -> bool:
        """False for a row that holds only an adjustment."""
        adjusts = self.extras.adjustment or "adjustment" in self.unread
        return not adjusts or self.has_calls or self.extras.sat_out


def place_of(lines: Sequence[Line], column: str | None = None) -> Place:
    rows = [line.row for line in lines]
    return Place(lines[0].header, min(rows), max(rows), column)


Problems = tuple[tuple[str, Problem], ...]
"""Each with its column."""


def read_lines(header: Header, rows: Iterable[Row], findings: Findings) -> Iterator[Line]:
    readers = [_reader(header, part) for part in (When, Calls, Scores, Extras)]
    padding = [""] * (len(header.columns) + 1)
    above = When(None, None, None)
    for row, cells in rows:
        cells = [*cells, *padding[len(cells) :], ""]
        parts, each_parts_problems = zip(*(read(cells) for read in readers), strict=True)
        line, problems = Line(header, row, *parts), sum(each_parts_problems, ())
        if problems or not line.calls.player or None in line.when:
            if problems and _is_heading(header, cells):
                continue
            if not header.by_column and _is_total(header, cells, findings.choices.known):
                if "bid" not in header.columns:
                    findings.warn(line.place(), _("This row is a summary, and is left out."))
                continue
            if not line.calls.player and _is_a_remark(header, cells):
                if problems:
                    findings.warn(line.place(), _("This row names no player, and is left out."))
                else:  # Such as a date on a row of its own, above that night's games.
                    above = _filled_down(line, above)
                continue
            line = _completed(line, problems, above, findings)
        above = line.when
        yield line


def _completed(line: Line, problems: Problems, above: When, findings: Findings) -> Line:
    """Notes the line's problems, and keeps the line so that the rest of its game can be checked."""
    for column, problem in problems:
        findings.add(line.place(column), problem.code, problem.message)
    line = line._replace(unread=tuple(column for column, _problem in problems))
    when = _filled_down(line, above)
    needed = {"date": when.date, "round": when.round, "player": line.calls.player}
    is_result = line.extras.final_total is not None and not line.has_calls
    if is_result or "round" not in line.header.columns:
        when = when._replace(round=0)
        del needed["round"]
    blank = [c for c, value in needed.items() if value is None and c not in line.unread]
    for column in blank:
        findings.add(line.place(column), "blank", _("This is blank."))
    return line._replace(
        when=when._replace(date=when.date or UNREADABLE),
        numbered=line.when.game is not None,
        unread=(*line.unread, *blank),
    )


def _reader(header: Header, part: Any) -> Callable[[Sequence[str]], tuple[Any, Problems]]:
    """Rows repeat each other, so remembering parts saves both time and memory."""
    columns = [field.replace("_", " ") for field in part._fields]
    # A column that the tab lacks is read from the blank cell that ends every row.
    pick = itemgetter(*(header.columns.index(c) if c in header.columns else -1 for c in columns))

    @lru_cache(maxsize=16384)
    def read(texts: tuple[str, ...]) -> tuple[Any, Problems]:
        values, problems = [], []
        for column, text in zip(columns, texts, strict=True):
            try:
                values.append(read_cell(column, text, header.tab.day_zero))
            except Refused as refusal:
                values.append(UNREADABLE if column == "date" else None)
                problems += [(column, problem) for problem in refusal.problems]
        return part(*values), tuple(problems)

    return lambda cells: read(pick(cells))


def _filled_down(line: Line, above: When) -> When:
    """A blank or merged date, game or round means the one above, as it does on paper."""
    day = line.when.date or above.date
    game = above.game if line.when.game is None and day == above.date else line.when.game
    carried = above.round if (day, game) == above[:2] and "round" not in line.unread else None
    return When(day, game, carried if line.when.round is None else line.when.round)


def _is_heading(header: Header, cells: Sequence[str]) -> bool:
    named = zip(columns_named(cells), header.columns, strict=False)
    return sum(name == column is not None for name, column in named) > 2


def _is_total(header: Header, cells: Sequence[str], known: Container[str]) -> bool:
    texts = dict(zip(header.columns, cells, strict=False))
    suspects = [texts["date"], texts.get("game", "")]
    if not (texts.get("round", "").strip().isdigit() or texts.get("final total", "").strip()):
        # Beside a round's number or a result, Total may be somebody's name.
        suspects += [texts.get("round", ""), texts["player"], cells[0]]
    words = (unaccented(text[:40]) for text in suspects if name_key(text[:40]) not in known)
    return any(TOTAL.fullmatch(word.strip(":.")) for word in words)


def _is_a_remark(header: Header, cells: Sequence[str]) -> bool:
    played = (*CALLS, "adjustment", "final total") if "bid" in header.columns else ("points",)
    filled = {column for column, cell in zip(header.columns, cells, strict=False) if cell.strip()}
    return filled.isdisjoint(("player", *played))
