"""What follows from the size of the table: hands, kitty, dealer, pass and bidding order."""

DECK = 52
HEARTS = 13
TABLE_SIZES = (4, 5, 6)


def tricks_in_round(players: int) -> int:
    """Also the number of cards that each player is dealt."""
    return DECK // players


def kitty_size(players: int) -> int:
    return DECK % players


def left_of(seat: int, players: int, steps: int = 1) -> int:
    return (seat + steps) % players


def pass_offset(number: int, players: int) -> int:
    """How many seats to the left the three cards go in that round. At 0 they are kept."""
    return number % players


def bidding_order(dealer: int, players: int) -> list[int]:
    return [left_of(dealer, players, steps) for steps in range(1, players + 1)]
