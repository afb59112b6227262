"""A night's date, and its title, place and notes.

What is written about a night belongs to its date. It stays there when the games are binned, so it
is back as soon as any game is, and nothing that happens to one game can join two nights.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from datetime import date

from sqlalchemy import delete, func, insert, select, update

from ..locale import _
from ..sparts.problems import Refused
from ..store.games import NOT_BINNED, NotFound
from ..store.groups import Group
from ..store.models import GameRow, NightRow, db
from ..store.nights import NightNotes, notes_on
from ..store.versions import current_revision
from .changes import Facts, record_change
from .edits import Clash, Edit
from .limits import LINE_LENGTH, NOTES_LENGTH, clean_date, clean_text
from .transaction import writing

Words = tuple[object, object, object]
"""A night's title, place and notes."""


def describe_nights(group: Group, nights: Mapping[date, Words]) -> None:
    with writing(group):
        for played_on, words in nights.items():
            _write_notes(group, checked_notes(played_on, *words))


def edit_night(group: Group, played_on: date, edit: Edit) -> date:
    """Change `title`, `place`, `notes` or `played_on`. Moved onto another night, the two join."""
    with writing(group):
        before = load_notes(group, played_on)
        night = checked_notes(**edit.applied_to(asdict(before)))
        if night.played_on == played_on:
            _write_notes(group, night)
            record_change(group, "night", asdict(before), asdict(night), played_on)
        else:
            joined = _checked_join(notes_on(group, night.played_on), night)
            # The bin's games go too, so that one restored later rejoins its night.
            _move(group, _game_ids(group, played_on), NightNotes(played_on), joined)
    return night.played_on


def move_back(group: Group, before: Facts, after: Facts) -> None:
    """Undo a move from its record, which parts two nights that it joined."""
    written = [checked_notes(**night) for night in after["nights"]]
    if any(night != notes_on(group, night.played_on) for night in written):
        raise Clash
    if not set(after["games"]) <= set(_game_ids(group, written[0].played_on)):
        raise Clash
    origin, destination = (checked_notes(**night) for night in before["nights"])
    _move(group, after["games"], destination, origin)


def _move(group: Group, game_ids: Sequence[str], left: NightNotes, to: NightNotes) -> None:
    """Move those games between two dates. `left` and `to` are the dates' notes afterwards."""
    before = [asdict(notes_on(group, night.played_on)) for night in (left, to)]
    games = update(GameRow).where(GameRow.group_pk == group.pk, GameRow.id.in_(game_ids))
    db.session.execute(games.values(played_on=to.played_on, revision=current_revision(group)))
    _write_notes(group, left)
    _write_notes(group, to)
    after = {"games": game_ids, "nights": [asdict(to), asdict(left)]}
    record_change(group, "night_moved", {"nights": before}, after, left.played_on)


def take_notes_along(group: Group, left: date, to: date) -> None:
    """Call it while `writing`, after re-dating a game.

    A night's only game that moves to a free date is the whole night moving.
    """
    to_a_free_date = _count_games(group, to) == 1 and not notes_on(group, to).written
    if to_a_free_date and not _count_games(group, left):
        _write_notes(group, replace(notes_on(group, left), played_on=to))
        _write_notes(group, NightNotes(left))


def is_a_night(group: Group, played_on: date) -> bool:
    """Whether that date has a game, or anything written about it."""
    return _count_games(group, played_on) > 0 or notes_on(group, played_on).written


def load_notes(group: Group, played_on: date) -> NightNotes:
    if not is_a_night(group, played_on):
        raise NotFound(_("No game was played on this date. The night may have been moved."))
    return notes_on(group, played_on)


def checked_notes(
    played_on: object, title: object, place: object, notes: object, *, room: int = 1
) -> NightNotes:
    """`room` multiplies the limits on length."""
    return NightNotes(
        clean_date(played_on),
        clean_text(title, _("The title"), LINE_LENGTH * room),
        clean_text(place, _("The place"), LINE_LENGTH * room),
        clean_text(notes, _("The notes"), NOTES_LENGTH * room, lines=True),
    )


def _checked_join(there: NightNotes, arriving: NightNotes) -> NightNotes:
    try:
        return checked_notes(**asdict(there.joined(arriving)))
    except Refused:
        message = _(
            "That date has a night already, and their titles, places or notes would be too long"
            " together. Shorten one of them first."
        )
        raise Refused.because("too_long", message) from None


def _game_ids(group: Group, played_on: date) -> Sequence[str]:
    query = select(GameRow.id).filter_by(group_pk=group.pk, played_on=played_on)
    return db.session.scalars(query).all()


def _count_games(group: Group, played_on: date) -> int:
    that_night = (GameRow.group_pk == group.pk, GameRow.played_on == played_on, NOT_BINNED)
    return db.session.scalar(select(func.count()).where(*that_night)) or 0


def _write_notes(group: Group, night: NightNotes) -> None:
    db.session.execute(delete(NightRow).filter_by(group_pk=group.pk, played_on=night.played_on))
    if night.written:
        db.session.execute(insert(NightRow).values(group_pk=group.pk, **asdict(night)))
