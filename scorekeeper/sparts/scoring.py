"""Both phases of scoring, and what a round sat out scores.

The table screen adds up rounds that the server has not seen yet. It takes the points for bids from
`bid_table`, and has its own copy of the sums for cards and sitters, which a test holds equal.
"""

from functools import lru_cache

from .deal import tricks_in_round
from .round import CARDS, Round
from .rules import Rules
from .words import counted, signed

BidTable = tuple[tuple[tuple[int, int], ...], ...]

SAT_OUT = {
    "nothing": "Sat out",
    "average": "Sat out (the round’s average)",
    "lowest": "Sat out (the round’s lowest)",
}


def bid_parts(bid: int, tricks: int, rules: Rules) -> tuple[int, int]:
    """Phase 1 for one player: the points for the bid, and those for extra tricks."""
    stake = max(bid, 1) if rules.bid_scoring == "per_trick" else 1
    if tricks == bid:
        return rules.made * stake, 0
    if tricks < bid or (bid == 0 and rules.missed_zero == "fails"):
        return rules.missed * stake, 0
    forfeit = rules.bid_scoring == "exact" or (bid == 0 and rules.missed_zero == "overtricks")
    return 0 if forfeit else rules.made * stake, (tricks - bid) * rules.overtrick


@lru_cache(maxsize=128)
def bid_table(rules: Rules, players: int) -> BidTable:
    """`bid_parts` for every bid and trick count, as `table[bid][tricks]`."""
    counts = range(tricks_in_round(players) + 1)
    return tuple(tuple(bid_parts(bid, tricks, rules) for tricks in counts) for bid in counts)


def bid_points(round: Round, rules: Rules) -> tuple[int, ...]:
    return tuple(
        0 if seat in round.sitting_out else sum(bid_parts(bid or 0, tricks, rules))
        for seat, (bid, tricks) in enumerate(zip(round.bids, round.tricks, strict=True))
    )


def card_points(round: Round, rules: Rules) -> tuple[int, ...]:
    points = [hearts * rules.heart for hearts in round.hearts]
    if round.ten_of_hearts is not None:
        # The ten was counted with the hearts, and its own value replaces a heart's.
        points[round.ten_of_hearts] += rules.ten_of_hearts - rules.heart
    if round.queen_of_spades is not None:
        points[round.queen_of_spades] += rules.queen_of_spades
    if round.jack_of_diamonds is not None:
        points[round.jack_of_diamonds] += rules.jack_of_diamonds
    return tuple(points)


def sit_out_points(round: Round, rules: Rules) -> tuple[int, ...]:
    """What the house rule gives each sitter, and 0 for whoever was dealt in."""
    if not round.sitting_out or rules.sit_out == "nothing":
        return (0,) * len(round.bids)
    bids, cards = bid_points(round, rules), card_points(round, rules)
    played = [bids[seat] + cards[seat] for seat in round.dealt_in]
    points = min(played) if rules.sit_out == "lowest" else sum(played) // len(played)
    return tuple(points if seat in round.sitting_out else 0 for seat in range(len(round.bids)))


def arithmetic(round: Round, seat: int, rules: Rules) -> list[tuple[str, int]]:
    """One player's score in a round, as reasons with their points."""
    if seat in round.sitting_out:
        return [(SAT_OUT[rules.sit_out], sit_out_points(round, rules)[seat])]
    bid, tricks = round.bids[seat] or 0, round.tricks[seat]
    for_bid, for_extra = bid_parts(bid, tricks, rules)
    reason = f"Bid {bid}, took {tricks}"
    if tricks > bid and not for_bid and (lost := bid_parts(bid, bid, rules)[0]):
        why = "only an exact bid gets" if bid else "a missed zero gets no"
        reason += f" ({why} {signed(lost)})"
    steps = [(reason, for_bid)]
    if for_extra:
        steps.append((counted(tricks - bid, "extra trick"), for_extra))
    steps += [(CARDS[card], getattr(rules, card)) for card in round.cards_of(seat)]
    has_ten = round.ten_of_hearts == seat
    if hearts := round.hearts[seat] - has_ten:
        steps.append((counted(hearts, "other heart" if has_ten else "heart"), hearts * rules.heart))
    return steps
