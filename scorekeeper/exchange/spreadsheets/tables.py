"""Finds the tables in a tab: each a row of headings, and the rows beneath it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, islice, zip_longest

from xlsxwriter.utility import xl_col_to_name

from ...locale import _
from ...play.limits import clean_name
from ...sparts.deal import RESULT_SIZES
from ...sparts.problems import Refused, refuse_any
from ...sparts.words import isolated, listed
from ...store.names import name_key
from ..choices import Choices
from ..findings import Findings
from ..layout import OWN, SKIP, Piece
from .cells import has_digit, has_word, whole
from .columns import COUNT_COLUMNS, LABELS, NEEDED, TEMPLATE, columns_named
from .dates import written_date
from .roles import column_pieces
from .tabs import Header, Row, Tab

ROWS_ABOVE_A_HEADER = 100


@dataclass(frozen=True)
class Table:
    header: Header
    """Its columns are the roles."""
    sample: Sequence[Row]
    """The first rows of a long table of rounds, and otherwise all of them."""
    rows: Iterable[Row]
    pieces: dict[str, Piece]

    @property
    def has_rounds(self) -> bool:
        return any(column in self.header.columns for column in COUNT_COLUMNS)

    @property
    def fault(self) -> str | None:
        """Why its columns cannot give games."""
        roles = self.header.columns
        if self.has_rounds:
            lacking = listed(column for column in NEEDED if column not in roles)
            return lacking and _("The headings lack {headings}.", headings=lacking)
        if "date" not in roles:
            return _("No column has the dates of the games.")
        own, by_row = roles.count(OWN), "player" in roles
        if ("points" not in roles or own) if by_row else own < min(RESULT_SIZES):
            return _("Scores need a column each for three players or more, or a column of names.")
        return None

    def days(self) -> set[date | None]:
        columns, day_zero = self.header.columns, self.header.tab.day_zero
        dated = [index for index, role in enumerate(columns) if role == "date"]
        texts = {cells[index] for _row, cells in self.sample for index in dated}
        return {written_date(text, day_zero) for text in texts} - {None}

    def check(self) -> None:
        """These faults spoil every row, so leaving out the faulty games would not help."""
        header, findings = self.header, Findings()
        if self.fault:
            findings.add(header.place(header.row), "missing_column", self.fault)
        for column in TEMPLATE if self.has_rounds else (*LABELS, "player", "points"):
            if header.columns.count(column) > 1:
                message = _("Another column stands for the same. Leave one out, or rename it.")
                findings.add(header.place(header.row, column), "same_column", message)
        names: dict[str, int] = {}
        for index, name in self.players.items():
            with findings.at(header.place(header.row)):
                if names.setdefault(name_key(clean_name(name)), index) != index:
                    message = _("{name} has two columns.", name=isolated(name))
                    raise Refused.because("same_name", message)
        refuse_any(findings.problems())

    @property
    def players(self) -> dict[int, str]:
        """Who has a column of their own, by its index. One with no heading goes by its letter."""
        own = (index for index, role in enumerate(self.header.columns) if role == OWN)
        return {index: self.header.headings[index] or xl_col_to_name(index) for index in own}


def tables_in(tab: Tab, choices: Choices) -> list[Table]:
    top = list(islice(tab.rows, ROWS_ABOVE_A_HEADER))
    for index, (_row, cells) in enumerate(top):
        if set(NEEDED) <= set(columns_named(cells)):
            # Such a table can have millions of rows, so the rest stay unread for now.
            return [_table(tab, top[index], top[index + 1 :], tab.rows, choices)]
    parts = _split([*top, *tab.rows])
    return [_table(tab, heading, rows, (), choices) for heading, rows in parts if rows]


def _split(rows: Sequence[Row]) -> Iterator[tuple[Row, list[Row]]]:
    """A tab may start again lower down, with other headings. Titles above the first are dropped."""
    heading: Row | None = None
    below: list[Row] = []
    for row, following in zip_longest(rows, rows[1:], fillvalue=(0, list[str]())):
        if _is_heading(row[1], heading[1] if heading else None, following[1]):
            if heading:
                yield heading, below
            heading, below = row, []
        elif heading:
            below.append(row)
        elif sum(whole(cell) is not None for cell in row[1]) >= min(RESULT_SIZES):
            heading, below = (row[0], []), [row]  # Scores with no headings over them.
    if heading:
        yield heading, below


def _is_heading(cells: Sequence[str], above: Sequence[str] | None, below: Sequence[str]) -> bool:
    words = [cell for cell in cells if whole(cell) is None and has_word(cell)]
    if len(words) < 3 or sum(whole(cell) is not None for cell in cells) > 1:
        return False
    if any(column in LABELS for column in columns_named(words)):
        return True
    if above:
        # A row of dealers or winners has words too, but begins in another way.
        return name_key(cells[0]) == name_key(above[0]) and len({*words} & {*above}) > 1
    return sum(map(has_digit, below)) > 1


def _table(tab: Tab, top: Row, sample: list[Row], rest: Iterable[Row], choices: Choices) -> Table:
    width = max(len(cells) for _row, cells in [top, *sample])
    for _row, cells in [top, *sample]:
        cells[:] = [*map(str.strip, cells), *[""] * (width - len(cells))]
    pieces = column_pieces(top[1], [cells for _row, cells in sample], choices)
    roles = [None if p.taken == SKIP else p.taken or OWN for p in pieces.values()]
    # Our own exports leave nothing to decide about the columns that they were written with.
    exported = "game id" in roles
    asked = {f: p for f, p in pieces.items() if p.cells and (p.taken == SKIP or not exported)}
    return Table(Header(tab, top[0], roles, top[1]), sample, chain(sample, rest), asked)
