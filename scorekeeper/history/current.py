"""What the start of a night needs to know: who usually plays, and which games are on."""

from sqlalchemy import func, select

from ..store.game import Game
from ..store.games import NEWEST_FIRST, NOT_BINNED, load_games
from ..store.groups import Group
from ..store.models import GameRow, PlayerRow, SeatRow, db

RECENT_GAMES = 30


def games_in_progress(group: Group, most: int) -> list[Game]:
    return load_games(group, ~GameRow.finished, NOT_BINNED, order=NEWEST_FIRST, limit=most)


def latest_finished(group: Group, most: int) -> list[Game]:
    # `is_not` keeps SQLite on the date index. By the other one it would sort every game.
    finished = GameRow.finished.is_not(False)
    return load_games(group, finished, NOT_BINNED, order=NEWEST_FIRST, limit=most)


def binned_games(group: Group) -> list[Game]:
    return load_games(group, ~NOT_BINNED, order=[GameRow.binned_at.desc()])


def regulars(group: Group) -> list[str]:
    """The names to offer for a new game, those who played most of late first."""
    recent = select(GameRow.pk).where(GameRow.group_pk == group.pk, NOT_BINNED)
    recent = recent.order_by(*NEWEST_FIRST).limit(RECENT_GAMES)
    played = select(SeatRow.player_pk, func.count().label("games"))
    games = played.where(SeatRow.game_pk.in_(recent)).group_by(SeatRow.player_pk).subquery()
    query = (
        select(PlayerRow.name)
        .outerjoin(games, games.c.player_pk == PlayerRow.pk)
        .where(PlayerRow.group_pk == group.pk, PlayerRow.status == "regular")
        .order_by(func.coalesce(games.c.games, 0).desc(), PlayerRow.name_key)
    )
    return list(db.session.scalars(query))


def next_game(group: Group, game: Game) -> Game | None:
    """The game that this table went on to that night, leaving other tables' games alone."""
    night = load_games(group, GameRow.played_on == game.played_on, NOT_BINNED)
    later = [other for other in night if other.started_at > game.started_at]
    for other in later:
        if share_a_player(game, other):
            return other
    # Failing that, new people who sat down once this game was over.
    for other in later:
        continues = any(
            earlier.started_at < other.started_at and share_a_player(earlier, other)
            for earlier in night
        )
        if other.revision > game.revision and not other.rounds and not continues:
            return other
    return None


def share_a_player(one: Game, other: Game) -> bool:
    return bool({s.player_id for s in one.seats} & {s.player_id for s in other.seats})
