"""A round as named cells, which several people can fill in, in any order.

The number in a cell's name is a seat, and a card's value is a seat or `KITTY`. A blank cell is
absent, and a sitter has no cells:

    {"bids.0": 3, "tricks.2": 4, "hearts.2": 5, "queen_of_spades": 1}
"""

from collections.abc import Callable, Collection, Mapping, Sequence

from .round import CARDS, COUNTS, Round

KITTY = -1

Cells = Mapping[str, int]


def cells_of(round: Round) -> dict[str, int]:
    cells = {
        f"{name}.{seat}": count
        for name in COUNTS
        for seat, count in enumerate(getattr(round, name))
        if count is not None and seat not in round.sitting_out
    }
    for card in CARDS if round.scored else ():
        holder = round.holder(card)
        cells[card] = KITTY if holder is None else holder
    return cells


def round_of(cells: Cells, players: int, sitters: Sequence[int], *, scored: bool) -> Round:
    """Unless it is `scored`, the round takes only the bids. A scored one needs every count."""
    calls: dict[str, object] = {
        name: [cells.get(f"{name}.{seat}") for seat in range(players)]
        for name in (COUNTS if scored else ("bids",))
    }
    if scored:
        calls |= {card: cells[card] for card in CARDS if cells.get(card, KITTY) != KITTY}
    return Round.parse(calls | {"sitting_out": sitters}, players)


def piles_in(cells: Cells) -> dict[str, int]:
    """All but the bids."""
    return {cell: value for cell, value in cells.items() if not cell.startswith("bids.")}


def is_full(cells: Cells, players: int, sitters: Collection[int]) -> bool:
    """Whether everyone who is dealt in has a bid, tricks and hearts."""
    seats = [seat for seat in range(players) if seat not in sitters]
    return all(f"{name}.{seat}" in cells for name in COUNTS for seat in seats)


def owner(cell: str, value: int) -> int:
    """The seat that has the count or the card, or `KITTY`."""
    return value if cell in CARDS else int(cell.partition(".")[2])


def without_sitters(cells: Cells, sitters: Collection[int]) -> dict[str, int]:
    return {cell: value for cell, value in cells.items() if owner(cell, value) not in sitters}


def moved(cells: Cells, new_seat: Callable[[int], int | None]) -> dict[str, int]:
    """The cells with other seats. Those whose owner gets no seat are left out.

    >>> moved({"bids.0": 3, "bids.1": 4, "queen_of_spades": 0}, {0: 2}.get)
    {'bids.2': 3, 'queen_of_spades': 2}
    """
    found = {}
    for cell, value in cells.items():
        old = owner(cell, value)
        seat = KITTY if old == KITTY else new_seat(old)
        if seat is None:
            continue
        if cell in CARDS:
            found[cell] = seat
        else:
            found[f"{cell.partition('.')[0]}.{seat}"] = value
    return found
