"""One player's score in a round, taken apart into reasons with their points."""

from collections.abc import Iterator

from ..locale import _, lazy, ngettext
from .round import CARDS
from .rules import Rules
from .scoring import RoundScore, bid_parts, pile_points
from .words import signed

Step = tuple[str, int]

SAT_OUT = {
    "nothing": lazy("Sat out"),
    "average": lazy("Sat out (the round’s average)"),
    "lowest": lazy("Sat out (the round’s lowest)"),
}


def arithmetic(score: RoundScore, seat: int, rules: Rules) -> list[Step]:
    if seat in score.round.sitting_out:
        return [(str(SAT_OUT[rules.sit_out]), score.sit_out_points[seat])]
    return [*bid_steps(score, seat, rules), *card_steps(score, seat, rules)]


def bid_steps(score: RoundScore, seat: int, rules: Rules) -> Iterator[Step]:
    bid, tricks = score.round.bids[seat] or 0, score.round.tricks[seat]
    for_bid, for_extra = bid_parts(bid, tricks, rules)
    lost = bid_parts(bid, bid, rules)[0] if tricks > bid and not for_bid else 0
    facts = {"bid": bid, "tricks": tricks, "points": signed(lost)}
    if not lost:
        yield _("Bid {bid}, took {tricks}", **facts), for_bid
    elif bid:
        yield _("Bid {bid}, took {tricks} (only an exact bid gets {points})", **facts), 0
    else:
        yield _("Bid 0, took {tricks} (a missed zero gets no {points})", **facts), 0
    if for_extra:
        yield ngettext("{count} extra trick", "{count} extra tricks", tricks - bid), for_extra
    if penalties := score.bag_penalties[seat]:
        bags = penalties * rules.bag_limit
        yield ngettext("{count} bag", "{count} bags", bags), penalties * rules.bag_penalty


def card_steps(score: RoundScore, seat: int, rules: Rules) -> Iterator[Step]:
    round = score.round
    if score.moon is not None:
        pile = pile_points(round, rules)[score.moon]
        if seat == score.moon:
            yield _("Shot the moon"), -pile if rules.moon == "gain" else 0
        elif rules.moon == "others_lose":
            yield _("Another player shot the moon"), pile
        if round.jack_of_diamonds == seat:
            yield CARDS["jack_of_diamonds"], rules.jack_of_diamonds
        return
    for card in round.cards_of(seat):
        yield CARDS[card], getattr(rules, card)
    has_ten = round.ten_of_hearts == seat
    hearts = round.hearts[seat] - has_ten
    if hearts and has_ten:
        yield ngettext("{count} other heart", "{count} other hearts", hearts), hearts * rules.heart
    elif hearts:
        yield ngettext("{count} heart", "{count} hearts", hearts), hearts * rules.heart
