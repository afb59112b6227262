"""Holds the players and nights in a file to the same limits as those entered by hand."""

from collections.abc import Iterable
from typing import get_args

from ...store.archive import NightNotes
from ...store.models import PlayerStatus
from ...store.players import Alias, Player
from ..game_checks import checked_game, checked_round, checked_seats
from ..limits import clean_date, clean_id, clean_name
from ..nights import Words, checked_words
from ..shapes import a_list, an_object, clean_time, one_of

__all__ = [
    "a_list",
    "an_object",
    "checked_game",
    "checked_night",
    "checked_player",
    "checked_round",
    "checked_seats",
    "clean_time",
    "one_of",
]


def checked_player(
    id: object, name: object, status: object, aliases: Iterable[tuple[object, object]]
) -> Player:
    return Player(
        clean_id(id),
        clean_name(name),
        one_of(status, "The status", get_args(PlayerStatus)),
        tuple(Alias(clean_id(id), clean_name(name)) for id, name in aliases),
    )


def checked_night(played_on: object, words: Words) -> NightNotes:
    return NightNotes(clean_date(played_on), *checked_words(words))
