"""What each piece of a file was taken for, so that the person can see it and say otherwise.

These are plain facts, which are stored with an upload as JSON and worded when they are shown.
"""

from collections.abc import Iterator
from typing import Literal, TypedDict

from ..sparts.problems import Problem
from ..sparts.words import listed

Reason = Literal["hidden", "no_games", "repeats", "adds_up", "summary"]
SKIP, ADD, OWN = "skip", "add", "own"
MOST_ROWS_SHOWN = 30


class Piece(TypedDict, total=False):
    """A tab, a column or a row."""

    taken: str
    """SKIP, ADD, or a column's role. It is empty where there is nothing to go by."""
    asking: bool
    """Scores depend on this, and the person has not said."""
    reason: Reason | None
    """Why the first choice was to leave it out."""
    tab: str | None
    row: int
    letter: str
    heading: str
    cells: list[str]
    first_rows: list[list[str]]


class Layout(TypedDict):
    """Each part is by the name of the field in which the preview's form answers for it."""

    settings: dict[str, str]
    """Those of `choices.SETTINGS` that matter to this file. One that must be asked is empty."""
    tabs: dict[str, Piece]
    columns: dict[str, Piece]
    rows: dict[str, Piece]


def blank_layout() -> Layout:
    return Layout(settings={}, tabs={}, columns={}, rows={})


def choices_shown(layout: Layout) -> dict[str, str]:
    pieces = layout["tabs"] | layout["columns"] | layout["rows"]
    return layout["settings"] | {field: piece["taken"] for field, piece in pieces.items()}


def questions(layout: Layout, *, previewed: bool) -> Iterator[Problem]:
    """In a preview the person sees each first choice, so only a piece with none is a question."""

    def asked(pieces: dict[str, Piece]) -> list[Piece]:
        return [p for p in pieces.values() if p["asking"] and not (previewed and p["taken"])]

    if columns := asked(layout["columns"]):
        message = f"These columns hold figures, but are not the group’s players: {_all(columns)}."
        yield Problem("unknown_columns", message)
    if rows := asked(layout["tabs"]) + asked(layout["rows"]):
        message = f"These may be games, or may only sum up other games: {_all(rows)}."
        yield Problem("unsure_rows", message)


def left_out(layout: Layout) -> list[str]:
    """A sentence that names whatever was not read, if anything."""
    pieces = [*layout["tabs"].values(), *layout["columns"].values(), *layout["rows"].values()]
    skipped = [piece for piece in pieces if piece["taken"] == SKIP]
    return [f"Left out: {_all(skipped)}."] if skipped else []


def _all(pieces: list[Piece]) -> str:
    return listed(map(_named, pieces))


def _named(piece: Piece) -> str:
    if "letter" in piece:
        heading = piece["heading"]
        return f"column {piece['letter']} (“{heading}”)" if heading else f"column {piece['letter']}"
    if "row" not in piece:
        return f"tab {piece['tab']}"
    row = f"row {piece['row']} of tab {piece['tab']}" if piece["tab"] else f"row {piece['row']}"
    return f"{row} (“{piece['cells'][0]}”)"
