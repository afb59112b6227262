"""Simulated players. Each bids and plays in a style of its own, so that statistics have a story."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from .playout import play_out
from .round import Round
from .rules import Rules
from .tricks import DECK, TRUMPS, Card, taker

# How often a card of that rank takes a trick. Any spade can also trump.
_TAKES = {14: 0.95, 13: 0.65, 12: 0.3}
_TRUMP_TAKES = 0.38
_WORTH_OF_A_MOON = 0.42
"""The share of the tricks that a hand must be worth before its holder tries for the moon."""
_DANGER = {DECK["QS"]: 13, DECK["10H"]: 10, DECK["JD"]: -10}


@dataclass(frozen=True, slots=True)
class Style:
    boldness: float
    """Tricks added to what the hand is worth."""
    judgement: float
    """From 0 to 1: how well the hand's worth is judged."""
    care: float
    """The chance of thinking about a card before playing it."""
    zero_below: float = 0.4
    """Bids 0 on a hand worth less than this many tricks."""


def simulate_round(
    random: Random, styles: Sequence[Style], number: int, rules: Rules, last_bidder: int = 0
) -> Round:
    shooters = set()

    def bid(seat: int, hand: Sequence[Card]) -> int:
        style = styles[seat]
        worth = _worth(hand) + random.gauss(0, 1.2 * (1 - style.judgement))
        if rules.moon != "none" and worth > _WORTH_OF_A_MOON * len(hand):
            shooters.add(seat)
        # A bonus for a nil is worth a risk.
        nil_below = style.zero_below + (0.6 if rules.rewards_nil else 0)
        return 0 if worth < nil_below else max(1, round(worth + style.boldness))

    def choose(seat: int, cards: Sequence[Card], trick: Sequence[Card], needed: int) -> Card:
        if seat in shooters:
            return _grab(cards, trick)
        if len(cards) == 1 or random.random() > styles[seat].care:
            return random.choice(cards)
        return _follow(cards, trick, needed) if trick else _lead(cards, needed)

    return play_out(random, len(styles), number, rules, bid, choose, last_bidder)


def _worth(hand: Sequence[Card]) -> float:
    high = sum(_TAKES.get(card.rank, 0) for card in hand)
    return 0.8 * high + _TRUMP_TAKES * sum(card.suit == TRUMPS for card in hand)


def _danger(card: Card) -> int:
    return _DANGER.get(card, card.suit == "H")


def _lead(cards: Sequence[Card], needed: int) -> Card:
    safe = [card for card in cards if not _danger(card)] or cards
    return max(safe) if needed > 0 else min(safe)


def _grab(cards: Sequence[Card], trick: Sequence[Card]) -> Card:
    """Takes every trick that it can, and throws away no card that a moon needs."""
    if not trick:
        return max(cards)
    winning = [card for card in cards if taker([*trick, card]) == len(trick)]
    return max(winning) if winning else min(cards, key=lambda card: (_danger(card) > 0, card.rank))


def _follow(cards: Sequence[Card], trick: Sequence[Card], needed: int) -> Card:
    winning = [card for card in cards if taker([*trick, card]) == len(trick)]
    losing = [card for card in cards if card not in winning]
    cost = sum(map(_danger, trick))
    if winning and (not losing or cost < 0 or (needed > 0 and cost < 10)):
        return min(winning, key=lambda card: (_danger(card), -card.rank))
    # Shed the worst card, and a high one only when no more tricks are wanted.
    return max(losing, key=lambda card: (_danger(card), -card.rank if needed > 0 else card.rank))
