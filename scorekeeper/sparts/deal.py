"""What follows from who is at the table: hands, kitty, dealer, sitters, pass and bidding order.

`players` is the number of seats in the circle, except in `tricks_in_round`, `kitty_size` and
`pass_offset`, where it is the number of players who are dealt in.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise

DECK = 52
HEARTS = 13
TABLE_SIZES = (4, 5, 6)
"""How many can be dealt in to a round, as published. `Rules.table_sizes` may allow three."""
ANY_TABLE_SIZE = (3, *TABLE_SIZES)
"""How many can be dealt in under some house rules."""
GAME_SIZES = (4, 5, 6, 7, 8)
"""How many players a game can have, sitters included. `Rules.game_sizes` may allow three."""
RESULT_SIZES = range(3, 13)
"""How many players an old result without rounds can have."""


def tricks_in_round(players: int) -> int:
    """Also the number of cards that each player is dealt."""
    return DECK // players


def kitty_size(players: int) -> int:
    return DECK % players


def left_of(seat: int, players: int, steps: int = 1) -> int:
    return (seat + steps) % players


def pass_offset(number: int, players: int) -> int:
    """How many players to the left the three cards go in that round. At 0 they are kept."""
    return number % players


def bidding_order(dealer: int, players: int, sitting_out: Collection[int] = ()) -> list[int]:
    """The seats that are dealt in, clockwise from the dealer's left."""
    seats = (left_of(dealer, players, steps) for steps in range(1, players + 1))
    return [seat for seat in seats if seat not in sitting_out]


def next_dealer(dealer: int, players: int, away: Collection[int] = ()) -> int:
    """The deal moves left to the next player who is not away. If everyone is, it stays."""
    return next(iter(bidding_order(dealer, players, away)), dealer)


def usual_sitters(dealer: int, players: int, away: Collection[int] = ()) -> tuple[int, ...]:
    """Who sits out unless the table chooses others.

    That is whoever is away. With seven present the dealer sits out too, and with eight so does
    the player on the dealer's right.

    >>> usual_sitters(0, 8)
    (0, 7)
    """
    left_over = bidding_order(dealer, players, away)[max(TABLE_SIZES) :]
    return tuple(sorted([*away, *left_over]))


def likely_dealers(first: int, players: int, sitters: Sequence[Collection[int]]) -> list[int]:
    """Who dealt each round, for a sheet that gives each round's sitters but only the first dealer.

    The deal skips sitters, who were probably away. The exception is a full table, where the dealer
    sits out: there it skips only those who also sat out the round before.
    """
    dealers = [first] if sitters else []
    for before, now in pairwise(sitters):
        full = players - len(now) == max(TABLE_SIZES)
        away = [seat for seat in now if seat in before or not full]
        dealers.append(next_dealer(dealers[-1], players, away))
    return dealers
