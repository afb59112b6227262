"""How the lead moved during one game."""

from typing import NamedTuple

from ..sparts.sheet import Sheet


class Lead(NamedTuple):
    seat: int
    after_round: int


class Comeback(NamedTuple):
    seat: int
    after_round: int
    behind: int


def leads(sheet: Sheet) -> list[Lead]:
    """Each time that somebody new led alone. Drawing level does not take the lead."""
    found: list[Lead] = []
    for number, totals in enumerate(sheet.race[1:], 1):
        top = max(totals)
        if totals.count(top) == 1 and (not found or totals[found[-1].seat] != top):
            found.append(Lead(totals.index(top), number))
    return found


def comebacks(sheet: Sheet) -> list[Comeback]:
    """The furthest behind that each winner was, for those who ever trailed."""
    found = []
    for seat, final in enumerate(sheet.totals):
        if final == max(sheet.totals):
            deficits = [max(totals) - totals[seat] for totals in sheet.race[1:]]
            if behind := max(deficits, default=0):
                found.append(Comeback(seat, deficits.index(behind) + 1, behind))
    return found
