"""A worked example for each house rule, scored with the points that the table has chosen."""

from .round import Round
from .rules import CHOICES, Rules
from .scoring import bid_parts, score_round
from .words import signed

EXAMPLE_NAMES = ("Ada", "Ben", "Cleo", "Dev")
EXAMPLE_ROUND = Round(
    (3, 4, 5, 0), (5, 4, 4, 0), (4, 6, 3, 0), queen_of_spades=2, ten_of_hearts=0, jack_of_diamonds=1
)
"""The round that the lesson scores. One bid is exceeded, one made, one missed, and one is of 0."""
_MOON = Round(
    (9, 1, 1, 1),
    (9, 2, 1, 1),
    (13, 0, 0, 0),
    queen_of_spades=0,
    ten_of_hearts=0,
    jack_of_diamonds=1,
)


def worked_examples(rules: Rules) -> dict[str, str]:
    """By a rule's name, or for a rule with choices by its name and each one, as in `moon-gain`."""
    examples = {
        "made_zero": f"Bid 0 and take none: {_phase_one(0, 0, rules)}.",
        "bag_limit": _bags(rules),
        "kitty-aside": "With five players, a Q♠\ufe0e in the kitty costs nobody anything.",
        "kitty-taken": "With five players, the first heart brings the two cards left over with it.",
        "last_bid-free": "After bids of 4, 3 and 3, the last player may bid 3.",
        "last_bid-uneven": "After bids of 4, 3 and 3, the last player may not bid 3 to make 13.",
        "fewest_players-4": "If one of four goes home, the game waits or ends.",
        "fewest_players-3": "Three play with 17 cards each, and 1 in the kitty.",
    }
    for name, example in (
        ("bid_scoring", _bid_of_four),
        ("missed_zero", _missed_zero),
        ("moon", _moon),
        ("sit_out", _sit_out),
    ):
        for value in CHOICES[name]:
            examples[f"{name}-{value}"] = example(rules.changed({name: value}))
    return examples


def _phase_one(bid: int, tricks: int, rules: Rules) -> str:
    return signed(sum(bid_parts(bid, tricks, rules)))


def _bid_of_four(rules: Rules) -> str:
    four, five, three = (_phase_one(4, tricks, rules) for tricks in (4, 5, 3))
    return f"Bid 4 and take 4: {four}. Take 5: {five}. Take 3: {three}."


def _missed_zero(rules: Rules) -> str:
    return f"Bid 0 and take 2: {_phase_one(0, 2, rules)}."


def _bags(rules: Rules) -> str:
    if not rules.bag_limit:
        return "A bag is a trick beyond your bid. With 0 here, nobody counts them."
    return (
        f"Bid 2 and take 3, and you have a bag. When your bags come to {rules.bag_limit}, you"
        f" score {signed(rules.bag_penalty)}."
    )


def _moon(rules: Rules) -> str:
    shooter, _, other, _ = map(signed, score_round(_MOON, rules).card_points)
    return (
        f"Take every heart and the Q♠\ufe0e: {shooter} for you, and {other} for each other player."
    )


def _sit_out(rules: Rules) -> str:
    score = score_round(EXAMPLE_ROUND.reseated([0, 1, 2, 3, None]), rules)
    *played, sitter = map(signed, score.points)
    return f"The others score {', '.join(played)}. You get {sitter}."
