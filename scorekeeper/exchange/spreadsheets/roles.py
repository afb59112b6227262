"""What each column of a table stands for. A guess is only the first choice."""

import re
from collections.abc import Sequence

from xlsxwriter.utility import xl_col_to_name

from ...play.shapes import one_of
from ...store.names import name_key, unaccented
from ..choices import Choices
from ..findings import shown
from ..layout import OWN, SKIP, Piece
from .cells import SUMMARY, has_digit, is_absent, is_figure, whole
from .columns import COLUMNS, COUNT_COLUMNS, LABELS, columns_named
from .dates import written_date

CELLS_SHOWN = 3
_NOT_A_NAME = re.compile(
    r"(?<![\w-])(bids?|tricks|hearts|winning|score \d)\b"
    r"|^(#|no|nr|id|table|week|year|season|tisch|jahr|mesa|ano|annee)\W*$"
)

Cells = Sequence[str]


def column_pieces(headings: Cells, rows: Sequence[Cells], choices: Choices) -> dict[str, Piece]:
    """Every column in order. Its field comes from its heading, so one answer does for all tabs."""
    columns = [[c[n] for c in rows if not is_absent(c[n])] for n in range(len(headings))]
    guesses = _by_heading(headings, columns) or [
        _among_own_columns(heading, cells, choices)
        for heading, cells in zip(headings, columns, strict=True)
    ]
    dated = any(taken == "date" for taken, _ in guesses)
    said_by_place = dict(enumerate(choices.columns))
    pieces: dict[str, Piece] = {}
    for index, (cells, (taken, asking)) in enumerate(zip(columns, guesses, strict=True)):
        if not dated and 2 * sum(bool(written_date(c)) for c in cells[:20]) > len(cells[:20]):
            taken, asking, dated = "date", False, True
        letter, heading = xl_col_to_name(index), shown(headings[index])
        # Words in one tab say nothing of scores under the same heading in another.
        field = f"{'column' if any(map(is_figure, cells)) else 'words'}-{heading or letter}"
        field += f"-{letter}" * (field in pieces)
        if said := choices.pieces.get(field) or said_by_place.get(index):
            taken = one_of(columns_named([said])[0] or said, "A column", (SKIP, OWN, *COLUMNS))
        samples = list(map(shown, cells[:CELLS_SHOWN]))
        pieces[field] = Piece(
            taken=taken, asking=asking and not said, letter=letter, heading=heading, cells=samples
        )
    return pieces


def _by_heading(headings: Cells, columns: Sequence[Cells]) -> list[tuple[str, bool]]:
    """For a table with a row for each player. Nothing, if its headings are not those of one."""
    named = columns_named(headings)
    if len({"player", *COUNT_COLUMNS}.intersection(named)) < 2:
        score = next((c for c in ("points", "final total", "total") if c in named), None)
        others = [c for name, c in zip(named, columns, strict=True) if not name]
        if "player" not in named or not score or sum(any(map(is_figure, c)) for c in others) > 2:
            return []
        read = {column: column for column in (*LABELS, "player", "table number")} | {
            score: "points"
        }
        named = [read.get(name or "") for name in named]
    return [(name or SKIP, False) for name in named]


def _among_own_columns(heading: str, cells: Cells, choices: Choices) -> tuple[str, bool]:
    """The first choice for a column, and whether it needs the person's word."""
    key, label = name_key(heading), columns_named([heading])[0]
    figures = list(filter(is_figure, cells))
    # Sooner or later every player goes below zero, and a round or a pot never does.
    negative = any((whole(figure) or 0) < 0 for figure in figures)
    if cells and key in (set(map(name_key, choices.players)) or choices.known):
        return OWN, False
    if label in LABELS and not negative and any(label == "game" or has_digit(c) for c in cells):
        return str(label), False
    if (
        not figures
        or choices.players
        or SUMMARY.search(unaccented(key))
        or _NOT_A_NAME.search(unaccented(key))
    ):
        return SKIP, False
    if not key or 2 * len(figures) < len(cells):
        return "" if negative else SKIP, True
    return OWN if negative or not choices.known else "", bool(choices.known)
