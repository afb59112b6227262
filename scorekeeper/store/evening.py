"""The games that a phone keeps for an evening, and their players' former names."""

from collections import defaultdict
from collections.abc import Collection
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

_REVISIONS = select(GameRow.id, GameRow.revision).where(GameRow.group_pk == bindparam("group"))
_WITH_IDS = _REVISIONS.where(GameRow.id.in_(bindparam("ids", expanding=True)))
_SEATED = select(SeatRow.player_pk).where(SeatRow.game_pk == bindparam("pk"))
_ALIASES = (
    select(PlayerRow.id, AliasRow.id, AliasRow.name)
    .join_from(AliasRow, PlayerRow)
    .where(AliasRow.player_pk.in_(_SEATED))
)


def evening_revisions(group: Group, night: date) -> dict[str, int]:
    """By id: the night's games, those in play, and the latest, for Same table again."""
    newest = _REVISIONS.where(NOT_BINNED).order_by(*NEWEST_FIRST)
    queries = (
        newest.where(GameRow.played_on == night).limit(MOST_OF_THE_NIGHT),
        newest.where(~GameRow.finished).limit(MOST_IN_PLAY),
        newest.limit(1),
    )
    rows = (row for query in queries for row in db.session.execute(query, {"group": group.pk}))
    return {row.id: row.revision for row in rows}


def revisions_of(group: Group, game_ids: Collection[str]) -> dict[str, int]:
    """By id, for those that exist, in the bin or not."""
    rows = db.session.connection().execute(_WITH_IDS, {"group": group.pk, "ids": list(game_ids)})
    return {row.id: row.revision for row in rows}


def aliases_in(game: Game) -> dict[str, list[Alias]]:
    """By player id. Whoever was never renamed or merged is left out."""
    found = defaultdict(list)
    for player_id, alias_id, name in db.session.connection().execute(_ALIASES, {"pk": game.pk}):
        found[player_id].append(Alias(alias_id, name))
    return dict(found)
