"""Cards in play: which may be played, and which takes the trick."""

from collections.abc import Sequence
from typing import NamedTuple

from ..locale import _, pgettext

SUITS = {"C": "♣", "D": "♦", "S": "♠", "H": "♥"}
RANKS = {rank: str(rank) for rank in range(2, 11)} | {11: "J", 12: "Q", 13: "K", 14: "A"}
"""As they are written in a card's code, whatever the language."""
TRUMPS = "S"


class Card(NamedTuple):
    rank: int
    suit: str

    @property
    def code(self) -> str:
        return RANKS[self.rank] + self.suit

    @property
    def letter(self) -> str:
        """The rank as it is printed on the reader's cards."""
        return {
            11: pgettext("the letter on a jack", "J"),
            12: pgettext("the letter on a queen", "Q"),
            13: pgettext("the letter on a king", "K"),
            14: pgettext("the letter on an ace", "A"),
        }.get(self.rank, str(self.rank))

    @property
    def name(self) -> str:
        """As it is read aloud: queen of spades."""
        rank = {
            11: pgettext("a card’s rank", "jack"),
            12: pgettext("a card’s rank", "queen"),
            13: pgettext("a card’s rank", "king"),
            14: pgettext("a card’s rank", "ace"),
        }.get(self.rank, self.rank)
        return {
            "C": _("{rank} of clubs", rank=rank),
            "D": _("{rank} of diamonds", rank=rank),
            "S": _("{rank} of spades", rank=rank),
            "H": _("{rank} of hearts", rank=rank),
        }[self.suit]

    def __str__(self) -> str:
        return f"{self.letter}{SUITS[self.suit]}\ufe0e"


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
    if trick[taker(trick)].suit == TRUMPS:
        return {
            "C": _("It is the highest spade, and spades trump the clubs that were led."),
            "D": _("It is the highest spade, and spades trump the diamonds that were led."),
            "H": _("It is the highest spade, and spades trump the hearts that were led."),
            "S": _("It is the highest spade, the suit led."),
        }[trick[0].suit]
    return {
        "C": _("It is the highest club, the suit led, and no spade was played."),
        "D": _("It is the highest diamond, the suit led, and no spade was played."),
        "H": _("It is the highest heart, the suit led, and no spade was played."),
    }[trick[0].suit]


def playable(hand: Sequence[Card], trick: Sequence[Card], *, hearts_broken: bool) -> list[Card]:
    if trick:
        allowed = [card for card in hand if card.suit == trick[0].suit]
    else:
        allowed = [card for card in hand if hearts_broken or card.suit != "H"]
    return allowed or list(hand)
