"""What each column of a table stands for. The person can overrule each guess."""

import re
from collections.abc import Sequence

from xlsxwriter.utility import xl_col_to_name

from ...play.shapes import one_of
from ...store.names import name_key, unaccented
from ..choices import Choices
from ..layout import OWN, SKIP, Piece
from .cells import SUMMARY, has_digit, is_absent, is_figure, whole
from .columns import COLUMNS, COUNT_COLUMNS, LABELS, columns_named
from .dates import written_date
from .tabs import column_name, shown

CELLS_SHOWN = 3
# A player goes below zero within so many games.
GAMES_TO_GO_NEGATIVE = 10
# These are asked about, since a person could go by one of them.
_MEASURE = re.compile(r"\b(pot|topf|bote|cagnotte|stakes?|duration|dauer|min|hands|rounds|rank)\b")
_NOT_A_NAME = re.compile(
    r"(?<![\w-])(bids?|tricks|hearts|winning|score \d)\b"
    r"|^(#|no|nr|id|table|week|year|season|tisch|jahr|mesa|ano|annee)\W*$"
)

Cells = Sequence[str]


def column_pieces(headings: Cells, rows: Sequence[Cells], choices: Choices) -> dict[str, Piece]:
    """Every column in order. Its field comes from its heading, so one answer does for all tabs."""
    columns = [[c[n] for c in rows if not is_absent(c[n])] for n in range(len(headings))]
    players = set(map(name_key, choices.list_of("players")))
    signed = 2 * sum(map(_goes_negative, columns)) > sum(any(map(is_figure, c)) for c in columns)
    guesses = _by_heading(headings, columns) or [
        _among_own_columns(heading, cells, choices, players, signed=signed)
        for heading, cells in zip(headings, columns, strict=True)
    ]
    dated = any(taken == "date" for taken, _ in guesses)
    said_by_place = dict(enumerate(choices.list_of("columns")))
    pieces: dict[str, Piece] = {}
    for index, (cells, (taken, asking)) in enumerate(zip(columns, guesses, strict=True)):
        if not dated and 2 * sum(bool(written_date(c)) for c in cells[:20]) > len(cells[:20]):
            taken, asking, dated = "date", False, True
        letter, heading = xl_col_to_name(index), shown(headings[index])
        # Words in one tab say nothing of scores under the same heading in another.
        field = f"{'column' if any(map(is_figure, cells)) else 'words'}-{heading or letter}"
        field += f"-{letter}" * (field in pieces)
        if said := choices.said(field) or said_by_place.get(index):
            taken = one_of(columns_named([said])[0] or said, "A column", (SKIP, OWN, *COLUMNS))
        filled = cells or [row[index] for row in rows if row[index]]  # A card's are all marks.
        name, samples = column_name(index, heading), list(map(shown, filled[:CELLS_SHOWN]))
        pieces[field] = Piece("column", taken, asking and not said, name, "", heading, samples)
    return pieces


def _by_heading(headings: Cells, columns: Sequence[Cells]) -> list[tuple[str, bool]]:
    """For a table with a row for each player. Nothing, if its headings are not those of one."""
    named = columns_named(headings)
    if len({"player", *COUNT_COLUMNS}.intersection(named)) < 2:
        score = next((c for c in ("points", "final total", "total") if c in named), None)
        others = [c for name, c in zip(named, columns, strict=True) if not name]
        if "player" not in named or not score or sum(any(map(is_figure, c)) for c in others) > 2:
            return []
        kept = (*LABELS, "player", "table number")
        named = ["points" if name == score else name if name in kept else None for name in named]
    return [(name or SKIP, False) for name in named]


def _goes_negative(cells: Cells) -> bool:
    """Every player's scores sooner or later go below 0. Round numbers and pots never do."""
    return any((whole(cell) or 0) < 0 for cell in cells)


def _among_own_columns(
    heading: str, cells: Cells, choices: Choices, players: set[str], *, signed: bool
) -> tuple[str, bool]:
    """The first choice, and whether it needs the person's word. `signed`: most go negative."""
    key, label = name_key(heading), columns_named([heading])[0]
    figures, negative = list(filter(is_figure, cells)), _goes_negative(cells)
    words = unaccented(key)
    if cells and key in (players or choices.known):
        return OWN, False
    if label in LABELS and not negative and any(label == "game" or has_digit(c) for c in cells):
        return str(label), False
    if not figures or players or SUMMARY.search(words) or _NOT_A_NAME.search(words):
        return SKIP, False
    if not key or 2 * len(figures) < len(cells):
        return "" if negative else SKIP, True
    odd = _MEASURE.search(words) or (signed and len(figures) >= GAMES_TO_GO_NEGATIVE)
    if not negative and (choices.known or (odd and choices.previewed)):
        return "", True
    return OWN, bool(choices.known)
