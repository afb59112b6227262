"""Places, and how far one round can move them."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from .deal import HEARTS, kitty_size, tricks_in_round
from .rules import Rules
from .scoring import bid_table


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
    by_tricks = [
        [sum(parts) for parts in row] for row in zip(*bid_table(rules, players), strict=True)
    ]
    cards = [rules.heart] * (HEARTS - 1)
    cards += [rules.ten_of_hearts, rules.queen_of_spades, rules.jack_of_diamonds]
    gains = sorted((value for value in cards if value > 0), reverse=True)
    losses = sorted(value for value in cards if value < 0)
    kitty = kitty_size(players) if rules.kitty == "taken" else 0

    def pile(taken: int) -> int:
        return taken * players + kitty if taken else 0

    best = [max(by_tricks[taken]) + sum(gains[: pile(taken)]) for taken in range(tricks + 1)]
    worst = [min(by_tricks[taken]) + sum(losses[: pile(taken)]) for taken in range(tricks + 1)]
    swing = max(
        best[chaser] - worst[leader]
        for chaser in range(tricks + 1)
        for leader in range(tricks + 1 - chaser)
    )
    # Under the other rules, a sitter's points lie between those of two players who were dealt in.
    return max(swing, max(best), -min(worst)) if sitters and rules.sit_out == "nothing" else swing
