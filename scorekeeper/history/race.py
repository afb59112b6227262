"""How the lead moved during one game."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from ..store.game import Game

# Smaller deficits are made up in nearly every game.
LEAST_COMEBACK = 10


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


def led_throughout(game: Game) -> bool:
    """Whether the winner led alone after the first of several rounds, and was never passed."""
    winner = game.places.index(1)
    if game.rounds_scored < 2 or leads(game) != [(winner, 1)]:
        return False
    # Two who pass the leader together do not appear in `leads`, since neither leads alone.
    return all(totals[winner] == max(totals.values()) for totals in contenders(game))


def comebacks(game: Game) -> list[Comeback]:
    """The furthest behind that each winner was, for those who trailed and won it back by play."""
    race, found = list(contenders(game)), []
    for seat in (seat for seat, place in enumerate(game.places) if place == 1):
        deficits = [
            Comeback(seat, number, max(totals.values()) - totals[seat])
            for number, totals in enumerate(race, 1)
            if seat in totals and would_win_unadjusted(game, seat, after_round=number)
        ]
        if (furthest := max(deficits, key=attrgetter("behind"), default=None)) and furthest.behind:
            found.append(furthest)
    return found


def would_win_unadjusted(game: Game, winner: int, *, after_round: int) -> bool:
    """Whether a winner would still be first without the adjustments that followed later rounds."""
    totals = list(game.totals)
    for adjustment in game.adjustments:
        if min(adjustment.after_round, game.rounds_scored) > after_round:
            totals[adjustment.seat] -= adjustment.points
    return all(
        totals[winner] >= total or seat in game.part_timers for seat, total in enumerate(totals)
    )
