"""House rules put into words, for the rules page, the forms and paper."""

from typing import Any

from ..locale import _, lazy, ngettext
from .deal import HEARTS
from .round import CARDS, FACES
from .rules import CHOICES, NAMED_SETS, Rules
from .scoring import bid_parts
from .words import signed, total

LABELS = {
    "bid_scoring": lazy("How bids score"),
    "missed_zero": lazy("A bid of 0 that takes tricks"),
    "kitty": lazy("The kitty"),
    "sit_out": lazy("A round sat out"),
    "made": lazy("Bid made"),
    "overtrick": lazy("Each extra trick"),
    "missed": lazy("Bid missed"),
    "heart": lazy("Each heart"),
    **FACES,
    "made_zero": lazy("A nil (bid 0, take none)"),
    "bag_limit": lazy("Bags before a penalty"),
    "bag_penalty": lazy("Penalty for bags"),
    "moon": lazy("Shooting the moon"),
    "last_bid": lazy("The last bid"),
    "fewest_players": lazy("Fewest players"),
}
CHOICE_LABELS = {
    "flat": lazy("Flat"),
    "exact": lazy("Exact bid only"),
    "per_trick": lazy("Per trick bid"),
    "overtricks": lazy("Scores just its tricks"),
    "fails": lazy("Is a missed bid"),
    "ordinary": lazy("Is like any other bid"),
    "aside": lazy("Is set aside"),
    "taken": lazy("Goes to the first to capture a heart or the Q♠\ufe0e"),
    "nothing": lazy("Scores nothing"),
    "average": lazy("Scores the round’s average"),
    "lowest": lazy("Scores the round’s lowest"),
    "none": lazy("Is nothing special"),
    "gain": lazy("The shooter gains the points"),
    "others_lose": lazy("Everyone else loses the points"),
    "free": lazy("Can be anything"),
    "uneven": lazy("May not make the bids add up"),
    "4": lazy("Four"),
    "3": lazy("Three"),
}
SET_NAMES = {
    "published": lazy("As published"),
    "spades": lazy("Spades style"),
    "hearts": lazy("Hearts style"),
}


def bid_rules(rules: Rules) -> list[tuple[str, str]]:
    """Phase 1, as pairs of what happened and what it scores."""
    made, extra = signed(rules.made), signed(rules.overtrick)
    points = {"made": made, "extra": extra}
    if rules.bid_scoring == "per_trick":
        exactly = _("{points} for each trick bid", points=made)
        more = _("{made} for each trick bid, and {extra} for each extra trick", **points)
        fewer = _("{points} for each trick bid", points=signed(rules.missed))
    else:
        exactly, fewer = made, signed(rules.missed)
        more = _("{made}, and {extra} for each extra trick", **points)
    missed_zero = {
        "overtricks": _("{extra} for each trick", **points),
        "fails": signed(bid_parts(0, 1, rules)[0]),
        "ordinary": _("{made}, and {extra} for each trick", **points),
    }
    if rules.bid_scoring == "exact":
        more = _("{extra} for each extra trick", **points)
        missed_zero["ordinary"] = missed_zero["overtricks"]
    return [
        (_("Took exactly the bid"), exactly),
        (_("Took more than the bid"), more),
        (_("Took fewer than the bid"), fewer),
        (_("Bid 0 and took none"), signed(bid_parts(0, 0, rules)[0])),
        (_("Bid 0 and took tricks"), missed_zero[rules.missed_zero]),
    ]


def card_rules(rules: Rules) -> list[tuple[str, str]]:
    """Phase 2, as pairs of what was captured and what it scores."""
    return [
        *((face, signed(getattr(rules, card))) for card, face in CARDS.items()),
        (_("Each other heart"), signed(rules.heart)),
    ]


def kitty_rule(rules: Rules) -> str:
    if rules.kitty == "aside":
        return _("The kitty is set aside, and nobody scores it.")
    return _("The kitty’s cards go to the first player to capture a heart or the Q♠\ufe0e.")


def sit_out_rule(rules: Rules) -> str:
    return {
        "nothing": _("A round sat out scores nothing."),
        "average": _("A round sat out scores the average of those who played it, rounded down."),
        "lowest": _("A round sat out scores the same as the lowest of those who played it."),
    }[rules.sit_out]


def borrowed_rules(rules: Rules) -> list[tuple[str, str]]:
    """Each rule from Spades or Hearts that is in force, with its name. A nil is with the bids."""
    found = []
    if rules.last_bid == "uneven":
        text = _("Whoever bids last may not make the bids add up to the tricks in the round.")
        found.append((_("The last bid"), text))
    if rules.bag_limit:
        text = _(
            "Every trick beyond your bid is a bag, and bags carry over. Whenever you have {bags},"
            " you score {points} and that many are taken off.",
            bags=ngettext("{count} bag", "{count} bags", rules.bag_limit),
            points=signed(rules.bag_penalty),
        )
        found.append((_("Bags"), text))
    pile = (HEARTS - 1) * rules.heart + rules.ten_of_hearts + rules.queen_of_spades
    if rules.moon == "gain":
        text = _(
            "If nobody else has a heart or the Q♠\ufe0e, yours score with the sign reversed:"
            " {points} for them all.",
            points=signed(-pile),
        )
        found.append((_("Shooting the moon"), text))
    if rules.moon == "others_lose":
        text = _(
            "If nobody else has a heart or the Q♠\ufe0e, yours score 0 for you and in full for"
            " each other player: {points} for them all.",
            points=signed(pile),
        )
        found.append((_("Shooting the moon"), text))
    return found


def target_rule(target: int) -> str:
    if target > 0:
        return _(
            "The game ends when someone has {target} or more. The highest total wins.",
            target=total(target),
        )
    return _(
        "The game ends when someone has {target} or less. The highest total wins.",
        target=total(target),
    )


def differences(before: Rules, after: Rules) -> list[tuple[str, str, str]]:
    """Each rule that differs: its label, the old value and the new."""

    def said(name: str, value: Any) -> str:
        if name in CHOICES:
            return str(CHOICE_LABELS[str(value)])
        if name == "bag_limit":
            return str(value) if value else _("No bags")
        return _("Like any other bid") if value is None else signed(value)

    old, new = before.to_dict(), after.to_dict()
    return [
        (str(label), said(name, old[name]), said(name, new[name]))
        for name, label in LABELS.items()
        if old[name] != new[name]
    ]


def summary(rules: Rules) -> str:
    """House rules in a line: the nearest named set, and how they depart from it."""
    nearest = min(NAMED_SETS, key=lambda name: len(differences(NAMED_SETS[name], rules)))
    departures = [
        _("{label}: {value}", label=label, value=new)
        for label, _old, new in differences(NAMED_SETS[nearest], rules)
    ]
    if departures and nearest == "published":
        return ". ".join(departures)
    return ". ".join([str(SET_NAMES[nearest]), *departures])
