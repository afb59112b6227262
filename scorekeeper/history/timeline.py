"""Finding past nights."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from ..sparts.words import counted, isolated, listed
from ..store.names import sort_key
from ..store.players import Player
from .ledger import Ledger
from .nights import Night, searchable
from .period import Period


def find_nights(ledger: Ledger, period: Period, player: Player | None, search: str) -> list[Night]:
    """Latest first. Every word searched for must be somewhere in `Night.search_text`."""
    nights = list(reversed(period.within(ledger.nights)))
    if player:
        nights = [night for night in nights if player.id in night.player_ids]
    for word in set(searchable(search).split()):
        # A number must match whole, or "6 March" would find every March night of 2026.
        pattern = re.compile(rf"(?<![\d-]){word}(?!\d)" if word.isdecimal() else re.escape(word))
        nights = [night for night in nights if pattern.search(night.search_text)]
    return nights


def neighbours(ledger: Ledger, played_on: date) -> tuple[Night | None, Night | None]:
    """The night before, and the night after."""
    earlier = (night for night in reversed(ledger.nights) if night.played_on < played_on)
    later = (night for night in ledger.nights if night.played_on > played_on)
    return next(earlier, None), next(later, None)


def timeline_story(nights: Sequence[Night], player: Player | None) -> list[str]:
    """About nights that are given latest first."""
    if not nights:
        return []
    games = counted(sum([len(night.results) for night in nights]), "game")
    first, last = (f"{night.played_on:%B %Y}" for night in (nights[-1], nights[0]))
    when = f"in {first}" if first == last else f"from {first} to {last}"
    story = [f"{counted(len(nights), 'night')} and {games}, {when}."]
    won = Counter([winner.name for night in nights for winner in night.winners])
    most = max(won.values(), default=0)
    if player and won:
        story.append(f"{isolated(player.name)} won {won[player.name] or 'none'} of these nights.")
    elif most > 1:
        names = sorted((name for name, count in won.items() if count == most), key=sort_key)
        story.append(f"{listed(names)} won the most nights: {most:,}{' each' * (len(names) > 1)}.")
    return story
