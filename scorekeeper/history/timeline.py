"""Finding past nights."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from datetime import date

from ..locale import _, locale, ngettext, number
from ..sparts.words import isolated, listed, short_date
from ..store.names import sort_key
from ..store.players import Player
from .ledger import Ledger
from .nights import Night, searchable
from .period import Period, extent

_ORDINAL = re.compile(r"\b(\d\d?)(?:st|nd|rd|th|er|\.?º)(?: of)?\b", re.IGNORECASE)
_DATE_IN_FIGURES = re.compile(r"\b\d{1,4}(?:[/.-]\d{1,4}){1,2}\b")


def find_nights(ledger: Ledger, period: Period, player: Player | None, search: str) -> list[Night]:
    """Latest first. Each word searched for must be in the night's text, or name who played."""
    nights = list(reversed(period.within(ledger.nights)))
    if player:
        nights = [night for night in nights if player.id in night.player_ids]
    if not search:
        return nights
    for figures in set(_DATE_IN_FIGURES.findall(search)):
        numbers = tuple(map(int, re.findall(r"\d+", figures)))
        text = searchable(figures)
        nights = [n for n in nights if numbers in _in_figures(n.played_on) or text in n.search_text]
    names = {
        id: searchable(" ".join([known.name, *(alias.name for alias in known.aliases)]))
        for id, known in ledger.players.items()
    }
    dates = _in_words([night.played_on for night in nights])
    for word in set(searchable(_ORDINAL.sub(r"\1", _DATE_IN_FIGURES.sub(" ", search))).split()):
        # A number must match whole, or "6 March" would find every March night of 2026.
        whole = rf"(?<!\d)0*{word.lstrip('0')}(?!\d)"
        pattern = re.compile(whole if word.isdecimal() and word.strip("0") else re.escape(word))
        named = {id for id, text in names.items() if pattern.search(text)}
        nights = [
            night
            for night in nights
            if pattern.search(f"{night.search_text} {dates[night.played_on]}")
            or named & night.player_ids
        ]
    return nights


def _in_words(days: Sequence[date]) -> dict[date, str]:
    """As the reader writes them. Wording each of thousands of dates whole would be slow."""
    weekdays = {day: searchable(name) for day, name in locale().days["format"]["wide"].items()}
    firsts = {day.replace(day=1) for day in days}
    months = {first: searchable(short_date(first, "yMMMM")) for first in firsts}
    return {
        day: f"{weekdays[day.weekday()]} {day.day} {months[day.replace(day=1)]}" for day in days
    }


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
    if not nights:
        return []
    story = [f"{extent([result for night in nights for result in night.results])}."]
    winners = [winner for night in nights for winner in night.winners]
    if player and winners:
        name, won = isolated(player.name), sum(each.player_id == player.id for each in winners)
        if not won:
            return [*story, _("{name} won none of these nights.", name=name)]
        return [*story, _("{name} won {some} of these nights.", name=name, some=number(won))]
    nights_won = Counter([winner.name for winner in winners if winner.player_id not in guests])
    if (most := max(nights_won.values(), default=0)) > 1:
        names = sorted((name for name, count in nights_won.items() if count == most), key=sort_key)
        story.append(
            ngettext(
                "{names} won the most nights: {nights}.",
                "{names} won the most nights: {nights} each.",
                len(names),
                names=listed(names),
                nights=number(most),
            )
        )
    return story
