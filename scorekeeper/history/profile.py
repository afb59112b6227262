"""What a player's page shows: their bids, streaks and rivals, their progress, and advice."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from ..store.players import Player
from .advice import Advice, advice
from .leaderboard import Leaderboard, Standing
from .ledger import Ledger
from .progress import Progress, progress
from .reasons import player_story
from .results import Counts, added
from .streaks import Streaks, streaks


class Rival(NamedTuple):
    """How often the player finished ahead of this one, level and behind."""

    player: Player
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(frozen=True, slots=True)
class Profile:
    standing: Standing
    story: list[str]
    others: Counts
    """Everyone else's, to compare with."""
    bids: Counter[tuple[int, int]]
    """How many rounds had each bid and number of tricks."""
    streaks: Streaks
    rivals: list[Rival]
    """Those met most come first."""
    progress: Progress | None
    advice: Advice | None

    @property
    def zero_bids(self) -> int:
        return sum(rounds for (bid, _tricks), rounds in self.bids.items() if bid == 0)

    @property
    def nemesis(self) -> Rival | None:
        """Whoever leads them by the most games. None if nobody does."""
        leading = (rival for rival in self.rivals if rival.behind > rival.ahead)
        return max(leading, key=lambda rival: rival.behind - rival.ahead, default=None)


def profile(
    player: Player, board: Leaderboard, ledger: Ledger, *, own: bool = False
) -> Profile | None:
    """None if they have no game that counts in the leaderboard's period."""
    standing = board.standing_of(player)
    if standing is None:
        return None
    scores = [outing.score for outing in standing.outings]
    bids, tricks = b"".join([s.bids for s in scores]), b"".join([s.tricks for s in scores])
    others = Counts(*added([other.counts for other in board.everyone if other is not standing]))
    return Profile(
        standing=standing,
        story=player_story(standing, others, own=own),
        others=others,
        bids=Counter(zip(bids, tricks, strict=True)),
        streaks=streaks(standing.outings),
        rivals=_rivals(standing, board),
        progress=progress(standing, board, ledger),
        advice=advice(standing, board.rules),
    )


def _rivals(standing: Standing, board: Leaderboard) -> list[Rival]:
    own = {outing.result: outing.score.place for outing in standing.outings}
    rivals = []
    for other in board.everyone:
        gaps = [o.score.place - own[o.result] for o in other.outings if o.result in own]
        if gaps and other is not standing:
            ahead, level = len([gap for gap in gaps if gap > 0]), gaps.count(0)
            rivals.append(Rival(other.player, ahead, level, len(gaps) - ahead - level))
    return sorted(rivals, key=lambda rival: -rival.games)
