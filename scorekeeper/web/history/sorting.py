"""The columns of the standings, and the order that `?sort=` and `?reverse` ask for."""

from dataclasses import dataclass
from typing import NamedTuple

from flask import abort, request

from ...history.leaderboard import Leaderboard, Standing
from ...locale import _, lazy
from ...store.names import sort_key


class Column(NamedTuple):
    key: str
    """The attribute of `Standing` that it shows, unless it is the player's name."""
    heading: str
    lowest_first: bool = False


NAME = Column("name", lazy("Player"), lowest_first=True)
RATING = Column("rating", lazy("Rating"))
# Translators: a narrow column's heading. Use short words, which can stand on two lines.
LEAGUE_POINTS = Column("league_points", lazy("League points"))
# Translators: a narrow column's heading.
GAMES = Column("games", lazy("Games"))
# Translators: a narrow column's heading.
WINS = Column("wins", lazy("Wins"))
AVERAGE_PLACE = Column("average_place", lazy("Avg. place"), lowest_first=True)
POINTS_PER_ROUND = Column("points_per_round", lazy("Points a round"))
COLUMNS = (NAME, RATING, LEAGUE_POINTS, GAMES, WINS, AVERAGE_PLACE, POINTS_PER_ROUND)


@dataclass(frozen=True)
class Sorting:
    columns: list[Column]
    by: Column
    reverse: bool
    standings: list[Standing]


def asked_sorting(board: Leaderboard) -> Sorting:
    """The best come first, unless the order is reversed. A player with no figure is always last."""
    ranking = RATING if board.period.all_time else LEAGUE_POINTS
    columns = [NAME, ranking, GAMES, WINS, AVERAGE_PLACE]
    columns += [POINTS_PER_ROUND] if board.rules else []
    key, reverse = request.args.get("sort", ranking.key), "reverse" in request.args
    if key not in (keys := [column.key for column in COLUMNS]):
        abort(400, _("The standings can be sorted by {columns}.", columns=", ".join(keys)))
    by = next((column for column in columns if column.key == key), ranking)
    if by == NAME:
        standings = sorted(board.standings, key=lambda s: sort_key(s.player.name), reverse=reverse)
    elif by == ranking:
        standings = board.standings[:: -1 if reverse else 1]
    else:
        standings = [s for s in board.standings if getattr(s, by.key) is not None]
        standings.sort(key=lambda s: getattr(s, by.key), reverse=reverse == by.lowest_first)
        standings += [s for s in board.standings if getattr(s, by.key) is None]
    return Sorting(columns, by, reverse, standings)
