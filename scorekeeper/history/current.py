"""What the start of a night needs to know: who usually plays, and which games are on."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import func, select

from ..store.game import Game
from ..store.games import NEWEST_FIRST, NOT_BINNED, load_games
from ..store.groups import Group
from ..store.models import GameRow, PlayerRow, SeatRow, db
from ..store.names import name_key, sort_key
from ..store.players import by_any_name, players_of

RECENT_GAMES = 30


def games_in_progress(group: Group, most: int, *, player_id: str | None = None) -> list[Game]:
    """Newest first. Given a player, only those in which they have a seat."""
    seats = select(SeatRow.key).join(PlayerRow).where(PlayerRow.id == player_id)
    theirs = [seats.where(SeatRow.game_pk == GameRow.pk).exists()] if player_id else []
    return load_games(group, ~GameRow.finished, NOT_BINNED, *theirs, order=NEWEST_FIRST, limit=most)


def latest_finished(group: Group, most: int) -> list[Game]:
    # With `is_not`, SQLite uses the index by date. With the one on `finished` it would sort all.
    finished = GameRow.finished.is_not(False)
    return load_games(group, finished, NOT_BINNED, order=NEWEST_FIRST, limit=most)


def regulars(group: Group) -> list[str]:
    """The names to offer for a new game, those who played most of late first."""
    recent = select(GameRow.pk).where(GameRow.group_pk == group.pk, NOT_BINNED)
    recent = recent.order_by(*NEWEST_FIRST).limit(RECENT_GAMES)
    played = select(SeatRow.player_pk, func.count().label("games"))
    games = played.where(SeatRow.game_pk.in_(recent)).group_by(SeatRow.player_pk).subquery()
    query = (
        select(PlayerRow.name, func.coalesce(games.c.games, 0))
        .outerjoin(games, games.c.player_pk == PlayerRow.pk)
        .where(PlayerRow.group_pk == group.pk, PlayerRow.status == "regular")
    )
    games_of = dict(db.session.execute(query).all())
    return sorted(games_of, key=lambda name: (-games_of[name], sort_key(name)))


def next_game(group: Group, game: Game) -> Game | None:
    """The game that this one's players have gone on to.

    That is one which names this as the game it follows or, once this is over, a later one in play
    that has most of them. If the table split up, it is the game that most of them are in.
    """
    found = load_games(group, GameRow.follows == game.id, NOT_BINNED)
    if game.finished or game.binned_at:
        later = load_games(
            group, ~GameRow.finished, NOT_BINNED, GameRow.started_at > game.started_at
        )
        present = len(game.seats) - len(game.away)
        found += [other for other in later if 2 * len(players_in_common(game, other)) > present]

    def claim(other: Game) -> tuple[int, bool, int]:
        return len(players_in_common(game, other)), not other.finished, len(other.rounds)

    return max(found, key=claim, default=None)


def players_in_common(one: Game, other: Game) -> set[str]:
    return {seat.player_id for seat in one.seats} & {seat.player_id for seat in other.seats}


def playing_already(group: Group, names: Iterable[str], played_on: date) -> list[str]:
    """The present names of those who are in an unfinished game of that night, and not away."""
    live = load_games(group, GameRow.played_on == played_on, ~GameRow.finished, NOT_BINNED)
    seated = {seat.player_id for game in live for seat in game.seats if not seat.away}
    found = map(by_any_name(players_of(group)).get, map(name_key, names))
    return list(dict.fromkeys(player.name for player in found if player and player.id in seated))
