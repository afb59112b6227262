"""Places, and how far one round can move them."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from .deal import HEARTS, kitty_size, tricks_in_round
from .rules import Rules
from .scoring import bid_parts


def places(totals: Sequence[int], part_timers: Collection[int] = ()) -> tuple[int, ...]:
    """Equal totals share a place: 1, 1, 3. The seats in `part_timers` come after all the others."""
    ranks = [(seat not in part_timers, total) for seat, total in enumerate(totals)]
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)


def gaps_to_close(
    totals: Sequence[int], part_timers: Collection[int], swing: int
) -> tuple[int | None, ...]:
    """How far each seat trails the lead, or None if first place is out of its reach.

    It is out of reach for part-timers, and for whoever trails by more than `swing`.
    """
    lead = totals[places(totals, part_timers).index(1)]
    return tuple(
        None if seat in part_timers or lead - total > swing else lead - total
        for seat, total in enumerate(totals)
    )


def part_timers(sitters: Iterable[Collection[int]], length: int) -> tuple[int, ...]:
    """Given each round's sitters, the seats that sat out more than half of a game that long."""
    sat_out = [seat for seats in sitters for seat in seats]
    return tuple(sorted(seat for seat in set(sat_out) if 2 * sat_out.count(seat) > length))


@lru_cache(maxsize=128)
def widest_swing(rules: Rules, players: int, sitters: bool = False) -> int:
    """The most that one round can close a gap by: whoever is further behind is out of reach.

    `players` are dealt in, and `sitters` says whether anyone else sits out. The figure may be too
    large but is never too small: the chaser gets the best bid and cards that their tricks allow,
    and the leader the worst, even if no deal could bring that about.
    """
    tricks = tricks_in_round(players)
    for_bids = [_bid_outcomes(taken, tricks, rules) for taken in range(tricks + 1)]
    moon_cards = [rules.heart] * (HEARTS - 1) + [rules.ten_of_hearts, rules.queen_of_spades]
    cards = [*moon_cards, rules.jack_of_diamonds]
    gains = sorted((value for value in cards if value > 0), reverse=True)
    losses = sorted(value for value in cards if value < 0)
    kitty = kitty_size(players) if rules.kitty == "taken" else 0
    piles = [taken * players + kitty if taken else 0 for taken in range(tricks + 1)]

    def swing(best_cards: Sequence[int], worst_cards: Sequence[int]) -> int:
        best = [max(bids) + best_cards[taken] for taken, bids in enumerate(for_bids)]
        worst = [min(bids) + worst_cards[taken] for taken, bids in enumerate(for_bids)]
        gaps = [
            best[chaser] - worst[leader]
            for chaser in range(tricks + 1)
            for leader in range(tricks + 1 - chaser)
        ]
        # Under the other rules, a sitter's points lie between those of two who were dealt in.
        if sitters and rules.sit_out == "nothing":
            gaps += [max(best), -min(worst)]
        return max(gaps)

    widest = swing([sum(gains[:n]) for n in piles], [sum(losses[:n]) for n in piles])
    if rules.moon == "none":
        return widest
    # A moon parts two players by the worth of the shooter's pile, and the J♦ may add to that.
    moon = max(sum(v for v in moon_cards if v > 0), -sum(v for v in moon_cards if v < 0))
    moon += abs(rules.jack_of_diamonds)
    level = [0] * len(piles)
    return max(widest, swing([moon] * len(piles), level), swing(level, [-moon] * len(piles)))


def _bid_outcomes(taken: int, tricks: int, rules: Rules) -> list[int]:
    """Phase 1 for that many tricks taken: under every bid, with the fewest bags and the most."""
    outcomes = []
    for bid in range(tricks + 1):
        points, limit = sum(bid_parts(bid, taken, rules)), rules.bag_limit
        for carried in (0, limit - 1):
            penalties = (carried + max(taken - bid, 0)) // limit if limit else 0
            outcomes.append(points + penalties * rules.bag_penalty)
    return outcomes
