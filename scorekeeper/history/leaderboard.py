"""Everyone's figures over a period, ranked by league points or, for all time, by rating."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..sparts.rules import Rules
from ..store.names import sort_key
from ..store.players import Player
from .league import LeagueNight, league_nights
from .ledger import Ledger, remembered
from .period import Period
from .ratings import Outing
from .results import Counts, Points, Result, added

ENOUGH_GAMES = 10
# With fewer rounds than this, a habit cannot be told from luck.
ENOUGH_ROUNDS = 20


@dataclass(frozen=True)
class Standing:
    """One player's figures. There is at least one outing."""

    player: Player
    outings: Sequence[Outing]
    alike: frozenset[Result]
    """The games whose points can be compared: those under the period's usual house rules."""
    best_nights: int | None = None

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
    def average_place(self) -> float:
        return sum(self.places) / self.games

    @cached_property
    def nights(self) -> list[LeagueNight]:
        return league_nights(self.outings, self.best_nights)

    @cached_property
    def league_points(self) -> int:
        if self.best_nights:
            return sum([night.points for night in self.nights if night.counted])
        return sum([outing.score.league_points for outing in self.outings])

    @cached_property
    def total(self) -> int:
        """Their totals added up, in the games that their league points come from."""
        if self.best_nights:
            return sum([night.total for night in self.nights if night.counted])
        return sum([outing.score.total for outing in self.outings])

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
        """None if they played no round under the usual house rules."""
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
    rules: Rules | None
    """The usual house rules: those used most. None if no game has rounds."""
    games_alike: int
    """How many games had the usual rules, and so count towards points a round."""
    everyone: list[Standing]
    """By rating, with those who have few games last."""

    @cached_property
    def by_rating(self) -> list[Standing]:
        """Without guests and the retired."""
        return [standing for standing in self.everyone if standing.player.status == "regular"]

    @cached_property
    def standings(self) -> list[Standing]:
        """The ranking that pages show. A period keeps the retired, who may have won it."""
        if self.period.all_time:
            return self.by_rating
        members = [standing for standing in self.everyone if standing.player.status != "guest"]
        return sorted(members, key=lambda s: (_league_order(s), sort_key(s.player.name)))

    @cached_property
    def player_ids(self) -> set[str]:
        return {standing.player.id for standing in self.standings}

    @cached_property
    def dates_played(self) -> int:
        return len({result.played_on for result in self.results})

    @property
    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings if self.place_of(standing) == 1]

    @property
    def by_league_points(self) -> bool:
        """Whether there are standings, and they are not those of all time."""
        return bool(self.standings) and not self.period.all_time

    @property
    def worth_a_chart(self) -> bool:
        """A chart of a single night would only repeat the standings."""
        return bool(self.standings) and self.dates_played > 1

    def standing_of(self, player: Player) -> Standing | None:
        return next((s for s in self.everyone if s.player.id == player.id), None)

    def place_of(self, standing: Standing) -> int:
        """Their place in `standings`. Equal figures share a place."""
        if self.period.all_time:
            return self.rating_place_of(standing)
        return 1 + bisect_left(self.standings, _league_order(standing), key=_league_order)

    def rating_place_of(self, standing: Standing) -> int:
        return 1 + bisect_left(self.by_rating, _rating_order(standing), key=_rating_order)


@remembered
def leaderboard(ledger: Ledger, period: Period) -> Leaderboard:
    results = period.within(ledger.counted.results)
    by_rules: dict[Rules, list[Result]] = {}
    for result in reversed(results):  # Of rules used equally often, the latest are the usual.
        if result.scoring:
            by_rules.setdefault(result.scoring, []).append(result)
    rules = max(by_rules, key=lambda rules: len(by_rules[rules]), default=None)
    alike = frozenset(by_rules[rules] if rules else ())
    everyone = [
        Standing(player, outings, alike, period.best_nights)
        for player in ledger.players.values()
        if (outings := period.within(ledger.counted.careers.get(player.id, ())))
    ]
    return Leaderboard(period, results, rules, len(alike), sorted(everyone, key=_rating_order))


def _rating_order(standing: Standing) -> tuple[bool, int]:
    return standing.few_games, -standing.rating


def _league_order(standing: Standing) -> tuple[int, int]:
    return -standing.league_points, -standing.total
