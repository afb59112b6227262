"""One player's score in a round, taken apart into reasons with their points."""

from collections.abc import Iterator

from .round import CARDS
from .rules import Rules
from .scoring import RoundScore, bid_parts, pile_points
from .words import counted, signed

Step = tuple[str, int]

SAT_OUT = {
    "nothing": "Sat out",
    "average": "Sat out (the round’s average)",
    "lowest": "Sat out (the round’s lowest)",
}


def arithmetic(score: RoundScore, seat: int, rules: Rules) -> list[Step]:
    if seat in score.round.sitting_out:
        return [(SAT_OUT[rules.sit_out], score.sit_out_points[seat])]
    return [*bid_steps(score, seat, rules), *card_steps(score, seat, rules)]


def bid_steps(score: RoundScore, seat: int, rules: Rules) -> Iterator[Step]:
    bid, tricks = score.round.bids[seat] or 0, score.round.tricks[seat]
    for_bid, for_extra = bid_parts(bid, tricks, rules)
    lost = bid_parts(bid, bid, rules)[0] if tricks > bid and not for_bid else 0
    if not lost:
        yield f"Bid {bid}, took {tricks}", for_bid
    elif bid:
        yield f"Bid {bid}, took {tricks} (only an exact bid gets {signed(lost)})", 0
    else:
        yield f"Bid 0, took {tricks} (a missed zero gets no {signed(lost)})", 0
    if for_extra:
        yield counted(tricks - bid, "extra trick"), for_extra
    if penalties := score.bag_penalties[seat]:
        yield counted(penalties * rules.bag_limit, "bag"), penalties * rules.bag_penalty


def card_steps(score: RoundScore, seat: int, rules: Rules) -> Iterator[Step]:
    round = score.round
    if score.moon is not None:
        pile = pile_points(round, rules)[score.moon]
        if seat == score.moon:
            yield "Shot the moon", -pile if rules.moon == "gain" else 0
        elif rules.moon == "others_lose":
            yield "Another player shot the moon", pile
        if round.jack_of_diamonds == seat:
            yield CARDS["jack_of_diamonds"], rules.jack_of_diamonds
        return
    for card in round.cards_of(seat):
        yield CARDS[card], getattr(rules, card)
    has_ten = round.ten_of_hearts == seat
    if hearts := round.hearts[seat] - has_ten:
        yield counted(hearts, "other heart" if has_ten else "heart"), hearts * rules.heart
