"""Both phases of scoring. No other place, in Python or the browser, defines a point."""

from functools import lru_cache

from .deal import tricks_in_round
from .round import CARDS, Round
from .rules import Rules
from .words import counted

BidTable = tuple[tuple[tuple[int, int], ...], ...]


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
        sum(bid_parts(bid or 0, tricks, rules))
        for bid, tricks in zip(round.bids, round.tricks, strict=True)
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


def arithmetic(round: Round, seat: int, rules: Rules) -> list[tuple[str, int]]:
    """One player's score in a round, as reasons with their points."""
    bid, tricks = round.bids[seat] or 0, round.tricks[seat]
    for_bid, for_extra = bid_parts(bid, tricks, rules)
    steps = [(f"Bid {bid}, took {tricks}", for_bid)]
    if for_extra:
        steps.append((counted(tricks - bid, "extra trick"), for_extra))
    steps += [(CARDS[card], getattr(rules, card)) for card in round.cards_of(seat)]
    has_ten = round.ten_of_hearts == seat
    if hearts := round.hearts[seat] - has_ten:
        steps.append((counted(hearts, "other heart" if has_ten else "heart"), hearts * rules.heart))
    return steps
