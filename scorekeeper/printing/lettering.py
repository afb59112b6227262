"""Labels for printed charts. Inside SVG, WeasyPrint sets one letter at a time, left to right.

Arabic, Hebrew or Hindi would come out backwards or in pieces, so the line of a player with such a
name is labelled with their place, which the table beside the chart explains.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar
from unicodedata import bidirectional, category

from ..history.leaderboard import Leaderboard, Standing
from ..sparts.words import ordinal
from ..store.game import Game, Seat
from ..store.looks import looks
from ..store.players import Player

Named = TypeVar("Named", Seat, Player)


def label(name: str, place: int) -> str:
    shaped = any(bidirectional(c) in ("R", "AL") or category(c).startswith("M") for c in name)
    return ordinal(place) if shaped else name


def labelled_game(game: Game) -> Game:
    return replace(game, seats=tuple(_labelled(game.seats, game.places)))


def labelled_standings(board: Leaderboard) -> list[Standing]:
    standings = board.standings
    players = _labelled([s.player for s in standings], map(board.place_of, standings))
    return [replace(s, player=player) for s, player in zip(standings, players, strict=True)]


def _labelled(people: Sequence[Named], places: Iterable[int]) -> Iterator[Named]:
    """Colours and initials depend on the names, so they are settled before those are replaced."""
    for person, place, look in zip(people, places, looks(people), strict=True):
        name = label(person.name, place)
        yield replace(person, name=name, colour=look.colour, initial=look.initial)
