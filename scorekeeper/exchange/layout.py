"""What each piece of a file was taken for, so that the person can see it and say otherwise."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ..locale import _
from ..sparts.problems import Problem
from ..sparts.words import listed

SKIP, ADD, OWN = "skip", "add", "own"

# By the option that answers it, the code with which a file is refused until it is answered.
QUESTIONS = {
    "dates": "ambiguous_dates",
    "rows": "ambiguous_rows",
    "unlikely": "unlikely_date",
    "unsure": "unsure_rows",
    "players": "unknown_columns",
}


@dataclass(frozen=True)
class Piece:
    kind: Literal["setting", "tab", "column", "row"]
    taken: str
    """SKIP, ADD, a column's role or a setting's value. Empty where there is nothing to go by."""
    asking: bool
    """Scores depend on this, and the person has not said."""
    name: str = ""
    """As in a sentence, such as "column F (Pot)"."""
    reason: str = ""
    """Why it is in doubt, or left out."""
    heading: str = ""
    cells: Sequence[str] = ()
    first_rows: Sequence[Sequence[str]] = ()


Layout = dict[str, Piece]
"""By the name of the field in which the preview's form answers for each."""


def questions(layout: Layout, *, previewed: bool) -> Iterator[Problem]:
    """In a preview the person sees each first choice, so only a piece with none is a question."""
    asked = {field: p for field, p in layout.items() if p.asking and not (previewed and p.taken)}
    if columns := listed(p.name for p in asked.values() if p.kind == "column"):
        message = f"These columns hold figures, but are not the group’s players: {columns}."
        yield Problem(QUESTIONS["players"], message)
    if rows := listed(p.name for p in asked.values() if p.kind in ("tab", "row")):
        message = f"These may be games, or may only sum up other games: {rows}."
        yield Problem(QUESTIONS["unsure"], message)
    yield from (Problem(QUESTIONS[f], p.reason) for f, p in asked.items() if p.kind == "setting")


def left_out(layout: Layout) -> list[str]:
    """A sentence that names whatever was not read, if anything."""
    names = [piece.name for piece in layout.values() if piece.name and piece.taken == SKIP]
    # Translators: a list of a spreadsheet's tabs, columns and rows.
    return [_("Left out: {pieces}.", pieces=listed(names))] if names else []
