"""A worked example for each house rule, scored with the points that the table has chosen."""

from ..locale import _
from .round import Round
from .rules import CHOICES, Rules
from .scoring import bid_parts, score_round
from .words import listed, signed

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
        "made_zero": _("Bid 0 and take none: {points}.", points=_phase_one(0, 0, rules)),
        "bag_limit": _bags(rules),
        "kitty-aside": _("With five players, a Q♠\ufe0e in the kitty costs nobody anything."),
        "kitty-taken": _(
            "With five players, the first heart brings the two cards left over with it."
        ),
        "last_bid-free": _("After bids of 4, 3 and 3, the last player may bid 3."),
        "last_bid-uneven": _("After bids of 4, 3 and 3, the last player may not bid 3 to make 13."),
        "fewest_players-4": _("If one of four goes home, the game waits or ends."),
        "fewest_players-3": _("Three play with 17 cards each, and 1 in the kitty."),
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
    return _(
        "Bid 4 and take 4: {four}. Take 5: {five}. Take 3: {three}.",
        four=four,
        five=five,
        three=three,
    )


def _missed_zero(rules: Rules) -> str:
    return _("Bid 0 and take 2: {points}.", points=_phase_one(0, 2, rules))


def _bags(rules: Rules) -> str:
    if not rules.bag_limit:
        return _("A bag is a trick beyond your bid. With 0 here, nobody counts them.")
    return _(
        "Bid 2 and take 3, and you have a bag. When your bags come to {limit}, you score {points}.",
        limit=rules.bag_limit,
        points=signed(rules.bag_penalty),
    )


def _moon(rules: Rules) -> str:
    points = score_round(_MOON, rules).card_points
    return _(
        "Take every heart and the Q♠\ufe0e: {yours} for you, and {theirs} for each other player.",
        yours=signed(points[0]),
        theirs=signed(points[2]),
    )


def _sit_out(rules: Rules) -> str:
    score = score_round(EXAMPLE_ROUND.reseated([0, 1, 2, 3, None]), rules)
    *played, sitter = map(signed, score.points)
    return _("The others score {theirs}. You get {yours}.", theirs=listed(played), yours=sitter)
