"""Decides which of a file's tabs are read. A guess is only the first choice."""

from collections.abc import Iterable

from ...sparts.problems import Refused
from ...sparts.words import listed
from ..findings import Findings, shown
from ..layout import ADD, SKIP, Piece, Reason
from .columns import NEEDED
from .tables import Table, tables_in
from .tabs import Tab

TABS_SHOWN, ROWS_SHOWN = 10, 4


def tabs_to_read(tabs: Iterable[Tab], findings: Findings) -> list[list[Table]]:
    """The tables of each. Every tab is noted in the layout."""
    choices, pieces = findings.choices, findings.layout["tabs"]
    found = [(tab, tables_in(tab, choices)) for tab in tabs]
    # Tabs of rounds come first, since beside them a tab of scores is usually their summary.
    found.sort(key=lambda pair: not any(table.has_rounds for table in pair[1]))
    # Where no tab gives games, the person is shown the columns, and can say what they are.
    any_usable = any(not table.fault for tab, tables in found for table in tables if not tab.hidden)
    chosen: list[list[Table]] = []
    seen: set[object] = set()
    for tab, tables in found:
        days = {day for table in tables for day in table.days()}
        reason: Reason | None = None
        if tab.hidden or not tables or (any_usable and all(table.fault for table in tables)):
            reason = "hidden" if tab.hidden else "no_games"
        elif chosen and not tables[0].has_rounds:
            repeats = chosen[0][0].has_rounds or 2 * len(days & seen) > len(days)
            reason = "repeats" if repeats else None
        field, unsure = f"tab-{tab.index}", reason == "repeats"
        said = choices.pieces.get(field) or (choices.unsure if unsure else None)
        taken = said or (SKIP if reason else ADD)
        pieces[field] = Piece(taken=taken, asking=unsure and not said, reason=reason, tab=tab.name)
        if tables and len(pieces) <= TABS_SHOWN:
            rows = [tables[0].headings, *(cells for _, cells in tables[0].sample[:ROWS_SHOWN])]
            pieces[field]["first_rows"] = [list(map(shown, cells)) for cells in rows]
        if tables and taken == ADD:
            chosen.append(tables)
            seen |= days
    if not any(tables for _, tables in found):
        raise Refused.because(
            "unreadable",
            "This is neither a backup nor a spreadsheet of games. A spreadsheet needs games under a"
            f" row of headings: either date and the players’ names, or {listed(NEEDED)}.",
        )
    return chosen
