"""The honours of a season or a year: its champion, and a few awards drawn from the facts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from ..locale import _, lazy, ngettext, number
from ..sparts.round import CARDS
from ..sparts.words import listed, percent
from ..store.players import Player
from .amounts import games_in_words, how_often, nights_in_words, wins_in_words
from .highlights import LEAST_COMEBACK
from .leaderboard import ENOUGH_ROUNDS, Leaderboard, Standing, leaderboard
from .ledger import Ledger, remembered
from .period import Period
from .streaks import streaks

MOST_AWARDS = 6
# An award that more people than this would share honours nobody.
MOST_SHARING = 3


class Award(NamedTuple):
    title: str
    winners: list[Standing]
    wording: Callable[[Standing], str]

    @property
    def players(self) -> list[Player]:
        return [standing.player for standing in self.winners]

    @property
    def figure(self) -> str:
        return self.wording(self.winners[0])

    @property
    def names(self) -> str:
        return listed(player.name for player in self.players)


class Placing(NamedTuple):
    place: int
    player: Player
    league_points: int


@dataclass(frozen=True, slots=True)
class Honours:
    """Every reader shares it, so it holds facts, and its words are made when asked for."""

    board: Leaderboard
    podium: list[Placing]
    awards: list[Award]

    @property
    def period(self) -> Period:
        return self.board.period

    @property
    def champions(self) -> list[Player]:
        return [placing.player for placing in self.podium if placing.place == 1]

    @property
    def summary(self) -> str:
        nights, games = self.board.dates_played, len(self.board.results)
        return listed([nights_in_words(nights), games_in_words(games)])

    @property
    def headline(self) -> str:
        names, count = listed(player.name for player in self.champions), len(self.champions)
        return ngettext("{names} is the champion", "{names} are the champions", count, names=names)

    @property
    def how(self) -> str:
        """The line under the headline."""
        top = self.podium[0].league_points
        if self.champions[1:]:
            return ngettext(
                "with {count} league point each", "with {count} league points each", top
            )
        second = [placing for placing in self.podium if placing.place == 2]
        if not second:
            return ngettext("with {count} league point", "with {count} league points", top)
        names = listed(placing.player.name for placing in second)
        if gap := top - second[0].league_points:
            return ngettext(
                "with {count} league point, {gap} ahead of {names}",
                "with {count} league points, {gap} ahead of {names}",
                top,
                gap=number(gap),
                names=names,
            )
        return ngettext(
            "on total points, level on {count} league point with {names}",
            "on total points, level on {count} league points with {names}",
            top,
            names=names,
        )


def is_over(period: Period, today: date) -> bool:
    return period.end is not None and period.end < today


@remembered
def champions(ledger: Ledger, periods: tuple[Period, ...]) -> dict[Period, list[Player]]:
    """Whoever is first in each period. A list of many is remembered as one answer."""
    return {period: [s.player for s in leaderboard(ledger, period).leaders] for period in periods}


@remembered
def honours(ledger: Ledger, period: Period) -> Honours | None:
    """None if nobody has a game that counts in the period."""
    board = leaderboard(ledger, period)
    if not board.standings:
        return None
    placings = [Placing(board.place_of(s), s.player, s.league_points) for s in board.standings]
    podium = [placing for placing in placings if placing.place <= 3]
    return Honours(board, podium, list(_awards(board))[:MOST_AWARDS])


def _awards(board: Leaderboard) -> Iterator[Award]:
    everyone = board.standings
    yield from _award(
        lazy("Most wins"), everyone, lambda s: s.wins, 2, lambda s: wins_in_words(s.wins)
    )
    yield from _award(
        lazy("Sharpest bidder"),
        [s for s in everyone if s.counts.rounds >= ENOUGH_ROUNDS],
        lambda s: s.counts.made / s.counts.rounds,
        0.01,
        lambda s: _("{rate} of bids made exactly", rate=percent(s.counts.made, s.counts.rounds)),
    )
    yield from _award(
        lazy("Biggest climb"),
        [s for s in everyone if not s.few_games],
        lambda s: s.rating_change,
        1,
        lambda s: _("rating up {points}", points=s.rating_change),
    )
    yield from _award(
        lazy("Best comeback"),
        everyone,
        _comeback,
        LEAST_COMEBACK,
        lambda s: _("won from {points} behind", points=_comeback(s)),
    )
    yield from _award(
        lazy("Most nights"),
        everyone,
        lambda s: len(s.nights),
        2,
        lambda s: _(
            "came to {some} of {all}", some=number(len(s.nights)), all=number(board.dates_played)
        ),
    )
    yield from _award(
        lazy("The Queen’s favourite"),
        everyone,
        lambda s: s.counts.queen_of_spades,
        3,
        lambda s: _(
            "took the {queen} {how_often}",
            queen=CARDS["queen_of_spades"],
            how_often=how_often(s.counts.queen_of_spades),
        ),
    )
    yield from _award(
        lazy("Longest streak"),
        everyone,
        _streak,
        3,
        lambda s: ngettext("{count} win in a row", "{count} wins in a row", _streak(s)),
    )


def _award(
    title: str,
    candidates: Sequence[Standing],
    measure: Callable[[Standing], float],
    least: float,
    wording: Callable[[Standing], str],
) -> Iterator[Award]:
    """Goes to whoever measures highest, if that reaches `least` and few enough share it."""
    figures = list(map(measure, candidates))
    top = max([*figures, least])
    best = [standing for standing, figure in zip(candidates, figures, strict=True) if figure == top]
    if 0 < len(best) <= MOST_SHARING:
        yield Award(title, best, wording)


def _comeback(standing: Standing) -> int:
    return max(outing.score.comeback for outing in standing.outings)


def _streak(standing: Standing) -> int:
    return len(streaks(standing.outings).winning)
