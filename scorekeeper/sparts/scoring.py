"""What one round scores. static/js/rules/scoring.js does the same, and a test holds them equal."""

from collections.abc import Sequence
from dataclasses import dataclass

from .checks import adds_up
from .round import Round
from .rules import Rules

Points = tuple[int, ...]


@dataclass(frozen=True)
class RoundScore:
    """Everything is in seat order."""

    round: Round
    bid_points: Points
    """Phase 1, with any penalty for bags."""
    card_points: Points
    """Phase 2, with what a moon does to it."""
    sit_out_points: Points
    bags: tuple[int, ...]
    """The bags that each player carries into the next round."""
    bag_penalties: tuple[int, ...]
    """How many times each player reached the limit in this round."""
    moon: int | None
    """The seat that shot the moon, if the house rules have one."""

    @property
    def points(self) -> Points:
        """What the round adds to each total."""
        parts = zip(self.bid_points, self.card_points, self.sit_out_points, strict=True)
        return tuple(map(sum, parts))


def score_round(round: Round, rules: Rules, bags: Sequence[int] = ()) -> RoundScore:
    """`bags` are those carried into the round."""
    seats = len(round.bids)
    for_bids, penalties, carried = [0] * seats, [0] * seats, list(bags) or [0] * seats
    for seat in round.dealt_in:
        bid, tricks = round.bids[seat] or 0, round.tricks[seat]
        if rules.bag_limit:
            held = carried[seat] + max(tricks - bid, 0)
            penalties[seat], carried[seat] = divmod(held, rules.bag_limit)
        for_bids[seat] = sum(bid_parts(bid, tricks, rules)) + penalties[seat] * rules.bag_penalty
    moon = moon_shooter(round, rules)
    for_cards = _card_points(round, rules, moon)
    return RoundScore(
        round,
        tuple(for_bids),
        for_cards,
        _sit_out_points(round, rules, for_bids, for_cards),
        tuple(carried),
        tuple(penalties),
        moon,
    )


def bid_parts(bid: int, tricks: int, rules: Rules) -> tuple[int, int]:
    """One player's points for the bid, and those for extra tricks.

    >>> bid_parts(4, 5, Rules())
    (10, 1)
    """
    if bid == 0 and rules.made_zero is not None:
        if tricks == 0:
            return rules.made_zero, 0
        if rules.missed_zero == "fails":
            return -rules.made_zero, 0
    stake = max(bid, 1) if rules.bid_scoring == "per_trick" else 1
    if tricks == bid:
        return rules.made * stake, 0
    if tricks < bid or (bid == 0 and rules.missed_zero == "fails"):
        return rules.missed * stake, 0
    forfeit = rules.bid_scoring == "exact" or (bid == 0 and rules.missed_zero == "overtricks")
    return 0 if forfeit else rules.made * stake, (tricks - bid) * rules.overtrick


def moon_shooter(round: Round, rules: Rules) -> int | None:
    """The only player with a heart or the Q♠, in a round that adds up."""
    if rules.moon == "none":
        return None
    holders = [s for s in round.dealt_in if round.hearts[s] or round.queen_of_spades == s]
    return holders[0] if len(holders) == 1 and adds_up(round, rules) else None


def pile_points(round: Round, rules: Rules) -> list[int]:
    """What each player's hearts and Q♠ are worth, before any moon."""
    points = [hearts * rules.heart for hearts in round.hearts]
    if round.ten_of_hearts is not None:
        # The ten was counted with the hearts, and its own value replaces a heart's.
        points[round.ten_of_hearts] += rules.ten_of_hearts - rules.heart
    if round.queen_of_spades is not None:
        points[round.queen_of_spades] += rules.queen_of_spades
    return points


def _card_points(round: Round, rules: Rules, moon: int | None) -> Points:
    points = pile_points(round, rules)
    if moon is not None and rules.moon == "gain":
        points[moon] = -points[moon]
    elif moon is not None:
        others = set(round.dealt_in) - {moon}
        points = [points[moon] if seat in others else 0 for seat in range(len(points))]
    if round.jack_of_diamonds is not None:
        points[round.jack_of_diamonds] += rules.jack_of_diamonds
    return tuple(points)


def _sit_out_points(
    round: Round, rules: Rules, for_bids: Sequence[int], for_cards: Sequence[int]
) -> Points:
    if not round.sitting_out or rules.sit_out == "nothing":
        return (0,) * len(round.bids)
    played = [for_bids[seat] + for_cards[seat] for seat in round.dealt_in]
    points = min(played) if rules.sit_out == "lowest" else sum(played) // len(played)
    return tuple(points if seat in round.sitting_out else 0 for seat in range(len(round.bids)))
