"""The honours of a season or a year: its champion, and a few awards drawn from the facts."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ..locale import _, ngettext, number
from ..sparts.round import CARDS
from ..sparts.words import percent
from ..store.players import Player
from .amounts import how_often, wins_in_words
from .leaderboard import ENOUGH_ROUNDS, Leaderboard, Standing, leaderboard
from .ledger import Ledger, remembered
from .period import Period
from .race import LEAST_COMEBACK
from .recap import Award
from .streaks import streaks

MOST_AWARDS = 6
# An award that more people than this would share honours nobody.
MOST_SHARING = 3

Figure = TypeVar("Figure", int, float)


@remembered
def champions(ledger: Ledger, periods: tuple[Period, ...]) -> dict[Period, list[Player]]:
    """Whoever is first in each period. A list of many is remembered as one answer."""
    return {period: [s.player for s in leaderboard(ledger, period).leaders] for period in periods}


def awards(board: Leaderboard) -> list[Award]:
    return list(_awards(board))[:MOST_AWARDS]


def _awards(board: Leaderboard) -> Iterator[Award]:
    everyone = board.standings
    for wins, players in _highest(everyone, lambda s: s.wins, least=2):
        yield Award(_("Most wins"), players, wins_in_words(wins))

    bidders = [standing for standing in everyone if standing.counts.rounds >= ENOUGH_ROUNDS]
    for rate, players in _highest(bidders, lambda s: s.counts.made / s.counts.rounds, least=0.01):
        figure = _("{rate} of bids made exactly", rate=percent(rate, 1))
        yield Award(_("Sharpest bidder"), players, figure)

    rated = [standing for standing in everyone if not standing.few_games]
    for climb, players in _highest(rated, lambda s: s.rating_change, least=1):
        yield Award(_("Biggest climb"), players, _("rating up {points}", points=climb))

    for behind, players in _highest(everyone, _comeback, least=LEAST_COMEBACK):
        yield Award(_("Best comeback"), players, _("won from {points} behind", points=behind))

    for nights, players in _highest(everyone, lambda s: len(s.nights), least=2):
        figure = _("came to {some} of {all}", some=number(nights), all=number(board.dates_played))
        yield Award(_("Most nights"), players, figure)

    for queens, players in _highest(everyone, lambda s: s.counts.queen_of_spades, least=3):
        figure = _(
            "took the {queen} {how_often}",
            queen=CARDS["queen_of_spades"],
            how_often=how_often(queens),
        )
        yield Award(_("The Queen’s favourite"), players, figure)

    for run, players in _highest(everyone, lambda s: len(streaks(s.outings).winning), least=3):
        figure = ngettext("{count} win in a row", "{count} wins in a row", run)
        yield Award(_("Longest streak"), players, figure)


def _highest(
    candidates: Sequence[Standing], measure: Callable[[Standing], Figure], *, least: Figure
) -> Iterator[tuple[Figure, list[Player]]]:
    """The highest figure and who has it, if it reaches `least` and few enough share it."""
    top = max(map(measure, candidates), default=least)
    players = [standing.player for standing in candidates if measure(standing) == top]
    if top >= least and 0 < len(players) <= MOST_SHARING:
        yield top, players


def _comeback(standing: Standing) -> int:
    return max(outing.score.comeback for outing in standing.outings)
