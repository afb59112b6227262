"""Everyone's figures over a period, and their order."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..sparts.rules import Rules
from ..store.players import Player
from .ledger import Ledger, remembered
from .period import Period
from .ratings import Outing
from .results import Counts, Points, Result, added

ENOUGH_GAMES = 10


@dataclass(frozen=True)
class Standing:
    """One player's figures. There is at least one outing."""

    player: Player
    outings: Sequence[Outing]
    alike: frozenset[Result]
    """The games whose points can be compared: those under the period's usual house rules."""

    @property
    def games(self) -> int:
        return len(self.outings)

    @cached_property
    def places(self) -> list[int]:
        return [outing.score.place for outing in self.outings]

    @property
    def wins(self) -> int:
        return self.places.count(1)

    @property
    def fair_wins(self) -> float:
        """The wins that luck alone would bring at tables of those sizes."""
        return sum([1 / len(outing.result.scores) for outing in self.outings])

    @property
    def average_place(self) -> float:
        return sum(self.places) / self.games

    @property
    def rating(self) -> int:
        """After their last game of the period. Games before the period count towards it."""
        return round(self.outings[-1].rating)

    @property
    def rating_change(self) -> int:
        return self.rating - round(self.outings[0].rating_before)

    @property
    def few_games(self) -> bool:
        return self.games < ENOUGH_GAMES

    @cached_property
    def points(self) -> Points:
        return Points(*added([o.score.points for o in self.outings if o.result in self.alike]))

    @property
    def points_per_round(self) -> float | None:
        """None if they never played under the usual house rules."""
        points = self.points
        return (points.bidding + points.cards) / points.rounds if points.rounds else None

    @property
    def edge(self) -> tuple[float, float] | None:
        """Points a round above their tables' average: from bidding, and from cards."""
        rounds, bidding, cards, table_bidding, table_cards = self.points
        if not rounds:
            return None
        return (bidding - table_bidding) / rounds, (cards - table_cards) / rounds

    @cached_property
    def counts(self) -> Counts:
        return Counts(*added([outing.score.counts for outing in self.outings]))


@dataclass(frozen=True)
class Leaderboard:
    period: Period
    results: Sequence[Result]
    """The period's games that count, oldest first."""
    games_alike: int
    """How many of them had the usual rules, and so count towards points per round."""
    everyone: list[Standing]
    """By rating, with those who have few games last."""

    @cached_property
    def standings(self) -> list[Standing]:
        """The leaderboard itself, which leaves out guests and the retired."""
        return [standing for standing in self.everyone if standing.player.status == "regular"]

    @cached_property
    def player_ids(self) -> set[str]:
        return {standing.player.id for standing in self.standings}

    def place_of(self, standing: Standing) -> int:
        """Equal ratings share a place."""
        return 1 + bisect_left(self.standings, _merit(standing), key=_merit)


@remembered
def leaderboard(ledger: Ledger, period: Period) -> Leaderboard:
    results = period.within(ledger.counted.results)
    by_rules: dict[Rules, list[Result]] = {}
    for result in reversed(results):  # Of rules used equally often, the latest are the usual.
        by_rules.setdefault(result.rules, []).append(result)
    alike = frozenset(max(by_rules.values(), key=len, default=()))
    everyone = [
        Standing(player, outings, alike)
        for player in ledger.players.values()
        if (outings := period.within(ledger.counted.careers.get(player.id, ())))
    ]
    return Leaderboard(period, results, len(alike), sorted(everyone, key=_merit))


def _merit(standing: Standing) -> tuple[bool, int]:
    return standing.few_games, -standing.rating
