"""A game's log as a backup holds it, and the checks that let it be shown and reverted again.

A backup gives seats by their place in the game's players. Someone whose arrival was undone is no
longer among those, and takes the next number after them.
"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, get_args

from ..sparts.deal import GAME_SIZES, RESULT_SIZES
from ..sparts.problems import Refused, is_whole
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..store.game import Game, Logged, LogLine, Seat
from ..store.log import MOST_SEAT_IDS, with_former_seats
from ..store.models import Change, EarlyEnd
from .authors import checked_author
from .game_checks import checked_adjustment, checked_round, checked_target, checked_totals
from .limits import MOST_ROUNDS, clean_date, clean_id, clean_name, clean_number
from .shapes import a_flag, a_list, an_object, clean_time, one_of

ADJUSTMENT_FIELDS = ("id", "seat", "points", "reason", "after_round")
# How many of `before` and `after` a line has, where that is not both.
_SIDES = {"round": (1, 2), "adjustment": (1,), "arrival": (1,)}


def portable_log(game: Game, lines: Sequence[LogLine]) -> list[dict[str, Any]]:
    """The lines as JSON. `checked_log` reads them back."""
    game = with_former_seats(game, lines)
    return [
        {
            "at": f"{line.at.isoformat()}Z",
            "change": line.change,
            "round": line.round_number,
            "before": line.before and _by_position(game, line.change, line.before),
            "after": line.after and _by_position(game, line.change, line.after),
        }
        | ({"reverts": line.reverts} if line.reverts else {})
        | ({"author": asdict(line.author)} if line.author else {})
        for line in lines
    ]


def _by_position(game: Game, change: Change, logged: Logged) -> Logged:
    def person(seat: Logged) -> Logged:
        return {
            "seat": game.position_of(seat["key"]),
            "id": seat["player_id"],
            "name": seat["name"],
        }

    match change:
        case "round":
            return game.by_position(Round.from_dict(logged)).to_dict()
        case "adjustment" | "away":
            return logged | {"seat": game.position_of(logged["seat"])}
        case "seating":
            dealers = [game.position_of(seat_id) for seat_id in logged["dealers"]]
            return {"seats": [person(seat) for seat in logged["seats"]], "dealers": dealers}
        case "arrival":
            return person(logged) | {"position": logged["position"]}
        case "result":
            return {"totals": [logged["totals"][seat.id] for seat in game.seats]}
        case "rules":
            return Rules(**logged).to_dict()  # A line of the first release lacks `sit_out`.
        case "date" | "length" | "end":
            return logged


def checked_log(game: Game, lines: object, place: str) -> list[LogLine]:
    """`game` is fresh from `checked_game`. `place` starts each message, as in "Game 3"."""
    given = a_list(lines, f"{place}: log")
    game = _with_unnamed_seats(game, given)
    checked: list[LogLine] = []
    try:
        for number, line in enumerate(given, 1):
            checked.append(_line(game, number, an_object(line, "It")))
    except Refused as refusal:
        message = f"{place}, line {len(checked) + 1} of the log: {refusal}"
        raise Refused.because(refusal.problems[0].code, message) from None
    return checked


def _with_unnamed_seats(game: Game, lines: Sequence[object]) -> Game:
    """Add a seat for each undone arrival, so that lines may refer to it."""
    arrivals = [e for e in lines if isinstance(e, dict) and e.get("change") == "arrival"]
    sides = [arrival.get("before") or arrival.get("after") for arrival in arrivals]
    seat_ids = {
        side["seat"] for side in sides if isinstance(side, dict) and is_whole(side.get("seat"))
    }
    seats = list(game.seats)
    while len(seats) in seat_ids and len(seats) < MOST_SEAT_IDS:
        seats.append(Seat(len(seats), "", "A former player"))
    return replace(game, seats=tuple(seats))


def _line(game: Game, number: int, line: dict[str, Any]) -> LogLine:
    change: Change = one_of(line.get("change"), "The change", get_args(Change))
    before, after = (
        None if line.get(side) is None else _side(game, change, an_object(line[side], side))
        for side in ("before", "after")
    )
    if bool(before) + bool(after) not in _SIDES.get(change, (2,)):
        message = f"Its before and after do not describe a change of {change}."
        raise Refused.because("bad_shape", message)
    if before and after and _subject(before) != _subject(after):
        message = "Its before and after must have the same seats, and as many dealers."
        raise Refused.because("bad_shape", message)
    round = reverts = None
    if change in ("round", "arrival", "away"):
        # Somebody may go home after the last round that a game can have.
        last = MOST_ROUNDS if change == "round" else MOST_ROUNDS + 1
        round = clean_number(line.get("round"), "The round", 1, last)
    if line.get("reverts") is not None:
        reverts = clean_number(line["reverts"], "The line that it reverts", 1, number - 1)
    author = checked_author(line.get("author"))
    return LogLine(clean_time(line.get("at")), change, round, before, after, reverts, author)


def _subject(logged: Logged) -> object:
    seat_ids = {seat["key"] for seat in logged.get("seats", ())}
    return logged.get("seat"), seat_ids, len(logged.get("dealers", ()))


def _side(game: Game, change: Change, given: Logged) -> Logged:
    """A line's `before` or `after`."""
    match change:
        case "round":
            calls = checked_round(1, given, game.rules, game.names, dealer=0, as_called=True).calls
            if not calls.scored:
                raise Refused.because("incomplete", "Only scored rounds are logged.")
            return calls.to_dict()
        case "adjustment":
            fields = {name: given.get(name) for name in ADJUSTMENT_FIELDS}
            return asdict(checked_adjustment(len(game.seats), **fields))
        case "rules":
            return Rules().changed(given).to_dict()
        case "seating":
            return _seating(game, given)
        case "arrival":
            position = clean_number(given.get("position"), "The position", 0, max(GAME_SIZES) - 1)
            return _person(game, given) | {"position": position}
        case "away":
            away = a_flag(given.get("away"), "away")
            return {"seat": _seat_id(game, given.get("seat")), "away": away}
        case "length" | "end":
            return _length(given)
        case "result":
            if game.final_totals is None:
                raise Refused.because("bad_shape", "Only a result without rounds has final totals.")
            return {"totals": list(checked_totals(given.get("totals"), game.names))}
        case "date":
            return {"played_on": clean_date(given.get("played_on")).isoformat()}


def _seat_id(game: Game, seat: object) -> int:
    """An imported game's seat ids are its positions."""
    return clean_number(seat, "A seat", 0, len(game.seats) - 1)


def _person(game: Game, seat: Logged) -> Logged:
    return {
        "key": _seat_id(game, seat.get("seat")),
        "player_id": clean_id(seat.get("id")),
        "name": clean_name(seat.get("name")),
    }


def _seating(game: Game, given: Logged) -> Logged:
    seats = [_person(game, an_object(s, "A seat")) for s in a_list(given.get("seats"), "seats")]
    seat_ids = {seat["key"] for seat in seats}
    if len(seat_ids) < len(seats) or len(seat_ids) not in RESULT_SIZES:
        raise Refused.because("bad_order", "It must list each of the game’s seats once.")
    dealers = [_seat_id(game, dealer) for dealer in a_list(given.get("dealers"), "dealers")]
    clean_number(len(dealers), "The number of dealers", 1, MOST_ROUNDS + 1)
    return {"seats": seats, "dealers": dealers}


def _length(given: Logged) -> Logged:
    planned = clean_number(given.get("planned_rounds"), "planned_rounds", 1, MOST_ROUNDS)
    return {
        "planned_rounds": planned,
        "extra_rounds": clean_number(given.get("extra_rounds"), "extra_rounds", 0, planned - 1),
        "target": checked_target(given.get("target")),
        "ended_early": one_of(given.get("ended_early"), "ended_early", (None, *get_args(EarlyEnd))),
    }
