"""Finding past nights."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from datetime import date

from ..sparts.words import counted, isolated, listed
from ..store.names import sort_key
from ..store.players import Player
from .ledger import Ledger
from .nights import Night, searchable
from .period import Period

_ORDINAL = re.compile(r"\b(\d\d?)(?:st|nd|rd|th)(?: of)?\b", re.IGNORECASE)
_DATE_IN_FIGURES = re.compile(r"\b\d{1,4}(?:[/.-]\d{1,4}){1,2}\b")


def find_nights(ledger: Ledger, period: Period, player: Player | None, search: str) -> list[Night]:
    """Latest first. Each word searched for must be in the night's text, or name who played."""
    nights = list(reversed(period.within(ledger.nights)))
    if player:
        nights = [night for night in nights if player.id in night.player_ids]
    for figures in set(_DATE_IN_FIGURES.findall(search)):
        numbers = tuple(map(int, re.findall(r"\d+", figures)))
        text = searchable(figures)
        nights = [n for n in nights if numbers in _in_figures(n.played_on) or text in n.search_text]
    names = {
        id: searchable(" ".join([known.name, *(alias.name for alias in known.aliases)]))
        for id, known in ledger.players.items()
        if search
    }
    for word in set(searchable(_ORDINAL.sub(r"\1", _DATE_IN_FIGURES.sub(" ", search))).split()):
        # A number must match whole, or "6 March" would find every March night of 2026.
        whole = rf"(?<!\d)0*{word.lstrip('0')}(?!\d)"
        pattern = re.compile(whole if word.isdecimal() and word.strip("0") else re.escape(word))
        named = {id for id, text in names.items() if pattern.search(text)}
        nights = [n for n in nights if pattern.search(n.search_text) or named & n.player_ids]
    return nights


def _in_figures(played_on: date) -> set[tuple[int, ...]]:
    """The ways in which people write that date. 6/11 is both 6 November and 11 June."""
    year, month, day = played_on.year, played_on.month, played_on.day
    dates = {
        (*pair, *end)
        for pair in ((day, month), (month, day))
        for end in ((), (year,), (year % 100,))
    }
    return dates | {(year, month, day), (year, month), (month, year)}


def neighbours(ledger: Ledger, played_on: date) -> tuple[Night | None, Night | None]:
    """The night before, and the night after."""
    earlier = (night for night in reversed(ledger.nights) if night.played_on < played_on)
    later = (night for night in ledger.nights if night.played_on > played_on)
    return next(earlier, None), next(later, None)


def timeline_story(
    nights: Sequence[Night], player: Player | None, guests: Container[str]
) -> list[str]:
    """About nights that are given latest first."""
    if not nights:
        return []
    games = counted(sum([len(night.results) for night in nights]), "game")
    first, last = (f"{night.played_on:%B %Y}" for night in (nights[-1], nights[0]))
    when = f"in {first}" if first == last else f"from {first} to {last}"
    story = [f"{counted(len(nights), 'night')} and {games}, {when}."]
    winners = [winner for night in nights for winner in night.winners]
    if player and winners:
        won = sum(winner.player_id == player.id for winner in winners)
        return [*story, f"{isolated(player.name)} won {won or 'none'} of these nights."]
    nights_won = Counter([winner.name for winner in winners if winner.player_id not in guests])
    if (most := max(nights_won.values(), default=0)) > 1:
        names = sorted((name for name, count in nights_won.items() if count == most), key=sort_key)
        story.append(f"{listed(names)} won the most nights: {most:,}{' each' * (len(names) > 1)}.")
    return story
