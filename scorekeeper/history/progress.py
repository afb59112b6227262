"""Whether a player is improving: their games in a period against those in the one before."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import stdev

from ..locale import ngettext, pgettext
from ..sparts.words import isolated
from .leaderboard import ENOUGH_GAMES, Leaderboard, Standing
from .ledger import Ledger
from .ratings import Outing

# All time has no period before it, so it compares the latest games with as many before them.
RECENT_GAMES = 30


@dataclass(frozen=True, slots=True)
class Spell:
    title: str
    standing: Standing

    @property
    def league_points_per_game(self) -> float:
        return self.standing.league_points / self.standing.games

    @property
    def luck(self) -> float:
        """The standard error of that average: how far chance alone usually moves it."""
        points = [outing.score.league_points for outing in self.standing.outings]
        return stdev(points) / sqrt(len(points))


@dataclass(frozen=True, slots=True)
class Progress:
    before: Spell
    now: Spell

    @property
    def gain(self) -> float:
        """In league points a game, which any table size and house rules have in common."""
        return self.now.league_points_per_game - self.before.league_points_per_game


def progress(standing: Standing, board: Leaderboard, ledger: Ledger) -> Progress | None:
    """None unless both spells have enough games, and differ by more than luck would explain."""
    career, period = ledger.counted.careers[standing.player.id], board.period
    if period.all_time:
        half = min(len(career) // 2, RECENT_GAMES)
        titles = (
            pgettext("column heading: that many games", "The {games} before", games=half),
            ngettext("Last {count} game", "Last {count} games", half),
        )
        earlier, later = career[-2 * half : -half], career[-half:]
    elif previous := period.previous(ledger.seasons, career[-1].played_on):
        titles = isolated(previous.title), isolated(period.title)
        earlier, later = previous.within(career), standing.outings
    else:
        return None
    if min(len(earlier), len(later)) < ENOUGH_GAMES:
        return None

    def spell(title: str, outings: Sequence[Outing]) -> Spell:
        return Spell(title, Standing(standing.player, outings, alike=frozenset()))

    found = Progress(spell(titles[0], earlier), spell(titles[1], later))
    return found if abs(found.gain) > 2 * hypot(found.before.luck, found.now.luck) else None
