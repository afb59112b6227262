"""The games that a phone keeps for an evening, and their players' former names."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from sqlalchemy import bindparam, select

from .game import Game
from .games import NEWEST_FIRST, NOT_BINNED
from .groups import Group
from .models import AliasRow, GameRow, PlayerRow, SeatRow, db
from .players import Alias

# These bound what a phone has to store. A club night of ten tables stays within them.
MOST_OF_THE_NIGHT = 60
MOST_IN_PLAY = 20

_ALIASES = (
    select(PlayerRow.id, AliasRow.id, AliasRow.name)
    .join_from(AliasRow, PlayerRow)
    .where(
        AliasRow.player_pk.in_(
            select(SeatRow.player_pk).where(SeatRow.game_pk.in_(bindparam("pks", expanding=True)))
        )
    )
)


def evening_revisions(group: Group, night: date, game_id: str | None) -> dict[str, int]:
    """By id: that game, the night's games, those in play, and the latest for its players."""
    games = select(GameRow.id, GameRow.revision).where(GameRow.group_pk == group.pk, NOT_BINNED)
    newest = games.order_by(*NEWEST_FIRST)
    queries = (
        games.where(GameRow.id == game_id),
        newest.where(GameRow.played_on == night).limit(MOST_OF_THE_NIGHT),
        newest.where(~GameRow.finished).limit(MOST_IN_PLAY),
        newest.limit(1),
    )
    return {id: revision for query in queries for id, revision in db.session.execute(query)}


def aliases_in(games: Sequence[Game]) -> dict[str, list[Alias]]:
    """By player id. Whoever was never renamed or merged is left out."""
    found = defaultdict(list)
    rows = db.session.connection().execute(_ALIASES, {"pks": [game.pk for game in games]})
    for player_id, alias_id, name in rows:
        found[player_id].append(Alias(alias_id, name))
    return dict(found)
