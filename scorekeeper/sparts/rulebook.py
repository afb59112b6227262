"""House rules put into words, for the rules page, the forms and paper."""

from typing import Any

from .round import CARDS
from .rules import CHOICES, Rules
from .scoring import bid_parts
from .words import signed

LABELS = {
    "bid_scoring": "How bids score",
    "missed_zero": "A bid of 0 that takes tricks",
    "kitty": "The kitty",
    "sit_out": "A round sat out",
    "made": "Bid made",
    "overtrick": "Each extra trick",
    "missed": "Bid missed",
    "heart": "Each heart",
    **CARDS,
    "made_zero": "Nil: bid 0 and take none",
    "bag_limit": "Bags before a penalty",
    "bag_penalty": "Penalty for bags",
    "moon": "Shooting the moon",
    "last_bid": "The last bid",
    "fewest_players": "Fewest players",
}
CHOICE_LABELS = {
    "flat": "Flat",
    "exact": "Exact bid only",
    "per_trick": "Per trick bid",
    "overtricks": "Scores just its tricks",
    "fails": "Is a missed bid",
    "ordinary": "Is like any other bid",
    "aside": "Is set aside",
    "taken": "Goes to the first to capture a heart or the Q♠\ufe0e",
    "nothing": "Scores nothing",
    "average": "Scores the round’s average",
    "lowest": "Scores the round’s lowest",
    "none": "Is nothing special",
    "gain": "The shooter gains the points",
    "others_lose": "Everyone else loses the points",
    "free": "Can be anything",
    "uneven": "May not make the bids add up",
    "4": "Four",
    "3": "Three",
}


def bid_rules(rules: Rules) -> list[tuple[str, str]]:
    """Phase 1, as pairs of what happened and what it scores."""
    each = " for each trick bid" if rules.bid_scoring == "per_trick" else ""
    made, missed = signed(rules.made), signed(rules.missed)
    extra = f"{signed(rules.overtrick)} for each extra trick"
    per_trick = f"{signed(rules.overtrick)} for each trick"
    exact = rules.bid_scoring == "exact"
    missed_zero = {
        "overtricks": per_trick,
        "fails": missed,
        "ordinary": per_trick if exact else f"{made}, and {per_trick}",
    }
    return [
        ("Took exactly the bid", made + each),
        ("Took more than the bid", extra if exact else f"{made}{each}, and {extra}"),
        ("Took fewer than the bid", missed + each),
        ("Bid 0 and took none", made),
        ("Bid 0 and took tricks", missed_zero[rules.missed_zero]),
    ]


def card_rules(rules: Rules) -> list[tuple[str, str]]:
    """Phase 2, as pairs of what was captured and what it scores."""
    return [
        *((face, signed(getattr(rules, card))) for card, face in CARDS.items()),
        ("Each other heart", signed(rules.heart)),
    ]


def kitty_rule(rules: Rules) -> str:
    if rules.kitty == "aside":
        return "The kitty is set aside, and nobody scores it."
    return "The kitty’s cards go to the first player to capture a heart or the Q♠\ufe0e."


def sit_out_rule(rules: Rules) -> str:
    return {
        "nothing": "A round sat out scores nothing.",
        "average": "A round sat out scores the average of those who played it, rounded down.",
        "lowest": "A round sat out scores the same as the lowest of those who played it.",
    }[rules.sit_out]


def differences(before: Rules, after: Rules) -> list[tuple[str, str, str]]:
    """Each rule that differs: its label, the old value and the new."""

    def said(name: str, value: Any) -> str:
        if name in CHOICES:
            return CHOICE_LABELS[str(value)]
        if name == "bag_limit":
            return str(value) if value else "No bags"
        return "Like any other bid" if value is None else signed(value)

    old, new = before.to_dict(), after.to_dict()
    return [
        (label, said(name, old[name]), said(name, new[name]))
        for name, label in LABELS.items()
        if old[name] != new[name]
    ]


def summary(rules: Rules) -> str:
    """A set of house rules in a line: how it departs from the defaults."""
    departures = [
        f"{label}: {new[0].lower()}{new[1:]}" for label, _, new in differences(Rules(), rules)
    ]
    return ". ".join(departures) or "Default house rules"


def worked_example(rules: Rules, bid_scoring: str) -> str:
    """What a bid of 4 comes to under one way of scoring bids."""
    rules = rules.changed({"bid_scoring": bid_scoring})
    four, five, three = (signed(sum(bid_parts(4, tricks, rules))) for tricks in (4, 5, 3))
    return f"Bid 4 and take 4: {four}. Take 5: {five}. Take 3: {three}."
