"""Turns the rows beneath a header into lines, each one player's part in one round."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from ...sparts.problems import Problem, Refused
from ...sparts.rules import Rules
from ..findings import Findings
from .cells import READERS
from .columns import NEEDED, columns_named
from .dates import Readings
from .headers import Header, Rows

_TOTAL = re.compile(r"\s*(grand |sub-?)?(totals?|sum)\W*$", re.IGNORECASE)


# A line's parts. Their fields are named after the columns that they are read from.
class When(NamedTuple):
    date: Readings | None
    game: int | str | None
    round: int | None


class Calls(NamedTuple):
    player: str | None
    bid: int | None
    tricks: int | None
    hearts: int | None
    queen_of_spades: bool
    ten_of_hearts: bool
    jack_of_diamonds: bool


class Scores(NamedTuple):
    bid_points: int | str | None
    card_points: int | str | None
    points: int | str | None
    total: int | str | None


class Extras(NamedTuple):
    dealer: bool
    as_called: bool
    adjustment: int | None
    reason: str
    planned_rounds: int | None
    ended_early: str | None
    house_rules: Rules | None
    game_id: str | None


class Line(NamedTuple):
    header: Header
    row: int
    when: When
    calls: Calls
    scores: Scores
    extras: Extras

    def place(self, column: str | None = None) -> str:
        return self.header.place(self.row, column)

    @property
    def has_calls(self) -> bool:
        return self.calls.bid is not None or self.calls.tricks is not None or any(self.calls[3:])


class BadCells(Exception):
    def __init__(self, problems: list[tuple[str, Problem]]) -> None:
        self.problems = problems


def read_lines(
    header: Header, rows: Rows, findings: Findings, warnings: list[str]
) -> Iterator[Line]:
    readers = [_reader(header, part) for part in (When, Calls, Scores, Extras)]
    padding = [""] * (len(header.columns) + 1)
    above = When(None, None, None)
    for row, cells in rows:
        if not "".join(cells).strip():
            continue
        cells = [*cells, *padding[len(cells) :], ""]
        parts: list[Any] = []
        problems = []
        for read in readers:
            try:
                parts.append(read(cells))
            except BadCells as bad:
                problems += bad.problems
        line = None if problems else Line(header, row, *parts)
        if not line or not line.calls.player or None in line.when:
            if _is_heading_or_total(header, cells):
                continue
            if _is_a_remark(header, cells):
                if line:  # Such as a date on a row of its own, above that night's games.
                    above = _filled_down(line.when, above)
                else:
                    warnings.append(f"{header.place(row)} names no player, and is left out.")
                continue
        for column, problem in problems:
            findings.add(header.place(row, column), problem.code, problem.message)
        if line:
            above = _filled_down(line.when, above)
            for column, value in zip(NEEDED, (*above, line.calls.player), strict=False):
                if value is None and not findings.problems:
                    findings.add(line.place(column), "blank", f"The {column} is blank.")
            yield line if above is line.when else line._replace(when=above)


def _reader(header: Header, part: Any) -> Callable[[Sequence[str]], Any]:
    """Rows repeat each other, so remembering parts saves both time and memory."""
    columns = [field.replace("_", " ") for field in part._fields]
    # A column that the sheet lacks is read from the blank cell that ends every row.
    pick = itemgetter(*(header.columns.index(c) if c in header.columns else -1 for c in columns))
    cell = lru_cache(maxsize=4096)(lambda column, text: READERS[column](text))

    @lru_cache(maxsize=16384)
    def read(texts: tuple[str, ...]) -> Any:
        values, problems = [], []
        for column, text in zip(columns, texts, strict=True):
            try:
                values.append(cell(column, text))
            except Refused as refusal:
                problems += [(column, problem) for problem in refusal.problems]
        if problems:
            raise BadCells(problems)
        return part(*values)

    return lambda cells: read(pick(cells))


def _filled_down(when: When, above: When) -> When:
    """A blank or merged date, game or round means the one above, as it does on paper."""
    if None not in when:
        return when
    day = when.date or above.date
    game = above.game if when.game is None else when.game
    carried = above.round if (day, game) == above[:2] else None
    return When(day, game, carried if when.round is None else when.round)


def _is_heading_or_total(header: Header, cells: Sequence[str]) -> bool:
    labels = [cells[header.columns.index(column)] for column in NEEDED[:4]]
    day, game, round, player = labels
    # Beside a round's number, Total may be somebody's name.
    suspects = [day, game] if round.strip().isdigit() else [day, game, round, player, cells[0]]
    return any(map(_TOTAL.match, suspects)) or columns_named(labels) == list(NEEDED[:4])


def _is_a_remark(header: Header, cells: Sequence[str]) -> bool:
    played = [c for c in (*NEEDED[3:], "adjustment") if c in header.columns]
    return not any(cells[header.columns.index(column)].strip() for column in played)
