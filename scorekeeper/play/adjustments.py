"""Points given or taken outside the rules."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import insert, select, update

from ..sparts.problems import Refused
from ..sparts.sheet import Adjustment
from ..store.game import Game
from ..store.games import adjustment_row
from ..store.groups import Group
from ..store.models import AdjustmentRow, db
from .game_checks import checked_adjustment
from .log import add_entry
from .rounds import refuse_if_reseated, refuse_if_result
from .transaction import edit_game

MOST_ADJUSTMENTS = 100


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
    """`id` is made by the client, so that a repeated request makes one adjustment."""

    def edit(game: Game) -> None:
        refuse_if_result(game)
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
    if len(game.adjustments) >= MOST_ADJUSTMENTS:
        message = f"A game can have {MOST_ADJUSTMENTS} adjustments. Revert one to make room."
        raise Refused.because("too_many_adjustments", message)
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
