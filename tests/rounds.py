"""Names and rounds that tests share."""

from dataclasses import replace
from random import Random

from scorekeeper.sparts.playout import play_out
from scorekeeper.sparts.rules import CHOICES, RULE_NAMES, Rules

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn"]
FOUR = NAMES[:4]

# Bids score 10, 11, −10, 2 and cards −14, −17, 7, −1. Together: −4, −6, −3, 1.
FIRST = {
    "bids": [3, 4, 6, 0],
    "tricks": [3, 5, 3, 2],
    "hearts": [5, 4, 3, 1],
    "queen_of_spades": 1,
    "ten_of_hearts": 0,
    "jack_of_diamonds": 2,
}
# Bids score 10, −10, 11, 10 and cards −3, −20, −2, 0. Together: 7, −30, 9, 10.
SECOND = {
    "bids": [3, 6, 4, 0],
    "tricks": [3, 5, 5, 0],
    "hearts": [0, 11, 2, 0],
    "queen_of_spades": 0,
    "ten_of_hearts": 1,
    "jack_of_diamonds": 0,
}


def played_round(seed, players=4, rules=None, number=1):
    """A round dealt and played out with legal cards chosen at random."""
    random = Random(seed)
    return play_out(
        random,
        players,
        number,
        rules or Rules(),
        bid=lambda seat, hand: random.randint(0, len(hand) // 2),
        choose=lambda seat, cards, trick, needed: random.choice(cards),
    )


def with_a_moon(random, round):
    """The round with every heart and the Q♠ that was played given to whoever took most tricks."""
    seat = max(round.dealt_in, key=lambda seat: (round.tricks[seat], random.random()))
    hearts = tuple(sum(round.hearts) * (other == seat) for other in range(len(round.bids)))
    cards = [c for c in ("queen_of_spades", "ten_of_hearts") if round.holder(c) is not None]
    return replace(round, hearts=hearts, **dict.fromkeys(cards, seat))


def random_rules(random):
    """About half of the rules are as published, so that no one large figure hides the others."""
    drawn = {
        name: random.choice(CHOICES[name]) if name in CHOICES else random.randint(-100, 100)
        for name in RULE_NAMES
        if random.random() < 0.6
    }
    return Rules(**drawn | {"bag_limit": random.choice([0, 0, 1, 2, 5, 10])})
