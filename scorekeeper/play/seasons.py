"""Naming a season, changing it and deleting it. None of these touches a game."""

from dataclasses import asdict
from uuid import uuid4

from sqlalchemy import delete

from ..locale import _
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
    cleaned = clean_name(name, _("A season’s name"))
    first, last = clean_date(starts_on), clean_date(ends_on)
    if first > last:
        raise Refused.because("bad_date", _("A season’s first day must not be after its last."))
    if best_nights is None:
        return Season(clean_id(id), cleaned, first, last)
    best = clean_number(best_nights, _("The number of nights that count"), 1, MOST_BEST_NIGHTS)
    return Season(clean_id(id), cleaned, first, last, best)


def add_season(group: Group, **fields: object) -> Season:
    """Takes the fields of `Season`. Without an `id`, it gets a new one."""
    season = checked_season(**{"id": str(uuid4()), **fields})
    with writing(group):
        _write(group, season)
    return season


def edit_season(group: Group, season_id: str, edit: Edit) -> Season:
    """`edit` names the fields of `Season`."""
    with writing(group):
        before = season_with_id(seasons_of(group), season_id)
        season = checked_season(**edit.applied_to(asdict(before)) | {"id": before.id})
        _write(group, season)
    return season


def delete_season(group: Group, season_id: str) -> None:
    with writing(group):
        for season in seasons_of(group):
            if season.id == season_id:
                db.session.execute(delete(SeasonRow).filter_by(group_pk=group.pk, id=season_id))
                record_change(group, "season", asdict(season), None, season_id)


def _write(group: Group, season: Season) -> None:
    """Add it, or replace the one with its id."""
    others = {other.id: other for other in seasons_of(group)}
    before = others.pop(season.id, None)
    names = {name_key(other.name): other.name for other in others.values()}
    if taken := names.get(name_key(season.name)):
        message = _("There is already a season called {name}.", name=isolated(taken))
        raise Refused.because("name_taken", message)
    if not before and len(others) >= MOST_SEASONS:
        message = _("A group can have {most} seasons. Delete an old one first.", most=MOST_SEASONS)
        raise Refused.because("too_many_seasons", message)
    db.session.execute(delete(SeasonRow).filter_by(group_pk=group.pk, id=season.id))
    insert_seasons(group.pk, [season])
    record_change(group, "season", asdict(before) if before else None, asdict(season), season.id)
