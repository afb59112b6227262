"""Counts in words, to stand alone or as a sentence's second count. A message has one plural."""

from ..locale import ngettext, pgettext


def games_in_words(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def nights_in_words(count: int) -> str:
    return ngettext("{count} night", "{count} nights", count)


def points_in_words(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def league_points_in_words(count: int) -> str:
    return ngettext("{count} league point", "{count} league points", count)


def wins_in_words(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count)


def how_often(count: int) -> str:
    if count == 1:
        return pgettext("how often", "once")
    if count == 2:
        return pgettext("how often", "twice")
    return ngettext("{count} time", "{count} times", count)
