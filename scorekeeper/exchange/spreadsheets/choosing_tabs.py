"""Decides which of a file's tabs are read. The person can overrule each guess."""

from collections.abc import Iterable

from ...locale import _
from ...sparts.problems import Refused
from ..findings import Findings
from ..layout import ADD, SKIP, Piece
from .tables import Table, tables_in
from .tabs import Tab, shown

TABS_SHOWN, ROWS_SHOWN = 10, 4


def tabs_to_read(tabs: Iterable[Tab], findings: Findings) -> list[list[Table]]:
    """The tables of each. Every tab is noted in the layout."""
    found = [(tab, tables_in(tab, findings.choices)) for tab in tabs]
    if not any(tables for _tab, tables in found):
        message = _("This is neither a backup nor a spreadsheet with games under its headings.")
        raise Refused.because("unreadable", message)
    # Tabs of rounds come first, since beside them a tab of scores is usually their summary.
    found.sort(key=lambda pair: not any(table.has_rounds for table in pair[1]))
    # Where no tab gives games, the person is shown the columns, and can say what they are.
    any_usable = any(not table.fault for tab, tables in found for table in tables if not tab.hidden)
    chosen: list[list[Table]] = []
    seen: set[object] = set()
    for position, (tab, tables) in enumerate(found):
        days = {day for table in tables for day in table.days()}
        reason, said, unsure = "", findings.choices.said(f"tab-{tab.index}"), False
        if tab.hidden:
            reason = _("It is hidden in the workbook.")
        elif not tables or (any_usable and all(table.fault for table in tables)):
            reason = _("It has no dates with scores.")
        elif chosen and not tables[0].has_rounds:
            unsure = chosen[0][0].has_rounds or 2 * len(days & seen) > len(days)
        if unsure:
            reason = _("It may only sum up another tab’s games.")
            said = said or findings.choices.said("unsure")
        taken, rows = said or (SKIP if reason else ADD), []
        if tables and position < TABS_SHOWN:
            rows = [tables[0].header.headings, *(row[1] for row in tables[0].sample[:ROWS_SHOWN])]
        first_rows = [list(map(shown, cells)) for cells in rows]
        findings.layout[f"tab-{tab.index}"] = Piece(
            "tab", taken, unsure and not said, tab.name or "", reason, first_rows=first_rows
        )
        if tables and taken == ADD:
            chosen.append(tables)
            seen |= days
    return chosen
