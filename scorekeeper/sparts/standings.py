"""Places, and how far one round can move them."""

from collections.abc import Sequence
from functools import lru_cache

from .deal import HEARTS, kitty_size, tricks_in_round
from .rules import Rules
from .scoring import bid_table


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Equal totals share a place: 1, 1, 3."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)


@lru_cache(maxsize=128)
def widest_swing(rules: Rules, players: int) -> int:
    """A gap that one round cannot exceed: whoever is further behind is out of reach.

    It errs on the side of hope. The chaser gets the best bid and cards that their tricks allow,
    and the leader the worst, whether or not a deal could bring that about.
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

    return max(
        max(by_tricks[chaser])
        + sum(gains[: pile(chaser)])
        - min(by_tricks[leader])
        - sum(losses[: pile(leader)])
        for chaser in range(tricks + 1)
        for leader in range(tricks + 1 - chaser)
    )
