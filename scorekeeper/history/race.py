"""How the lead moved during one game."""

from collections.abc import Iterator
from typing import NamedTuple

from ..store.game import Game


class Lead(NamedTuple):
    seat: int
    after_round: int


class Comeback(NamedTuple):
    seat: int
    after_round: int
    behind: int


def contenders(game: Game) -> Iterator[dict[int, int]]:
    """After each round, the totals of those in the race, by seat.

    Part-timers cannot win, so they are left out. So is anyone who has yet to play a round, whose
    0 would otherwise lead a table of negative totals.
    """
    started: set[int] = set()
    for stored, totals in zip(game.rounds, game.sheet.race[1:], strict=False):
        started.update(stored.calls.dealt_in)
        yield {seat: totals[seat] for seat in started if seat not in game.part_timers}


def leads(game: Game) -> list[Lead]:
    """Each time that somebody new led alone. Drawing level does not take the lead."""
    found: list[Lead] = []
    for number, totals in enumerate(contenders(game), 1):
        top = max(totals.values(), default=0)
        ahead = [seat for seat, points in totals.items() if points == top]
        if len(ahead) == 1 and (not found or found[-1].seat != ahead[0]):
            found.append(Lead(ahead[0], number))
    return found


def comebacks(game: Game) -> list[Comeback]:
    """The furthest behind that each winner was, for those who ever trailed."""
    race, found = list(contenders(game)), []
    for seat, place in enumerate(game.places):
        if place == 1:
            deficits = [max(now.values()) - now[seat] if seat in now else 0 for now in race]
            if behind := max(deficits, default=0):
                found.append(Comeback(seat, deficits.index(behind) + 1, behind))
    return found
