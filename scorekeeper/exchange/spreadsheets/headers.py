"""Finds a tab's row of headings, which shows what layout it has."""

from dataclasses import dataclass, replace
from itertools import chain, islice

from ...sparts.problems import Refused
from ...sparts.words import listed
from .columns import NEEDED, columns_named
from .player_columns import has_player_columns
from .tabs import Header, Tab

ROWS_ABOVE_A_HEADER = 100


@dataclass(frozen=True)
class Found:
    header: Header
    by_player: bool = False
    """The tab has a column for each player. Its rows then begin with the headings."""

    @property
    def missing(self) -> list[str]:
        return [] if self.by_player else [c for c in NEEDED if c not in self.header.columns]

    @property
    def fit(self) -> int:
        """Higher for better headings. Rounds are better than scores alone."""
        return 2 * (len(NEEDED) - len(self.missing)) - self.by_player

    def refusal(self) -> Refused:
        """Why headings that are `missing` some columns will not do."""
        place = self.header.place(self.header.row)
        if len(self.missing) <= len(NEEDED) - 3:
            message = f"The headings lack {listed(self.missing)}. The template has them all."
            return Refused.because("missing_column", f"{place}: {message}")
        return Refused.because(
            "unreadable",
            "This is neither a backup nor a spreadsheet of games. A spreadsheet needs a row of"
            f" headings: either date and the names of four or more players, or {listed(NEEDED)}.",
        )


def find_header(tab: Tab) -> Found:
    """Reads on to the first row with every heading that rounds need.

    Failing that, it finds the first with a column for each player, or else the nearest miss.
    """
    best, seen = Found(Header(tab, 1, ())), []
    for number, cells in islice(tab.rows, ROWS_ABOVE_A_HEADER):
        found = Found(Header(tab, number, columns_named(cells)))
        if not found.missing:
            return found
        best = max(best, found, key=lambda found: found.fit)
        seen.append((number, cells))
    for index, (number, cells) in enumerate(seen):
        if has_player_columns(cells):
            from_here = replace(tab, rows=chain(seen[index:], tab.rows))
            return Found(Header(from_here, number, ()), by_player=True)
    return best
