"""Ratings, by openskill's Bradley-Terry model.

It scores a game as a contest between each pair at the table, which is fair to any table size and
to shared places. (The library's default, Plackett-Luce, rewards third as much as a shared first.)
The rating is the estimate of skill itself: taking off the uncertainty would reward attendance.
"""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from .results import Result

START = 1000
# Beta gives chess's scale: 100 points up finishes ahead in about 64% of games. Sigma is small
# because one game of cards says little, and tau lets an old hand's rating keep moving.
_MODEL = BradleyTerryFull(mu=START, sigma=45, beta=123, tau=1)


class Skill(NamedTuple):
    rating: float = START
    uncertainty: float = _MODEL.sigma


Rated = tuple[Result, tuple[Skill, ...]]
"""A game, and each seat's skill after it."""


def rate(results: Sequence[Result], earlier: Sequence[Rated] = ()) -> list[Rated]:
    """Rate games in order. `earlier` is an old answer, kept as far as the outcomes still agree."""
    rated: list[Rated] = []
    for result, (old, skills) in zip(results, earlier, strict=False):
        if result is not old and _outcome(result) != _outcome(old):
            break
        rated.append((result, skills))
    now = {
        score.player_id: skill
        for result, skills in rated
        for score, skill in zip(result.scores, skills, strict=True)
    }
    for result in results[len(rated) :]:
        players = [score.player_id for score in result.scores]
        teams = [[_MODEL.rating(*now.get(player, Skill()))] for player in players]
        after = _MODEL.rate(teams, ranks=[score.place for score in result.scores])
        skills = tuple([Skill(player.mu, player.sigma) for (player,) in after])
        now.update(zip(players, skills, strict=True))
        rated.append((result, skills))
    return rated


def _outcome(result: Result) -> list[tuple[str, int]]:
    return [(score.player_id, score.place) for score in result.scores]
