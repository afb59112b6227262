"""A round dealt and played out with legal cards, for simulated games."""

from collections.abc import Callable, Sequence
from random import Random

from .deal import left_of, pass_offset, tricks_in_round
from .round import Round
from .rules import Rules
from .tricks import DECK, Card, playable, taker

Bidder = Callable[[int, Sequence[Card]], int]
"""Given a seat and its hand, names a bid."""
Chooser = Callable[[int, Sequence[Card], Sequence[Card], int], Card]
"""Given a seat, its playable cards, the trick so far and the tricks it still needs, picks one."""

CARDS_PASSED = 3


def play_out(
    random: Random,
    players: int,
    number: int,
    rules: Rules,
    bid: Bidder,
    choose: Chooser,
    last_bidder: int = 0,
) -> Round:
    hands, kitty = _deal(random, players, number)
    if rules.kitty == "aside":
        kitty = []
    bids = [bid(seat, hand) for seat, hand in enumerate(hands)]
    if rules.last_bid == "uneven" and sum(bids) == tricks_in_round(players):
        bids[last_bidder] += -1 if bids[last_bidder] else 1
    tricks = [0] * players
    captured: dict[Card, int] = {}
    opener, leader = min(
        (card, seat) for seat, hand in enumerate(hands) for card in hand if card.suit == "C"
    )
    hearts_broken = False
    while hands[leader]:
        trick: list[Card] = []
        for turn in range(players):
            seat = left_of(leader, players, turn)
            if captured or trick:
                allowed = playable(hands[seat], trick, hearts_broken=hearts_broken)
                trick.append(choose(seat, allowed, trick, bids[seat] - tricks[seat]))
            else:
                trick.append(opener)
            hands[seat].remove(trick[-1])
        leader = left_of(leader, players, taker(trick))
        tricks[leader] += 1
        has_heart = any(card.suit == "H" for card in trick)
        hearts_broken |= has_heart and trick[0].suit != "H"
        if has_heart or DECK["QS"] in trick:
            trick, kitty = trick + kitty, []
        captured |= dict.fromkeys(trick, leader)

    heart_holders = [seat for card, seat in captured.items() if card.suit == "H"]
    queen, ten, jack = (captured.get(DECK[code]) for code in ("QS", "10H", "JD"))
    return Round(
        tuple(bids),
        tuple(tricks),
        tuple(heart_holders.count(seat) for seat in range(players)),
        queen,
        ten,
        jack,
    )


def _deal(random: Random, players: int, number: int) -> tuple[list[list[Card]], list[Card]]:
    """The hands after the pass, and the kitty."""
    deck = random.sample(list(DECK.values()), len(DECK))
    size = tricks_in_round(players)
    dealt = [deck[seat * size : (seat + 1) * size] for seat in range(players)]
    offset = pass_offset(number, players)
    hands = [
        hand[CARDS_PASSED:] + dealt[left_of(seat, players, -offset)][:CARDS_PASSED]
        for seat, hand in enumerate(dealt)
    ]
    return hands, deck[players * size :]
