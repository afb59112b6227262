"""The one validation of a whole game, whether it is new, typed in or imported.

Nothing here reads the database, so an import can run it in a worker process.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from ..locale import _
from ..sparts.cells import KITTY, piles_in, without_sitters
from ..sparts.checks import check
from ..sparts.deal import DECK, RESULT_SIZES, next_dealer
from ..sparts.problems import Refused
from ..sparts.round import CARDS, COUNTS, Round
from ..sparts.rules import Rules
from ..sparts.sheet import Adjustment
from ..sparts.words import isolated
from ..store.game import Game, Seat, StoredRound
from ..store.models import EarlyEnd, PlayerRow
from ..store.players import Player
from .limits import (
    LINE_LENGTH,
    MOST_ADJUSTMENT,
    MOST_PLAYERS,
    MOST_ROUNDS,
    clean_date,
    clean_id,
    clean_number,
    clean_text,
)
from .shapes import a_flag, a_list, an_object, clean_time, one_of

MOST_TOTAL = 99_999


def check_game_size(players: int, rules: Rules | None = None) -> None:
    """Without rules, the limits are those of a result without rounds, which are the widest."""
    sizes = rules.game_sizes if rules else RESULT_SIZES
    if players not in sizes:
        facts = {"fewest": min(sizes), "most": max(sizes), "count": players}
        message = _("Sparts needs {fewest} to {most} players, not {count}.", **facts)
        if players == 3:
            message += " " + _("A house rule lets three play.")
        raise Refused.because("table_size", message)


def checked_target(target: object) -> int | None:
    if target is None:
        return None
    if points := clean_number(target, _("The target"), -MOST_TOTAL, MOST_TOTAL):
        return points
    raise Refused.because("out_of_range", _("The target cannot be 0, where everyone starts."))


def checked_seats(players: Sequence[Player | PlayerRow]) -> tuple[Seat, ...]:
    """Seats whose ids are their positions."""
    check_game_size(len(players))
    seats = tuple(
        Seat(position, player.id, player.name, colour=player.colour, initial=player.initial)
        for position, player in enumerate(players)
    )
    refuse_two_seats(seats)
    return seats


def refuse_two_seats(seats: Sequence[Seat]) -> None:
    ids = [seat.player_id for seat in seats]
    for seat in seats:
        if ids.count(seat.player_id) > 1:
            message = _(
                "{name} has two seats. If they are two people, make the names differ, with an"
                " initial or a nickname.",
                name=isolated(seat.name),
            )
            raise Refused.because("same_name", message)


def checked_cells(given: object, players: int) -> dict[str, int]:
    """Those that are not null."""
    cells = {}
    for cell, value in an_object(given, "A round’s cells").items():
        name, _, seat = cell.partition(".")
        if cell not in CARDS and not (name in COUNTS and seat in map(str, range(players))):
            raise Refused.because("bad_shape", "A round has no such cell.")
        if value is not None:
            least, most = (KITTY, players - 1) if cell in CARDS else (0, DECK)
            cells[cell] = clean_number(value, "A cell", least, most)
    return cells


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
    # A round that was dealt to three still stands if the house rules have changed since.
    rules = replace(rules, fewest_players=3) if as_called else rules
    check(round, rules, names, as_called=as_called)
    seat = clean_number(dealer, _("The dealer’s seat"), 0, len(names) - 1)
    given = None if round.scored else calls.get("piles")
    piles = (
        without_sitters(piles_in(checked_cells(given, len(names))), round.sitting_out)
        if given
        else {}
    )
    return StoredRound(number, seat, round, corrected=corrected, piles=piles)


def checked_adjustment(
    players: int, *, id: object, seat: object, points: object, reason: object, after_round: object
) -> Adjustment:
    adjustment = Adjustment(
        clean_id(id),
        clean_number(seat, "The seat", 0, players - 1),
        clean_number(points, _("The points"), -MOST_ADJUSTMENT, MOST_ADJUSTMENT),
        clean_text(reason, _("The reason"), LINE_LENGTH),
        clean_number(after_round, "An adjustment’s round", 0, MOST_ROUNDS),
    )
    if not adjustment.points:
        raise Refused.because("out_of_range", _("An adjustment of 0 points would change nothing."))
    if not adjustment.reason:
        raise Refused.because("blank", _("An adjustment needs a reason, such as a renege."))
    return adjustment


def checked_totals(totals: object, names: Sequence[str]) -> tuple[int, ...]:
    """The final totals of a result without rounds."""
    if not isinstance(totals, list | tuple) or len(totals) != len(names):
        message = f"The final totals must be a list of {len(names)}, one per player."
        raise Refused.because("incomplete", message)
    return tuple(
        clean_number(total, _("{name}’s total", name=isolated(name)), -MOST_TOTAL, MOST_TOTAL)
        for name, total in zip(names, totals, strict=True)
    )


def checked_game(
    *,
    id: object,
    played_on: object,
    started_at: object,
    planned_rounds: object,
    rules: Rules,
    seats: tuple[Seat, ...],
    rounds: Sequence[StoredRound] = (),
    adjustments: Sequence[Adjustment] = (),
    next_dealer: object = None,
    ended_early: object = None,
    binned_at: object = None,
    away: object = None,
    final_totals: object = None,
    follows: object = None,
    table_number: object = None,
    sit_out_chosen: object = None,
    extra_rounds: object = None,
    target: object = None,
) -> Game:
    """Put a game together from seats, rounds and adjustments that have each been checked.

    `away` is a list of seats. Without a `next_dealer`, the deal moves on from the last round.
    With `final_totals` the game is a result, and whatever is said of its length is ignored.
    """
    last_seat = len(seats) - 1
    absent = [
        clean_number(seat, "The seat of a player who is away", 0, last_seat)
        for seat in a_list(() if away is None else away, "away")
    ]
    if table_number is not None:
        table_number = clean_number(table_number, _("The table’s number"), 1, MOST_PLAYERS)
    game = Game(
        id=clean_id(id),
        played_on=clean_date(played_on),
        started_at=clean_time(started_at),
        planned_rounds=0,
        rules=rules,
        seats=tuple(replace(seat, away=n in absent) for n, seat in enumerate(seats)),
        dealer=_dealer_after(rounds, next_dealer, len(seats), absent),
        follows=None if follows is None else clean_id(follows),
        table_number=table_number,
        sit_out_chosen=a_flag(sit_out_chosen, "sit_out_chosen"),
        binned_at=None if binned_at is None else clean_time(binned_at),
    )
    if game.follows == game.id:
        raise Refused.because("bad_id", "A game cannot follow itself.")
    if final_totals is not None:
        if rounds or adjustments:
            message = "A game has either final totals, or rounds and adjustments, and not both."
            raise Refused.because("has_rounds", message)
        return replace(game, final_totals=checked_totals(final_totals, game.names))

    check_game_size(len(seats), rules)
    _check_lines(rounds, adjustments, ended=bool(ended_early))
    least = max(len(rounds), 1)
    planned = clean_number(planned_rounds, _("The number of rounds"), least, MOST_ROUNDS)
    return replace(
        game,
        planned_rounds=planned,
        target=checked_target(target),
        extra_rounds=clean_number(extra_rounds or 0, "The number of extra rounds", 0, planned - 1),
        rounds=tuple(rounds),
        adjustments=tuple(adjustments),
        ended_early=one_of(ended_early, "An early end", (None, *get_args(EarlyEnd))),
    )


def _dealer_after(
    rounds: Sequence[StoredRound], given: object, players: int, away: Sequence[int]
) -> int:
    if rounds and not rounds[-1].calls.scored:
        return rounds[-1].dealer
    if rounds and given is None:
        return next_dealer(rounds[-1].dealer, players, away)
    dealer = clean_number(given or 0, "The next dealer’s seat", 0, players - 1)
    return next_dealer(dealer, players, away) if dealer in away else dealer


def _check_lines(
    rounds: Sequence[StoredRound], adjustments: Sequence[Adjustment], *, ended: bool
) -> None:
    if len(rounds) > MOST_ROUNDS:
        message = _("A game can have {most} rounds.", most=MOST_ROUNDS)
        raise Refused.because("out_of_range", message)
    for round in rounds if ended else rounds[:-1]:
        if not round.calls.scored:
            message = _(
                "Round {number} has no tricks, yet it is not the round in play.",
                number=round.number,
            )
            raise Refused.because("incomplete", message)
    if len({adjustment.id for adjustment in adjustments}) < len(adjustments):
        raise Refused.because("bad_id", "Two adjustments have the same id.")
