"""Putting back what a line of the log changed, and nothing else. A revert is logged in its turn.

Later changes to other things stay. If one of the line's own values has been changed again since,
the revert is refused, because it would silently undo that later change.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..locale import _
from ..sparts.cells import cells_of, round_of
from ..sparts.problems import Refused
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..sparts.sheet import Adjustment
from ..store.game import Game, Logged, LogLine
from ..store.games import NotFound
from ..store.log import log_of
from . import lineup, rounds, setup
from .adjustments import apply_adjustment, lift_adjustment
from .edits import Clash, Edit
from .length import length_of
from .log import logged
from .results import change_totals
from .roster import Roster


def revert(game: Game, roster: Roster, number: int) -> Game:
    log = log_of(game)
    if not 1 <= number <= len(log):
        raise NotFound(_("This game’s log has no such line."))
    game = _reverted(game, roster, log[number - 1])
    return replace(game, new_lines=tuple(replace(new, reverts=number) for new in game.new_lines))


def _reverted(game: Game, roster: Roster, line: LogLine) -> Game:
    before, after = line.before or {}, line.after or {}
    if line.change not in ("seating", "result", "date"):
        rounds.refuse_if_result(game)
    match line.change:
        case "round":
            return _revert_round(game, line.round_number or 0, before, after)
        case "adjustment":
            return _revert_adjustment(game, before or after, applied_before=bool(before))
        case "rules":
            return setup.change_rules(game, Rules(**_undone(game.rules.to_dict(), before, after)))
        case "seating":
            return _revert_seating(game, roster, before, after)
        case "arrival":
            return _revert_arrival(game, roster, before or after, seated_before=bool(before))
        case "away":
            return lineup.set_away(game, _position(game, before["seat"]), away=before["away"])
        case "length" | "end":
            return _revert_length(game, before, after)
        case "result":
            now = {seat.id: total for seat, total in zip(game.seats, game.totals, strict=True)}
            was, became = (dict(enumerate(side["totals"])) for side in (before, after))
            return change_totals(game, list(_undone(now, was, became).values()))
        case "date":
            return setup.change_date(game, **_undone({"played_on": game.played_on}, before, after))


def _undone(
    now: Mapping[Any, Any], before: Mapping[Any, Any], after: Mapping[Any, Any]
) -> dict[Any, Any]:
    """`now`, with the values that differ between `before` and `after` as they were before."""
    return Edit(sent=before, shown=after).applied_to(now)


def _position(game: Game, seat_id: int) -> int:
    if seat_id not in [seat.id for seat in game.seats]:
        raise Clash  # Their arrival has been undone since.
    return game.position_of(seat_id)


def _revert_round(game: Game, number: int, before: Logged, after: Logged) -> Game:
    stored = game.round(number)
    now = stored.calls if stored and stored.calls.scored else None
    was, became = (_logged_round(game, side) if side else None for side in (before, after))
    if now == was:
        return game
    if now and was and became:
        undone = _round_undone(now, was, became)
        return rounds.write_round(game, number, undone, as_called=True)
    if was and not became:
        if now or (stored and game.bids_called):
            message = _(
                "Round {number} has been entered again since. Take it back first.", number=number
            )
            raise Refused.because("changed_again", message)
        # A game that was ended and does not count stays so when a round is taken or put back.
        if not stored and not (game.ended_early == "uncounted" and number < game.planned_rounds):
            rounds.refuse_if_finished(game)
        return rounds.write_round(game, number, was, as_called=True, restored=True)
    if now != became:
        raise Clash
    if number == game.rounds_scored and game.bids_called:
        message = _(
            "Round {number} has bids, which would be lost. Throw it in first.", number=number + 1
        )
        raise Refused.because("changed_again", message)
    return rounds.wipe_round(game, number)


def _logged_round(game: Game, calls: Logged) -> Round:
    round = Round.from_dict(calls)
    for seat_id in round.dealt_in:
        _position(game, seat_id)
    return game.by_position(round)


def _round_undone(now: Round, before: Round, after: Round) -> Round:
    """Cell by cell. A sitter's cells are blank, so who sits out goes back with them."""
    versions = [cells_of(round) for round in (now, before, after)]
    blanks = {cell: None for cells in versions for cell in cells}
    cells = _undone(*(blanks | cells for cells in versions))
    sitters = [seat for seat in range(len(now.bids)) if cells.get(f"bids.{seat}") is None]
    return round_of(cells, len(now.bids), sitters, scored=True)


def _revert_adjustment(game: Game, facts: Logged, *, applied_before: bool) -> Game:
    if any(other.id == facts["id"] for other in game.adjustments) == applied_before:
        return game
    adjustment = replace(Adjustment(**facts), seat=_position(game, facts["seat"]))
    return (apply_adjustment if applied_before else lift_adjustment)(game, adjustment)


def _revert_arrival(game: Game, roster: Roster, facts: Logged, *, seated_before: bool) -> Game:
    if any(seat.id == facts["key"] for seat in game.seats) == seated_before:
        return game
    if not seated_before:
        return lineup.remove_seat(game, game.position_of(facts["key"]))
    player = roster.find_or_add(facts["name"], facts["player_id"])
    if game.seat_of(player.id) is not None:
        return game
    position = min(facts["position"], len(game.seats))
    return lineup.add_seat(game, player, position, seat_id=facts["key"])


def _revert_length(game: Game, before: Logged, after: Logged) -> Game:
    now = length_of(game)
    undone = replace(game, **_undone(now, before, after))
    if undone.planned_rounds < game.rounds_scored or undone.agreed_rounds < 1:
        message = _(
            "Round {number} has been played since. Take it back first.", number=game.rounds_scored
        )
        raise Refused.because("changed_again", message)
    if undone.ended_early or undone.planned_rounds < len(game.rounds):
        undone = rounds.without_open_round(undone)
    ends = undone.ended_early and not game.ended_early
    return logged(undone, "end" if ends else "length", now, length_of(undone))


def _revert_seating(game: Game, roster: Roster, before: Logged, after: Logged) -> Game:
    now = setup.seating_of(game)
    # For each of the three versions, its players by seat id, in the order in which they sat.
    current, was, became = (
        {seat["key"]: roster.find_or_add(seat["name"], seat["player_id"]) for seat in side["seats"]}
        for side in (now, before, after)
    )
    seat_ids = _order_undone(list(current), list(was), list(became))
    dealers, away = now["dealers"], [seat.id for seat in game.seats if seat.away]
    for index, (old, new) in enumerate(zip(before["dealers"], after["dealers"], strict=True)):
        can_deal = old in current and (index < game.rounds_scored or old not in away)
        if can_deal and dealers[index : index + 1] == [new]:
            dealers[index] = old
    return setup.reseat(game, seat_ids, _undone(current, was, became), dealers)


def _order_undone(now: list[int], before: list[int], after: list[int]) -> list[int]:
    """Whoever has arrived since keeps their position, and the others move among theirs."""
    slots = [position for position, seat_id in enumerate(now) if seat_id in before]
    old, new = (
        dict(zip(slots, (seat_id for seat_id in side if seat_id in now), strict=True))
        for side in (before, after)
    )
    seat_ids = list(_undone(dict(enumerate(now)), old, new).values())
    if sorted(seat_ids) != sorted(now):
        raise Clash
    return seat_ids
