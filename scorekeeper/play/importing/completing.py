"""Adds to a game what a later copy of it has gained. What the game has already is never changed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import delete, select

from ...sparts.deal import GAME_SIZES
from ...sparts.sheet import Adjustment
from ...store.game import Game, StoredRound
from ...store.log import log_of
from ...store.models import AdjustmentRow, LogRow, PlayerRow, db
from ..adjustments import apply_adjustment
from ..length import end_early
from ..lineup import add_seat, set_away
from ..results import change_totals
from ..rounds import without_open_round, write_round
from .likeness import Played, differing_rounds, rules_once_completed, seats_in_file, went_on_from


@dataclass(frozen=True)
class Gains:
    rounds: Sequence[StoredRound] = ()
    arrivals: Sequence[int] = ()
    """Seats in the file, as are those of the rounds and adjustments."""
    adjustments: Sequence[Adjustment] = ()
    ending: bool = False
    totals: bool = False
    """A result has later totals."""

    def __bool__(self) -> bool:
        return bool(self.rounds or self.adjustments or self.ending or self.totals)


def gains(arriving: Played, here: Played, *, from_backup: bool) -> Gains:
    """What the file has beyond the game here. An old file never brings back what was removed."""
    theirs, ours = arriving.game, here.game
    if ours.binned_at or theirs.binned_at:
        return Gains()
    if theirs.final_totals:
        return Gains(totals=arriving.totals() != here.totals() and went_on_from(arriving, here))
    if ours.final_totals and arriving.totals() != here.totals():
        return Gains()
    more = theirs.rounds_scored > ours.rounds_scored
    same = theirs.rounds_scored == ours.rounds_scored
    ending = bool(theirs.ended_early) and (more or (same and not ours.finished))
    if not (more or ending or (from_backup and theirs.adjustments)):
        return Gains()
    order = seats_in_file(arriving, here)
    arrivals = [seat for seat in range(len(theirs.seats)) if seat not in order]
    if more and not _can_go_on(arriving, here, order, arrivals):
        return Gains()
    # A spreadsheet's adjustments have no ids, so an edited one cannot be told from a new one.
    offered = [
        adjustment
        for adjustment in theirs.adjustments
        if (from_backup or (more and adjustment.after_round >= ours.rounds_scored))
        and (more or adjustment.seat in order)
    ]
    return Gains(
        rounds=theirs.rounds[ours.rounds_scored :] if more else (),
        arrivals=arrivals if more else (),
        adjustments=_not_yet_made(offered, ours, order),
        ending=ending,
    )


def _can_go_on(
    arriving: Played, here: Played, order: Sequence[int | None], arrivals: Sequence[int]
) -> bool:
    theirs, ours = arriving.game, here.game
    shared = theirs.rounds[: ours.rounds_scored]
    if len(ours.seats) + len(arrivals) > max(GAME_SIZES):
        return False
    if any(seat in round.calls.dealt_in for round in shared for seat in arrivals):
        return False
    if 2 * len(differing_rounds(arriving, here, order)) > max(len(shared), 2):
        return False
    following = theirs.rounds[len(shared)]
    return following.number not in ours.taken_back or not any(
        line.before == ours.by_seat_id(following.calls.reseated(order)).to_dict() and not line.after
        for line in log_of(ours)
    )


def _not_yet_made(
    offered: Sequence[Adjustment], game: Game, order: Sequence[int | None]
) -> list[Adjustment]:
    """Adjustments that were reverted here count as made."""
    standing = {adjustment.id for adjustment in game.adjustments}
    if all(adjustment.id in standing for adjustment in offered):
        return []
    rows = db.session.execute(select(AdjustmentRow.__table__).filter_by(game_pk=game.pk)).all()
    seats = {seat.id: in_file for seat, in_file in zip(game.seats, order, strict=True)}
    ids, offered_ids = {row.id for row in rows}, {adjustment.id for adjustment in offered}
    # The same adjustment has another id if it once went through a spreadsheet.
    made = Counter(
        (seats.get(row.seat), row.points, row.after_round)
        for row in rows
        if row.id not in offered_ids
    )
    new = []
    for adjustment in (adjustment for adjustment in offered if adjustment.id not in ids):
        made[key := (adjustment.seat, adjustment.points, adjustment.after_round)] -= 1
        if made[key] < 0:
            new.append(adjustment)
    return new


def completed(arriving: Played, game: Game, gained: Gains, player_pks: Mapping[str, int]) -> Game:
    """Call it while `writing`. `player_pks` is by the players' ids in the file."""
    theirs, order = arriving.game, seats_in_file(arriving, Played.here(game))
    if gained.totals:
        return change_totals(game, [arriving.totals()[seat.player_id] for seat in game.seats])
    if gained.rounds:
        game, order = _with_rounds(game, theirs, gained, order, player_pks)
    for adjustment in gained.adjustments:
        game = apply_adjustment(game, replace(adjustment, seat=order.index(adjustment.seat)))
    return end_early(game, counted=theirs.ended_early == "counted") if gained.ending else game


def _with_rounds(
    game: Game, theirs: Game, gained: Gains, order: list[int | None], player_pks: Mapping[str, int]
) -> tuple[Game, list[int | None]]:
    """`order` has the file's seat for each of the game's, and is given back with the arrivals."""
    rules = theirs.rules if game.final_totals else rules_once_completed(game, theirs)
    if game.final_totals:
        # A result takes the file's seating. Its corrections mean nothing once it has rounds.
        game = game.reseated([game.seats[order.index(seat)] for seat in range(len(order))])
        order = list(range(len(order)))
        db.session.execute(delete(LogRow).filter_by(game_pk=game.pk))
    game = replace(
        without_open_round(game),
        final_totals=None,
        ended_early=None,
        planned_rounds=theirs.planned_rounds,
        target=theirs.target,
        extra_rounds=theirs.extra_rounds,
        rules=rules,
        sit_out_chosen=game.sit_out_chosen or theirs.sit_out_chosen,
    )
    for seat in gained.arrivals:
        position = order.index(seat - 1) + 1 if seat else 0
        player = db.session.get_one(PlayerRow, player_pks[theirs.seats[seat].player_id])
        game = add_seat(game, player, position)
        order.insert(position, seat)
    for position, in_file in enumerate(order):
        if in_file is not None:
            game = set_away(game, position, away=theirs.seats[in_file].away)
    for round in gained.rounds:
        game = replace(game, dealer=order.index(round.dealer))
        game = write_round(game, round.number, round.calls.reseated(order), as_called=True)
    return replace(game, dealer=order.index(theirs.dealer)), order
