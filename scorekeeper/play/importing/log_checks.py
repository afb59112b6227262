"""Checks a backup's log entries, so that each can be shown and reverted like one made here."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, get_args

from ...sparts.problems import Refused
from ...sparts.rules import Rules
from ...store.archive import Entry
from ...store.game import Game
from ...store.models import Change
from ..adjustments import checked_adjustment
from ..limits import MOST_ROUNDS, clean_id, clean_name, clean_number
from .checks import a_list, an_object, checked_round, clean_time, one_of

ADJUSTMENT_FIELDS = ("id", "seat", "points", "reason", "after_round")

Logged = dict[str, Any]


def checked_entry(game: Game, entry: Mapping[str, Any]) -> Entry:
    """An imported game's seat keys are its positions, so seats are stored as they are given."""
    change: Change = one_of(entry.get("change"), "The change", get_args(Change))
    read, sides_needed = _CHANGES[change]
    before, after = (
        None if entry.get(side) is None else read(game, an_object(entry[side], side))
        for side in ("before", "after")
    )
    if bool(before) + bool(after) not in sides_needed:
        message = f"Its before and after do not describe a change of {change}."
        raise Refused.because("bad_shape", message)
    if before and after and len(before.get("dealers", ())) != len(after.get("dealers", ())):
        raise Refused.because("bad_shape", "Its before and after must list as many dealers.")
    number = None
    if change == "round":
        number = clean_number(entry.get("round"), "The round", 1, MOST_ROUNDS)
    return Entry(clean_time(entry.get("at")), change, number, before, after)


def _round(game: Game, logged: Logged) -> Logged:
    calls = checked_round(1, logged, game.rules, game.names, dealer=0, as_called=True).calls
    if not calls.scored:
        raise Refused.because("incomplete", "Only scored rounds are logged.")
    return calls.to_dict()


def _adjustment(game: Game, logged: Logged) -> Logged:
    fields = {name: logged.get(name) for name in ADJUSTMENT_FIELDS}
    return asdict(checked_adjustment(len(game.seats), **fields))


def _rules(_game: Game, logged: Logged) -> Logged:
    return Rules().changed(logged).to_dict()


def _seating(game: Game, logged: Logged) -> Logged:
    def key(seat: object) -> int:
        return clean_number(seat, "A seat", 0, len(game.seats) - 1)

    given = [an_object(seat, "A seat") for seat in a_list(logged.get("seats"), "seats")]
    keys = [key(seat.get("seat")) for seat in given]
    if sorted(keys) != list(range(len(game.seats))):
        raise Refused.because("bad_order", "It must list each of the game’s seats once.")
    dealers = [key(dealer) for dealer in a_list(logged.get("dealers"), "dealers")]
    clean_number(len(dealers), "The number of dealers", 1, MOST_ROUNDS + 1)
    seats = [
        {"key": key, "player_id": clean_id(seat.get("id")), "name": clean_name(seat.get("name"))}
        for key, seat in zip(keys, given, strict=True)
    ]
    return {"seats": seats, "dealers": dealers}


# How each change is read, and how many of `before` and `after` it has.
_CHANGES = {
    "round": (_round, (1, 2)),
    "adjustment": (_adjustment, (1,)),
    "rules": (_rules, (2,)),
    "seating": (_seating, (2,)),
}
