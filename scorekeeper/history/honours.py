"""The honours of a season or a year: its champion, and a few awards drawn from the facts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from ..sparts.round import CARDS
from ..sparts.words import counted, listed, percent, times
from ..store.players import Player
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
    players: list[Player]
    figure: str

    @property
    def names(self) -> str:
        return listed(player.name for player in self.players)


class Placing(NamedTuple):
    place: int
    player: Player
    league_points: int


@dataclass(frozen=True, slots=True)
class Honours:
    period: Period
    summary: str
    """12 nights and 37 games"""
    headline: str
    """Ada is the champion"""
    how: str
    """with 1,240 league points, 85 ahead of Ben"""
    champions: list[Player]
    podium: list[Placing]
    awards: list[Award]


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
    first = [standing.player for standing in board.leaders]
    names = listed(player.name for player in first)
    placings = [Placing(board.place_of(s), s.player, s.league_points) for s in board.standings]
    return Honours(
        period,
        summary=f"{counted(board.dates_played, 'night')} and {counted(len(board.results), 'game')}",
        headline=f"{names} {'are the champions' if first[1:] else 'is the champion'}",
        how=_how(board),
        champions=first,
        podium=[placing for placing in placings if placing.place <= 3],
        awards=list(_awards(board))[:MOST_AWARDS],
    )


def _how(board: Leaderboard) -> str:
    top = board.standings[0].league_points
    points = counted(top, "league point")
    if board.leaders[1:]:
        return f"with {points} each"
    second = [standing for standing in board.standings if board.place_of(standing) == 2]
    if not second:
        return f"with {points}"
    names = listed(standing.player.name for standing in second)
    if gap := top - second[0].league_points:
        return f"with {points}, {gap:,} ahead of {names}"
    return f"on total points, level on {points} with {names}"


def _awards(board: Leaderboard) -> Iterator[Award]:
    everyone = board.standings
    yield from _award("Most wins", everyone, lambda s: s.wins, 2, lambda s: f"{s.wins:,} wins")
    yield from _award(
        "Sharpest bidder",
        [s for s in everyone if s.counts.rounds >= ENOUGH_ROUNDS],
        lambda s: s.counts.made / s.counts.rounds,
        0.01,
        lambda s: f"{percent(s.counts.made, s.counts.rounds)} of bids made exactly",
    )
    yield from _award(
        "Biggest climb",
        [s for s in everyone if not s.few_games],
        lambda s: s.rating_change,
        1,
        lambda s: f"rating up {s.rating_change}",
    )
    yield from _award(
        "Best comeback",
        everyone,
        _comeback,
        LEAST_COMEBACK,
        lambda s: f"won from {_comeback(s)} behind",
    )
    yield from _award(
        "Most nights",
        everyone,
        lambda s: len(s.nights),
        2,
        lambda s: f"came to {len(s.nights):,} of {board.dates_played:,}",
    )
    yield from _award(
        "The Queen’s favourite",
        everyone,
        lambda s: s.counts.queen_of_spades,
        3,
        lambda s: f"took the {CARDS['queen_of_spades']} {times(s.counts.queen_of_spades)}",
    )
    yield from _award(
        "Longest streak", everyone, _streak, 3, lambda s: f"{_streak(s)} wins in a row"
    )


def _award(
    title: str,
    candidates: Sequence[Standing],
    measure: Callable[[Standing], float],
    least: float,
    said: Callable[[Standing], str],
) -> Iterator[Award]:
    """Goes to whoever measures highest, if that reaches `least` and few enough share it."""
    figures = list(map(measure, candidates))
    top = max([*figures, least])
    best = [standing for standing, figure in zip(candidates, figures, strict=True) if figure == top]
    if 0 < len(best) <= MOST_SHARING:
        yield Award(title, [standing.player for standing in best], said(best[0]))


def _comeback(standing: Standing) -> int:
    return max(outing.score.comeback for outing in standing.outings)


def _streak(standing: Standing) -> int:
    return len(streaks(standing.outings).winning)
