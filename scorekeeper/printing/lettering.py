"""Labels for printed charts. Inside SVG, WeasyPrint sets one letter at a time, left to right.

Arabic, Hebrew or Hindi would come out backwards or in pieces, so the line of a player with such a
name is labelled with their place, which the table beside the chart explains.
"""

from dataclasses import replace
from unicodedata import bidirectional, category

from ..history.leaderboard import Leaderboard, Standing
from ..sparts.words import ordinal
from ..store.game import Game


def label(name: str, place: int) -> str:
    shaped = any(bidirectional(c) in ("R", "AL") or category(c).startswith("M") for c in name)
    return ordinal(place) if shaped else name


def labelled_game(game: Game) -> Game:
    seats = zip(game.seats, game.sheet.places, strict=True)
    return replace(game, seats=tuple(replace(s, name=label(s.name, place)) for s, place in seats))


def labelled_standings(board: Leaderboard) -> list[Standing]:
    return [
        replace(s, player=replace(s.player, name=label(s.player.name, board.place_of(s))))
        for s in board.standings
    ]
