"""House rules put into words, for the rules page, the forms and paper."""

from typing import Any

from .deal import HEARTS
from .round import CARDS
from .rules import CHOICES, NAMED_SETS, Rules
from .scoring import bid_parts
from .words import counted, signed, total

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
    "made_zero": "A nil (bid 0, take none)",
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
SET_NAMES = {"published": "As published", "spades": "Spades style", "hearts": "Hearts style"}
SET_DESCRIPTIONS = {
    "published": "10 for making a bid of any size. Hearts and the Q♠\ufe0e cost points.",
    "spades": "10 for each trick bid, 50 for a nil, and −50 for every 5 extra tricks.",
    "hearts": "Take every heart and the Q♠\ufe0e, and everyone else pays for them.",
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
        "fails": signed(bid_parts(0, 1, rules)[0]),
        "ordinary": per_trick if exact else f"{made}, and {per_trick}",
    }
    return [
        ("Took exactly the bid", made + each),
        ("Took more than the bid", extra if exact else f"{made}{each}, and {extra}"),
        ("Took fewer than the bid", missed + each),
        ("Bid 0 and took none", signed(bid_parts(0, 0, rules)[0])),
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


def borrowed_rules(rules: Rules) -> list[tuple[str, str]]:
    """Each rule from Spades or Hearts that is in force, with its name. A nil is with the bids."""
    found = []
    if rules.last_bid == "uneven":
        text = "Whoever bids last may not make the bids add up to the tricks in the round."
        found.append(("The last bid", text))
    if rules.bag_limit:
        text = (
            "Every trick beyond your bid is a bag, and bags carry over. Whenever you have"
            f" {counted(rules.bag_limit, 'bag')}, you score {signed(rules.bag_penalty)} and that"
            " many are taken off."
        )
        found.append(("Bags", text))
    pile = (HEARTS - 1) * rules.heart + rules.ten_of_hearts + rules.queen_of_spades
    if rules.moon == "gain":
        text = (
            "If nobody else has a heart or the Q♠\ufe0e, yours score with the sign reversed:"
            f" {signed(-pile)} for them all."
        )
        found.append((LABELS["moon"], text))
    if rules.moon == "others_lose":
        text = (
            "If nobody else has a heart or the Q♠\ufe0e, yours score 0 for you and in full for"
            f" each other player: {signed(pile)} for them all."
        )
        found.append((LABELS["moon"], text))
    return found


def target_rule(target: int) -> str:
    if target > 0:
        return f"The game ends when someone has {total(target)} or more. The highest total wins."
    return f"The game ends when someone has {total(target)} or less. The highest total wins."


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
    """House rules in a line: the nearest named set, and how they depart from it."""
    nearest = min(NAMED_SETS, key=lambda name: len(differences(NAMED_SETS[name], rules)))
    departures = [
        f"{label}: {new[0].lower()}{new[1:]}"
        for label, _, new in differences(NAMED_SETS[nearest], rules)
    ]
    if departures and nearest == "published":
        return ". ".join(departures)
    return ". ".join([SET_NAMES[nearest], *departures])
