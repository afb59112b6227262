"""Naming a season, changing it and deleting it. None of these touches a game."""

from collections.abc import Sequence
from dataclasses import asdict
from uuid import uuid4

from sqlalchemy import delete, update

from ..sparts.problems import Refused
from ..sparts.words import isolated
from ..store.groups import Group
from ..store.models import SeasonRow, db
from ..store.names import name_key
from ..store.seasons import Season, insert_seasons, season_with_id, seasons_of
from .changes import record_change
from .edits import Edit
from .limits import clean_date, clean_id, clean_name, clean_number
from .transaction import writing

MOST_SEASONS = 200
MOST_BEST_NIGHTS = 999


def checked_season(
    *, id: object, name: object, starts_on: object, ends_on: object, best_nights: object = None
) -> Season:
    """A season from input that nobody has checked yet. Dates may be text, as YYYY-MM-DD."""
    cleaned = clean_name(name, "A season’s name")
    first, last = clean_date(starts_on), clean_date(ends_on)
    if first > last:
        raise Refused.because("bad_date", "A season’s first day must not be after its last.")
    if best_nights is None:
        return Season(clean_id(id), cleaned, first, last)
    best = clean_number(best_nights, "The number of nights that count", 1, MOST_BEST_NIGHTS)
    return Season(clean_id(id), cleaned, first, last, best)


def add_season(
    group: Group, *, name: object, starts_on: object, ends_on: object, best_nights: object = None
) -> Season:
    season = checked_season(
        id=str(uuid4()), name=name, starts_on=starts_on, ends_on=ends_on, best_nights=best_nights
    )
    with writing(group):
        write_season(group, season)
    return season


def edit_season(group: Group, season_id: str, edit: Edit) -> Season:
    """`edit` names the fields of `Season`."""
    with writing(group):
        before = season_with_id(seasons_of(group), season_id)
        season = checked_season(**edit.applied_to(asdict(before)) | {"id": before.id})
        write_season(group, season)
    return season


def write_season(group: Group, season: Season) -> None:
    """Add it, or replace the one with its id. Call it while `writing`."""
    seasons = seasons_of(group)
    before = next((other for other in seasons if other.id == season.id), None)
    if before is None or season.name != before.name:
        _refuse_a_taken_name(season, seasons)
    if before:
        row = update(SeasonRow).filter_by(group_pk=group.pk, id=season.id)
        db.session.execute(row.values(asdict(season)))
    elif len(seasons) >= MOST_SEASONS:
        message = f"A group can have {MOST_SEASONS} seasons. Delete an old one first."
        raise Refused.because("too_many_seasons", message)
    else:
        insert_seasons(group.pk, [season])
    record_change(group, "season", asdict(before) if before else None, asdict(season), season.id)


def delete_season(group: Group, season_id: str) -> None:
    with writing(group):
        remove_season(group, season_id)


def remove_season(group: Group, season_id: str) -> None:
    for season in seasons_of(group):
        if season.id == season_id:
            db.session.execute(delete(SeasonRow).filter_by(group_pk=group.pk, id=season_id))
            record_change(group, "season", asdict(season), None, season_id)


def _refuse_a_taken_name(season: Season, seasons: Sequence[Season]) -> None:
    for other in seasons:
        if other.id != season.id and name_key(other.name) == name_key(season.name):
            message = f"There is already a season called {isolated(other.name)}."
            raise Refused.because("name_taken", message)
