"""Finding past nights."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from ..sparts.words import counted, listed
from ..store.names import name_key
from ..store.players import Player
from .ledger import Ledger
from .nights import Night
from .period import Period


def find_nights(ledger: Ledger, period: Period, player: Player | None, search: str) -> list[Night]:
    """Latest first. Every word searched for must be in the title, the place or the notes."""
    nights = list(reversed(period.within(ledger.nights)))
    if player:
        nights = [night for night in nights if player.id in night.player_ids]
    for word in set(name_key(search).split()):
        nights = [night for night in nights if word in night.search_text]
    return nights


def neighbours(ledger: Ledger, played_on: date) -> tuple[Night | None, Night | None]:
    """The night before, and the night after."""
    earlier = (night for night in reversed(ledger.nights) if night.played_on < played_on)
    later = (night for night in ledger.nights if night.played_on > played_on)
    return next(earlier, None), next(later, None)


def timeline_story(nights: Sequence[Night], player: Player | None) -> list[str]:
    if not nights:
        return []
    games = counted(sum([len(night.results) for night in nights]), "game")
    since = "since" if len(nights) > 1 else "in"
    story = [f"{counted(len(nights), 'night')} and {games}, {since} {nights[-1].played_on:%B %Y}."]
    won = Counter([w.name for night in nights for w in night.winners])
    if player:
        story.append(f"{player.name} won {won[player.name] or 'none'} of these nights.")
    elif won and len(nights) > 1:
        most = max(won.values())
        names = sorted(name for name, count in won.items() if count == most)
        each = " each" if len(names) > 1 else ""
        story.append(f"{listed(names)} won the most nights: {most:,}{each}.")
    return story
