"""What is written about a night, and its date."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import exists, select, update

from ..sparts.problems import Refused
from ..store.games import NOT_BINNED, NotFound
from ..store.groups import Group
from ..store.models import GameRow, NightRow, db
from .limits import LINE_LENGTH, NOTES_LENGTH, clean_date, clean_text
from .transaction import writing

Words = tuple[object, object, object]
"""A night's title, place and notes."""


def describe_nights(group: Group, nights: Mapping[date, Words]) -> None:
    with writing(group):
        for played_on, words in nights.items():
            db.session.merge(_checked(group, played_on, words))


def edit_night(group: Group, played_on: date, words: Words, *, move_to: object) -> date:
    """Set a night's words and its date. Moved onto another night, the two become one."""
    day = clean_date(move_to)
    that_night = (GameRow.group_pk == group.pk, GameRow.played_on == played_on)
    with writing(group) as revision:
        if not db.session.scalar(select(exists().where(*that_night, NOT_BINNED))):
            raise NotFound("No game was played on this date. The night may have been moved.")
        night = _checked(group, day, words)
        if day != played_on:
            # The bin's games go too, so that one restored later rejoins its night.
            moved = update(GameRow).where(*that_night).values(played_on=day, revision=revision)
            db.session.execute(moved)
            if left_behind := db.session.get(NightRow, (group.pk, played_on)):
                db.session.delete(left_behind)
            if there := db.session.get(NightRow, (group.pk, day)):
                night = _joined(group, there, night)
        db.session.merge(night)
    return day


def checked_words(words: Words) -> tuple[str, str, str]:
    title, place, notes = words
    return (
        clean_text(title, "The title", LINE_LENGTH),
        clean_text(place, "The place", LINE_LENGTH),
        clean_text(notes, "The notes", NOTES_LENGTH, lines=True),
    )


def _checked(group: Group, played_on: date, words: Words) -> NightRow:
    title, place, notes = checked_words(words)
    return NightRow(group_pk=group.pk, played_on=played_on, title=title, place=place, notes=notes)


def _joined(group: Group, there: NightRow, moved: NightRow) -> NightRow:
    def both(first: str, second: str, between: str) -> str:
        return between.join(dict.fromkeys(filter(None, (first, second))))

    words = (
        both(there.title, moved.title, " / "),
        both(there.place, moved.place, " / "),
        both(there.notes, moved.notes, "\n\n"),
    )
    try:
        return _checked(group, there.played_on, words)
    except Refused as refusal:
        message = f"That date has a night already, and their words are joined. {refusal}"
        raise Refused.because("too_long", message) from None
