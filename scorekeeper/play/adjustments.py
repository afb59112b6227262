"""Points given or taken outside the rules."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import insert, select, update

from ..sparts.problems import Refused
from ..sparts.sheet import Adjustment
from ..store.game import Game
from ..store.games import adjustment_row
from ..store.groups import Group
from ..store.log import add_entry
from ..store.models import AdjustmentRow, db
from .limits import LINE_LENGTH, MOST_ADJUSTMENT, MOST_ROUNDS, clean_id, clean_number, clean_text
from .rounds import refuse_if_reseated
from .transaction import edit_game


def checked_adjustment(
    players: int, *, id: object, seat: object, points: object, reason: object, after_round: object
) -> Adjustment:
    adjustment = Adjustment(
        clean_id(id),
        clean_number(seat, "The seat", 0, players - 1),
        clean_number(points, "The points", -MOST_ADJUSTMENT, MOST_ADJUSTMENT),
        clean_text(reason, "The reason", LINE_LENGTH),
        clean_number(after_round, "An adjustment’s round", 0, MOST_ROUNDS),
    )
    if not adjustment.points:
        raise Refused.because("out_of_range", "An adjustment of 0 points would change nothing.")
    if not adjustment.reason:
        raise Refused.because("blank", "An adjustment needs a reason, such as a renege.")
    return adjustment


def adjust(
    group: Group,
    game_id: str,
    *,
    id: object,
    seat: object,
    points: object,
    reason: object,
    setup_version: int | None = None,
) -> Game:
    """`id` is made by the client, so that a double tap makes one adjustment."""

    def edit(game: Game) -> None:
        adjustment = checked_adjustment(
            len(game.seats),
            id=id,
            seat=seat,
            points=points,
            reason=reason,
            after_round=game.rounds_scored,
        )
        if not _stored(game, adjustment.id):
            refuse_if_reseated(game, setup_version)
            apply_adjustment(game, adjustment)

    return edit_game(group, game_id, edit)


def apply_adjustment(game: Game, adjustment: Adjustment) -> None:
    if _stored(game, adjustment.id):
        _mark(game, adjustment, reverted=False)
    else:
        db.session.execute(insert(AdjustmentRow), adjustment_row(game.pk, game, adjustment))
    add_entry(game, "adjustment", None, _logged(game, adjustment))


def lift_adjustment(game: Game, adjustment: Adjustment) -> None:
    _mark(game, adjustment, reverted=True)
    add_entry(game, "adjustment", _logged(game, adjustment), None)


def _stored(game: Game, adjustment_id: str) -> bool:
    query = select(AdjustmentRow.pk).filter_by(game_pk=game.pk, id=adjustment_id)
    return db.session.scalar(query) is not None


def _mark(game: Game, adjustment: Adjustment, *, reverted: bool) -> None:
    query = update(AdjustmentRow).filter_by(game_pk=game.pk, id=adjustment.id)
    db.session.execute(query.values(reverted=reverted))


def _logged(game: Game, adjustment: Adjustment) -> dict[str, Any]:
    return asdict(adjustment) | {"seat": game.seats[adjustment.seat].key}
