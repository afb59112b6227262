"""Putting back what a line of the log changed, and nothing else. A revert is logged in its turn.

A revert works cell by cell, so later changes to other cells stay. If one of the line's own cells
has been changed again since, the revert is refused: it would silently undo that later change.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from ..sparts.deal import next_dealer
from ..sparts.problems import Refused
from ..sparts.round import CARDS, COUNTS, Round
from ..sparts.rulebook import LABELS
from ..sparts.rules import Rules
from ..sparts.sheet import Adjustment
from ..sparts.words import isolated, listed
from ..store.game import Game, Logged, LogLine
from ..store.games import NotFound
from ..store.log import log_of
from .adjustments import apply_adjustment, lift_adjustment
from .length import LENGTH, length_of
from .lineup import add_seat, remove_seat, set_away
from .log import logged
from .results import change_totals
from .roster import Roster
from .rounds import (
    refuse_if_finished,
    refuse_if_result,
    wipe_round,
    without_open_round,
    write_round,
)
from .setup import change_date, change_rules, dealer_ids, reseat
from .transaction import Stale

Cell = TypeVar("Cell")
Value = TypeVar("Value")


def revert(game: Game, roster: Roster, number: int, *, revision: int | None = None) -> Game:
    """`revision` is the game's when the result was previewed, so that what was shown is done."""
    log = log_of(game)
    if not 1 <= number <= len(log):
        raise NotFound("This game’s log has no such line.")
    if revision not in (None, game.revision):
        raise Stale("stale_version", "The game was changed meanwhile. Look again.", game)
    game = _reverted(game, roster, log[number - 1])
    return replace(game, new_lines=tuple(replace(new, reverts=number) for new in game.new_lines))


def _reverted(game: Game, roster: Roster, line: LogLine) -> Game:
    before, after = line.before or {}, line.after or {}
    if line.change not in ("seating", "result", "date"):
        refuse_if_result(game)
    match line.change:
        case "round":
            return _revert_round(game, line.round_number or 0, before, after)
        case "adjustment":
            return _revert_adjustment(game, before or after, applied_before=bool(before))
        case "rules":
            old, new = Rules(**before).to_dict(), Rules(**after).to_dict()
            return change_rules(game, Rules(**_undone(game.rules.to_dict(), old, new, LABELS)))
        case "seating":
            return _revert_seating(game, roster, before, after)
        case "arrival":
            return _revert_arrival(game, roster, before or after, seated_before=bool(before))
        case "away":
            return set_away(game, _position(game, before["seat"]), away=before["away"])
        case "length" | "end":
            return _revert_length(game, before, after)
        case "result":
            return _revert_totals(game, before["totals"], after["totals"])
        case "date":
            now = {"played_on": game.played_on.isoformat()}
            return change_date(game, **_undone(now, before, after, {"played_on": "the date"}))


def _undone(
    now: Mapping[Cell, Value],
    before: Mapping[Cell, Value],
    after: Mapping[Cell, Value],
    labels: Mapping[Cell, str],
) -> dict[Cell, Value]:
    """`now`, with the cells that differ between `before` and `after` as they were before."""
    changed = [cell for cell in now if cell in before and before[cell] != after[cell]]
    again = [labels[cell] for cell in changed if now[cell] not in (before[cell], after[cell])]
    if again:
        raise _changed_again(listed(dict.fromkeys(again)))
    return {**now, **{cell: before[cell] for cell in changed}}


def _changed_again(what: str) -> Refused:
    message = f"A later change touched the same thing: {what}. Revert that change first."
    return Refused.because("changed_again", message)


def _position(game: Game, seat_id: int) -> int:
    if seat_id not in [seat.id for seat in game.seats]:
        message = "This is about someone whose arrival has been undone. Revert that first."
        raise Refused.because("changed_again", message)
    return game.position_of(seat_id)


def _revert_round(game: Game, number: int, before: Logged, after: Logged) -> Game:
    def read(calls: Logged) -> Round:
        round = Round.from_dict(calls)
        for seat_id in round.dealt_in:
            _position(game, seat_id)
        return game.by_position(round)

    stored = game.round(number)
    now = stored.calls if stored and stored.calls.scored else None
    if before and after:
        if now is None:
            raise _changed_again(f"round {number} was taken back")
        round = _round_undone(game, now, read(before), read(after))
        return write_round(game, number, round, as_called=True)
    if now == (read(before) if before else None):
        return game
    if before:
        if now or (stored and game.bids_called):
            message = f"Round {number} has been entered again since. Take that back first."
            raise Refused.because("changed_again", message)
        # A game that was ended and does not count stays so when a round is taken or put back.
        if not stored and not (game.ended_early == "uncounted" and number < game.planned_rounds):
            refuse_if_finished(game)
        return write_round(game, number, read(before), as_called=True, restored=True)
    if now != read(after):
        raise _changed_again(f"round {number}")
    if number == game.rounds_scored and game.bids_called:
        message = f"Round {number + 1} has bids, which would be lost. Throw it in first."
        raise Refused.because("changed_again", message)
    return wipe_round(game, number)


def _round_undone(game: Game, now: Round, before: Round, after: Round) -> Round:
    seats = range(len(game.seats))

    def cells(round: Round) -> dict[tuple[str, int], Any]:
        counts = {(name, seat): getattr(round, name)[seat] for name in COUNTS for seat in seats}
        sitters = {("sitting_out", seat): seat in round.sitting_out for seat in seats}
        return counts | sitters | {(card, 0): round.holder(card) for card in CARDS}

    labels = {
        (name, seat): CARDS.get(name)
        or f"{isolated(game.names[seat])}’s {name.replace('bids', 'bid')}"
        for name, seat in cells(now)
    }
    undone = _undone(cells(now), cells(before), cells(after), labels)
    return Round.from_dict(
        {name: [undone[name, seat] for seat in seats] for name in COUNTS}
        | {card: undone[card, 0] for card in CARDS}
        | {"sitting_out": [seat for seat in seats if undone["sitting_out", seat]]}
    )


def _revert_adjustment(game: Game, facts: Logged, *, applied_before: bool) -> Game:
    if any(other.id == facts["id"] for other in game.adjustments) == applied_before:
        return game
    adjustment = replace(Adjustment(**facts), seat=_position(game, facts["seat"]))
    return (apply_adjustment if applied_before else lift_adjustment)(game, adjustment)


def _revert_arrival(game: Game, roster: Roster, facts: Logged, *, seated_before: bool) -> Game:
    if any(seat.id == facts["key"] for seat in game.seats) == seated_before:
        return game
    if not seated_before:
        return remove_seat(game, game.position_of(facts["key"]))
    player = roster.find_or_add(facts["name"], facts["player_id"])
    if game.seat_of(player.id) is not None:
        return game
    return add_seat(game, player, min(facts["position"], len(game.seats)), seat_id=facts["key"])


def _revert_length(game: Game, before: Logged, after: Logged) -> Game:
    now = length_of(game)
    undone = replace(game, **_undone(now, before, after, dict.fromkeys(LENGTH, "the length")))
    if undone.planned_rounds < game.rounds_scored or undone.agreed_rounds < 1:
        message = f"Round {game.rounds_scored} has been played since. Take it back first."
        raise Refused.because("changed_again", message)
    if undone.ended_early or undone.planned_rounds < len(game.rounds):
        undone = without_open_round(undone)
    ends = undone.ended_early and not game.ended_early
    return logged(undone, "end" if ends else "length", now, length_of(undone))


def _revert_totals(game: Game, before: list[int], after: list[int]) -> Game:
    now = {seat.id: total for seat, total in zip(game.seats, game.totals, strict=True)}
    labels = {seat.id: f"{isolated(seat.name)}’s total" for seat in game.seats}
    undone = _undone(now, dict(enumerate(before)), dict(enumerate(after)), labels)
    return change_totals(game, list(undone.values()))


def _revert_seating(game: Game, roster: Roster, before: Logged, after: Logged) -> Game:
    old, new = ({seat["key"]: seat for seat in side["seats"]} for side in (before, after))
    players = {}
    for seat in game.seats:
        if seat.id not in old or old[seat.id] == new[seat.id]:
            continue
        was, became = old[seat.id], new[seat.id]
        if was["player_id"] == became["player_id"]:  # It changed only the spelling.
            if seat.name == became["name"]:
                players[seat.id] = roster.in_place_of(seat.player_id, was["name"])
        elif roster.player(seat.player_id) in (
            roster.find(s["name"], s["player_id"]) for s in (was, became)
        ):
            players[seat.id] = roster.find_or_add(was["name"], was["player_id"])
        else:
            raise _changed_again(f"who sits in {isolated(seat.name)}’s seat")
    seat_ids = _order_undone([seat.id for seat in game.seats], list(old), list(new))
    dealers = _dealers_undone(game, seat_ids, before["dealers"], after["dealers"])
    return reseat(game, seat_ids, players, dealers)


def _order_undone(now: list[int], before: list[int], after: list[int]) -> list[int]:
    """Whoever has arrived since keeps their position, and the others move among theirs."""
    slots = [position for position, seat_id in enumerate(now) if seat_id in before]
    old, new = (
        dict(zip(slots, (seat_id for seat_id in side if seat_id in now), strict=True))
        for side in (before, after)
    )
    what = "the order of the seats"
    seat_ids = list(_undone(dict(enumerate(now)), old, new, dict.fromkeys(slots, what)).values())
    if sorted(seat_ids) != sorted(now):
        raise _changed_again(what)
    return seat_ids


def _dealers_undone(
    game: Game, seat_ids: list[int], before: list[int], after: list[int]
) -> list[int]:
    """Dealers that the line set go back, and so do later ones that merely followed from them."""
    away = [seat_ids.index(game.seats[seat].id) for seat in game.away]
    now = dealer_ids(game)
    dealers: list[int] = []
    for index, dealer in enumerate(now):
        if index < len(before):
            dealers.append(
                before[index] if dealer == after[index] and before[index] in seat_ids else dealer
            )
        elif game.position_of(dealer) == next_dealer(
            game.position_of(now[index - 1]), len(seat_ids), game.away
        ):
            dealers.append(seat_ids[next_dealer(seat_ids.index(dealers[-1]), len(seat_ids), away)])
        else:
            dealers.append(dealer)
    if seat_ids.index(dealers[-1]) in away and not game.bids_called:
        dealers[-1] = seat_ids[next_dealer(seat_ids.index(dealers[-1]), len(seat_ids), away)]
    return dealers
