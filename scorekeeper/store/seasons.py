"""A group's named seasons, as plain values."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date

from sqlalchemy import select

from ..locale import _
from .games import NotFound
from .groups import Group
from .models import SeasonRow, db
from .saving import insert_rows


@dataclass(frozen=True, slots=True)
class Season:
    """Its games are those played from the first date to the last. Seasons may overlap."""

    id: str
    name: str
    starts_on: date
    ends_on: date
    best_nights: int | None = None
    """How many of each player's nights count, taking their best. None means all of them."""


def seasons_of(group: Group) -> list[Season]:
    """In the order in which they start."""
    dates = SeasonRow.starts_on, SeasonRow.ends_on
    query = select(SeasonRow.id, SeasonRow.name, *dates, SeasonRow.best_nights)
    query = query.where(SeasonRow.group_pk == group.pk).order_by(*dates, SeasonRow.pk)
    return [Season(*row) for row in db.session.connection().execute(query)]


def season_with_id(seasons: Sequence[Season], season_id: str) -> Season:
    for season in seasons:
        if season.id == season_id:
            return season
    raise NotFound(_("This group has no such season. It may have been deleted."))


def insert_seasons(group_pk: int, seasons: Sequence[Season]) -> None:
    """Write seasons that `play` has checked."""
    insert_rows(SeasonRow, [asdict(season) | {"group_pk": group_pk} for season in seasons])
