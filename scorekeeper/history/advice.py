"""One piece of advice, found by scoring a player's own rounds again with other bids.

The tricks are kept as they were, which the advice says: with another bid, they might have played
differently.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import pvariance
from typing import NamedTuple

from ..locale import _, lazy, ngettext, number
from ..sparts.round import CARDS
from ..sparts.rules import Rules
from ..sparts.scoring import bid_parts
from ..sparts.words import tenths
from .amounts import how_often
from .leaderboard import ENOUGH_ROUNDS, Standing
from .results import Score

Calls = Counter[tuple[int, int, int]]
"""How many rounds had each bid, number of tricks and size of hand."""


@dataclass(frozen=True, slots=True)
class Advice:
    headline: str
    reason: str


class Change(NamedTuple):
    headline: str
    what_if: str
    applies_to: Callable[[int], bool]
    step: int


CHANGES = (
    Change(
        lazy("Bid one lower."),
        lazy("Suppose that every bid of 2 or more had been one lower."),
        lambda bid: bid > 1,
        -1,
    ),
    Change(
        lazy("Bid one higher."),
        lazy("Suppose that every bid but 0 had been one higher."),
        lambda bid: bid > 0,
        1,
    ),
    Change(
        lazy("Bid 1 rather than 0."),
        lazy("Suppose that every bid of 0 had been 1."),
        lambda bid: bid == 0,
        1,
    ),
    Change(
        lazy("Bid 0 more often."),
        lazy("Suppose that every bid of 1 had been 0."),
        lambda bid: bid == 1,
        -1,
    ),
)


class Trial(NamedTuple):
    """What a change would have gained, in the rounds that it applies to."""

    change: Change
    rounds: int
    gain: int
    luck: float
    """The standard error of the gain: how far chance alone usually moves it."""


def advice(standing: Standing, rules: Rules | None) -> Advice | None:
    """From the rounds under those rules. None unless a change gains more than luck would."""
    scores = [outing.score for outing in standing.outings if outing.result in standing.alike]
    columns = ([s.bids for s in scores], [s.tricks for s in scores], [s.hand_sizes for s in scores])
    bids, tricks, hand_sizes = map(b"".join, columns)
    calls = Counter(zip(bids, tricks, hand_sizes, strict=True))
    if rules is None or len(bids) < ENOUGH_ROUNDS:
        return None
    every = (_tried(change, calls, scores, rules) for change in CHANGES)
    trials = [trial for trial in every if trial.rounds >= ENOUGH_ROUNDS]
    queens = sum([score.counts.queen_of_spades for score in scores])
    fair = sum([score.counts.fair_queen_of_spades for score in scores])
    found = list(_better_bids(trials))
    if not any(score.counts.moons for score in scores):  # Whoever shoots the moon needs the queen.
        found += _fewer_queens(queens, fair, rules)
    return max(found, key=lambda worth_and_advice: worth_and_advice[0])[1] if found else None


def _tried(change: Change, calls: Calls, scores: Sequence[Score], rules: Rules) -> Trial:
    gains: Counter[int] = Counter()
    for (bid, tricks, hand_size), rounds in calls.items():
        if change.applies_to(bid) and bid + change.step <= hand_size:
            changed = sum(bid_parts(bid + change.step, tricks, rules))
            gains[changed - sum(bid_parts(bid, tricks, rules))] += rounds
    rounds, gain = gains.total(), sum(points * count for points, count in gains.items())
    spread = sum(count * (points - gain / rounds) ** 2 for points, count in gains.items())
    if rules.bag_limit:
        for_bags = [_gain_in_bags(change, score, rules) for score in scores]
        gain += sum(for_bags)
        spread += len(for_bags) * pvariance(for_bags)
    return Trial(change, rounds, gain, sqrt(spread))


def _gain_in_bags(change: Change, score: Score, rules: Rules) -> int:
    """Bags carry over, so what another way of bidding does to them is worked out game by game."""
    before = after = 0
    for bid, tricks, hand_size in zip(score.bids, score.tricks, score.hand_sizes, strict=True):
        applies = change.applies_to(bid) and bid + change.step <= hand_size
        before += max(tricks - bid, 0)
        after += max(tricks - bid - change.step * applies, 0)
    return (after // rules.bag_limit - before // rules.bag_limit) * rules.bag_penalty


def _better_bids(trials: Iterable[Trial]) -> Iterator[tuple[float, Advice]]:
    for trial in trials:
        if trial.gain > 2 * trial.luck:
            worth = ngettext(
                "The same tricks would have scored {count} point more: {average} a round,"
                " in {rounds} rounds.",
                "The same tricks would have scored {count} points more: {average} a round,"
                " in {rounds} rounds.",
                trial.gain,
                average=tenths(trial.gain / trial.rounds),
                rounds=number(trial.rounds),
            )
            yield trial.gain, Advice(str(trial.change.headline), f"{trial.change.what_if} {worth}")


def _fewer_queens(queens: int, fair: float, rules: Rules) -> Iterator[tuple[float, Advice]]:
    extra = queens - round(fair)
    if rules.queen_of_spades < 0 and extra > 2 * sqrt(fair):
        cost = extra * -rules.queen_of_spades
        taken = _(
            "She was taken {how_often}, where a fair share was {fair}.",
            how_often=how_often(queens),
            fair=number(round(fair)),
        )
        price = ngettext(
            "The extra ones cost {count} point.", "The extra ones cost {count} points.", cost
        )
        headline = _("Steer clear of the {queen}.", queen=CARDS["queen_of_spades"])
        yield cost, Advice(headline, f"{taken} {price}")
