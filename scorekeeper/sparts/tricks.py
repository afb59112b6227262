"""Cards in play: which may be played, and which takes the trick."""

from collections.abc import Sequence
from typing import NamedTuple

SUITS = {"C": "♣", "D": "♦", "S": "♠", "H": "♥"}
SUIT_NAMES = {"C": "club", "D": "diamond", "S": "spade", "H": "heart"}
RANKS = {rank: str(rank) for rank in range(2, 11)} | {11: "J", 12: "Q", 13: "K", 14: "A"}
TRUMPS = "S"
_COURT_NAMES = {11: "jack", 12: "queen", 13: "king", 14: "ace"}


class Card(NamedTuple):
    rank: int
    suit: str

    @property
    def code(self) -> str:
        return RANKS[self.rank] + self.suit

    @property
    def name(self) -> str:
        """As it is read aloud: queen of spades."""
        return f"{_COURT_NAMES.get(self.rank, self.rank)} of {SUIT_NAMES[self.suit]}s"

    def __str__(self) -> str:
        return f"{RANKS[self.rank]}{SUITS[self.suit]}\ufe0e"


DECK = {card.code: card for card in (Card(rank, suit) for suit in SUITS for rank in RANKS)}


def cards(codes: str) -> list[Card]:
    """The cards written as in "2C 3C AH 10C"."""
    return [DECK[code] for code in codes.split()]


def taker(trick: Sequence[Card]) -> int:
    """Which card takes the trick, by its place in the order played."""
    led = trick[0].suit
    best = max(trick, key=lambda card: (card.suit == TRUMPS, card.suit == led, card.rank))
    return trick.index(best)


def why_taken(trick: Sequence[Card]) -> str:
    led, best = SUIT_NAMES[trick[0].suit], trick[taker(trick)]
    if best.suit != TRUMPS:
        return f"It is the highest {led}, the suit led, and no spade was played."
    if trick[0].suit == TRUMPS:
        return "It is the highest spade, the suit led."
    return f"It is the highest spade, and spades trump the {led}s that were led."


def playable(hand: Sequence[Card], trick: Sequence[Card], *, hearts_broken: bool) -> list[Card]:
    if trick:
        allowed = [card for card in hand if card.suit == trick[0].suit]
    else:
        allowed = [card for card in hand if hearts_broken or card.suit != "H"]
    return allowed or list(hand)
