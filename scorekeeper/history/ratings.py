"""Ratings, by openskill's Bradley-Terry model.

It scores a game as a contest between each pair at the table, which is fair to any table size and
to shared places. (The library's default, Plackett-Luce, rewards third as much as a shared first.)
The rating is the estimate of skill itself: taking off the uncertainty would reward attendance.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import takewhile
from operator import attrgetter, is_
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from .results import Result, Score

START = 1000
# Beta sets the same scale as in chess: someone rated 100 higher finishes ahead in about 64% of
# games. Sigma is small because one game of cards says little. Tau keeps a rating moving even after
# hundreds of games.
_MODEL = BradleyTerryFull(mu=START, sigma=45, beta=123, tau=1)
_FINISH = attrgetter("player_id", "place")


class Outing(NamedTuple):
    """One player's part in one game that counts for them."""

    played_on: date
    result: Result
    score: Score
    rating_before: float
    rating: float
    uncertainty: float


Careers = Mapping[str, Sequence[Outing]]
"""Each player's outings, oldest first, by player id."""


def rate(results: Sequence[Result], old_results: Sequence[Result], old: Careers) -> Careers:
    """Rate games in order. The old answer is kept up to the first game that differs."""
    same = _leading(map(is_, results, old_results))
    last_kept = results[same - 1].order if same else None
    careers = {
        player: list(career[: bisect_right(career, last_kept, key=lambda o: o.result.order)])
        for player, career in old.items()
        if last_kept and career[0].result.order <= last_kept
    }
    # Most corrections leave everyone's place as it was. Until a game's places differ, the old
    # ratings still hold and are only attached to the new results.
    alike = same + _leading(map(_same_finish, results[same:], old_results[same:]))
    for result in results[same:alike]:
        for score in result.full_timers:
            career = careers.setdefault(score.player_id, [])
            was = old[score.player_id][len(career)]
            ratings = was.rating_before, was.rating, was.uncertainty
            career.append(Outing(result.played_on, result, score, *ratings))
    for result in results[alike:]:
        _rate_game(result, careers)
    return careers


def _rate_game(result: Result, careers: dict[str, list[Outing]]) -> None:
    """The game is rated as if its part-timers were not in it."""
    scores = result.full_timers
    table = [careers.setdefault(score.player_id, []) for score in scores]
    before = [
        [_MODEL.rating(career[-1].rating, career[-1].uncertainty) if career else _MODEL.rating()]
        for career in table
    ]
    # Someone whose opponents were all part-timers has nobody to be rated against.
    after = _MODEL.rate(before, [score.place for score in scores]) if scores[1:] else before
    for career, score, (was,), (now,) in zip(table, scores, before, after, strict=True):
        career.append(Outing(result.played_on, result, score, was.mu, now.mu, now.sigma))


def _same_finish(one: Result, other: Result) -> bool:
    return list(map(_FINISH, one.full_timers)) == list(map(_FINISH, other.full_timers))


def _leading(answers: Iterable[bool]) -> int:
    """How many are true before the first that is not."""
    return sum(takewhile(bool, answers))
