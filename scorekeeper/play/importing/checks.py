"""Holds what arrives in a file to the same limits as what is entered at a table."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar, get_args

from ...sparts.checks import check
from ...sparts.deal import left_of
from ...sparts.problems import Refused
from ...sparts.round import Round
from ...sparts.rules import Rules
from ...sparts.sheet import Adjustment
from ...store.archive import NightNotes
from ...store.game import Game, Seat, StoredRound
from ...store.models import EarlyEnd, PlayerStatus
from ...store.players import Alias, Player
from ..limits import MOST_ROUNDS, clean_date, clean_id, clean_name, clean_number
from ..nights import Words, checked_words
from ..roster import check_table_size

Choice = TypeVar("Choice")


def checked_player(
    id: object, name: object, status: object, aliases: Iterable[tuple[object, object]]
) -> Player:
    return Player(
        clean_id(id),
        clean_name(name),
        one_of(status, "The status", get_args(PlayerStatus)),
        tuple(Alias(clean_id(id), clean_name(name)) for id, name in aliases),
    )


def checked_night(played_on: object, words: Words) -> NightNotes:
    return NightNotes(clean_date(played_on), *checked_words(words))


def checked_seats(players: Sequence[Player]) -> tuple[Seat, ...]:
    check_table_size(len(players))
    for player in players:
        if players.count(player) > 1:
            raise Refused.because("same_name", f"{player.name} has two seats.")
    return tuple(Seat(key, player.id, player.name) for key, player in enumerate(players))


def checked_round(
    number: int,
    calls: Mapping[str, Any],
    rules: Rules,
    names: Sequence[str],
    *,
    dealer: object,
    as_called: bool,
    corrected: bool = False,
) -> StoredRound:
    round = Round.parse(calls, len(names))
    check(round, rules, names, as_called=as_called)
    seat = clean_number(dealer, "The dealer’s seat", 0, len(names) - 1)
    return StoredRound(number, seat, round, corrected=corrected)


def checked_game(
    *,
    id: object,
    played_on: object,
    started_at: object,
    planned_rounds: object,
    rules: Rules,
    seats: tuple[Seat, ...],
    rounds: Sequence[StoredRound],
    adjustments: Sequence[Adjustment],
    next_dealer: object,
    ended_early: object,
    binned_at: object = None,
) -> Game:
    """Its seats, rounds and adjustments have been checked. `next_dealer` may be None."""
    if len(rounds) > MOST_ROUNDS:
        message = f"A game can have {MOST_ROUNDS} rounds, and this has {len(rounds):,}."
        raise Refused.because("out_of_range", message)
    for round in rounds if ended_early else rounds[:-1]:
        if not round.calls.scored:
            message = f"Round {round.number} has no tricks, yet it is not the round in play."
            raise Refused.because("incomplete", message)
    if len({adjustment.id for adjustment in adjustments}) < len(adjustments):
        raise Refused.because("bad_id", "Two adjustments have the same id.")
    if rounds and not rounds[-1].calls.scored:
        next_dealer = rounds[-1].dealer
    elif rounds and next_dealer is None:
        next_dealer = left_of(rounds[-1].dealer, len(seats))
    return Game(
        id=clean_id(id),
        played_on=clean_date(played_on),
        started_at=clean_time(started_at),
        planned_rounds=clean_number(
            planned_rounds, "The number of planned rounds", max(len(rounds), 1), MOST_ROUNDS
        ),
        rules=rules,
        seats=seats,
        dealer=clean_number(next_dealer or 0, "The next dealer’s seat", 0, len(seats) - 1),
        rounds=tuple(rounds),
        adjustments=tuple(adjustments),
        ended_early=one_of(ended_early, "An early end", (None, *get_args(EarlyEnd))),
        binned_at=None if binned_at is None else clean_time(binned_at),
    )


def clean_time(moment: object) -> datetime:
    """Takes a time, or text such as 2026-03-14T19:30:00Z. One without a zone is in UTC."""
    try:
        time = moment if isinstance(moment, datetime) else datetime.fromisoformat(moment)  # type: ignore[arg-type]
        time = time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    except (TypeError, ValueError, OverflowError):
        message = "A time must be a real one, written as 2026-03-14T19:30:00Z."
        raise Refused.because("bad_date", message) from None
    clean_date(time.date())
    return time


def one_of(value: object, what: str, choices: Sequence[Choice]) -> Choice:
    if value not in choices:
        named = ", ".join(str(choice) for choice in choices if choice)
        raise Refused.because("bad_choice", f"{what} must be one of {named}.")
    return choices[choices.index(value)]


def an_object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Refused.because("bad_shape", f"{what} must be an object.")
    return value


def a_list(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise Refused.because("bad_shape", f"{what} must be a list.")
    return value
