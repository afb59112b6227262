"""A night's date, and its title, place and notes, which stay with its games."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from sqlalchemy import exists, select, update

from ..sparts.problems import Refused
from ..store.game import Game
from ..store.games import NOT_BINNED, NotFound
from ..store.groups import Group
from ..store.models import GameRow, NightRow, db
from .edits import Edit
from .limits import LINE_LENGTH, NOTES_LENGTH, clean_date, clean_text
from .transaction import update_game, writing

Words = tuple[object, object, object]
"""A night's title, place and notes."""

_BETWEEN_JOINED = {"title": " / ", "place": " / ", "notes": "\n\n"}


def describe_nights(group: Group, nights: Mapping[date, Words]) -> None:
    with writing(group):
        for played_on, words in nights.items():
            title, place, notes = checked_words(words)
            row = NightRow(group_pk=group.pk, played_on=played_on)
            row.title, row.place, row.notes = title, place, notes
            db.session.merge(row)


def edit_night(group: Group, played_on: date, edit: Edit) -> date:
    """Change `title`, `place`, `notes` or `played_on`. Moved onto another night, the two join."""
    with writing(group) as revision:
        if not has_games(group, played_on):
            raise NotFound("No game was played on this date. The night may have been moved.")
        night = edit.applied_to(_take_words(group, played_on) | {"played_on": played_on})
        day = clean_date(night["played_on"])
        checked_words((night["title"], night["place"], night["notes"]))
        if day != played_on:
            # The bin's games go too, so that one restored later rejoins its night.
            games = update(GameRow).filter_by(group_pk=group.pk, played_on=played_on)
            db.session.execute(games.values(played_on=day, revision=revision))
        _add_words(group, day, night)
    return day


def words_follow_move(group: Group, left: date, to: date) -> None:
    """Call it while `writing`, after re-dating a game. A night's last game takes its words."""
    if not has_games(group, left):
        _add_words(group, to, _take_words(group, left))


def words_follow_to_bin(group: Group, game: Game) -> None:
    """Call it while `writing`, after binning a game. A night's last game takes its words."""
    if not has_games(group, game.played_on):
        words = _take_words(group, game.played_on)
        if any(words.values()):
            update_game(game, night_words=words)


def words_follow_from_bin(group: Group, game: Game) -> None:
    """Call it while `writing`, when restoring a game."""
    if words := db.session.scalar(select(GameRow.night_words).filter_by(pk=game.pk)):
        _add_words(group, game.played_on, words)
        update_game(game, night_words=None)


def has_games(group: Group, played_on: date) -> bool:
    that_night = (GameRow.group_pk == group.pk, GameRow.played_on == played_on, NOT_BINNED)
    return bool(db.session.scalar(select(exists().where(*that_night))))


def checked_words(words: Words) -> tuple[str, str, str]:
    title, place, notes = words
    return (
        clean_text(title, "The title", LINE_LENGTH),
        clean_text(place, "The place", LINE_LENGTH),
        clean_text(notes, "The notes", NOTES_LENGTH, lines=True),
    )


def _take_words(group: Group, played_on: date) -> dict[str, Any]:
    """Remove a date's words and give them."""
    row = db.session.get(NightRow, (group.pk, played_on))
    words = {name: getattr(row, name, "") for name in _BETWEEN_JOINED}
    if row:
        db.session.delete(row)
        db.session.flush()
    return words


def _add_words(group: Group, played_on: date, words: Mapping[str, Any]) -> None:
    """Put words on a date, after any that it has already."""
    there = _take_words(group, played_on)
    title, place, notes = (
        between.join(dict.fromkeys(filter(None, (there[name], words[name]))))
        for name, between in _BETWEEN_JOINED.items()
    )
    try:
        title, place, notes = checked_words((title, place, notes))
    except Refused as refusal:
        message = f"That date has a night already, and the two would be joined. {refusal}"
        raise Refused.because("too_long", f"{message} Shorten one of them first.") from None
    if title or place or notes:
        row = NightRow(
            group_pk=group.pk, played_on=played_on, title=title, place=place, notes=notes
        )
        db.session.add(row)
