"""A club night as it stands: which night it is, and the game at each of its tables."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count, islice
from math import inf

from sqlalchemy import select

from ..store.game import Game
from ..store.games import NOT_BINNED, load_games
from ..store.groups import Group
from ..store.models import GameRow, db, now

LONGEST_PAUSE = timedelta(hours=6)


def night_in_progress(group: Group, by_the_clock: date) -> date:
    """Games take their date from a phone, which may be in another time zone than the server."""
    day = timedelta(days=1)
    query = select(GameRow.played_on).where(
        GameRow.group_pk == group.pk,
        GameRow.played_on.between(by_the_clock - day, by_the_clock + day),
        GameRow.table_number.is_not(None),
        GameRow.started_at > now() - LONGEST_PAUSE,
        NOT_BINNED,
    )
    return db.session.scalar(query.order_by(GameRow.started_at.desc()).limit(1)) or by_the_clock


def games_of_night(group: Group, played_on: date) -> list[Game]:
    return load_games(group, GameRow.played_on == played_on, NOT_BINNED)


def latest_tables(games: Sequence[Game]) -> list[Game]:
    """Of a night's games, those in play and those whose players have not sat down again since."""
    tables: list[Game] = []
    seated: set[str] = set()
    numbers: set[int] = set()
    for game in reversed(games):
        people = {seat.player_id for seat in game.seats}
        if not game.finished or not (people & seated or game.table_number in numbers):
            tables.append(game)
        seated |= people
        numbers |= {game.table_number} if game.table_number else set()
    return sorted(tables, key=lambda game: (game.table_number or inf, game.started_at))


def unplayed_draw(games: Sequence[Game]) -> list[Game]:
    """The tables of the night's latest draw, which began together, if none has scored a round."""
    numbered = [game for game in games if game.table_number]
    drawn = [game for game in numbered if game.started_at == numbered[-1].started_at]
    return (
        [] if any(game.rounds_scored or game.finished or game.follows for game in drawn) else drawn
    )


def free_numbers(games: Sequence[Game], tables: int) -> list[int]:
    """The lowest numbers that none of a night's games in play has."""
    taken = {game.table_number for game in games if not game.finished}
    return list(islice((number for number in count(1) if number not in taken), tables))
