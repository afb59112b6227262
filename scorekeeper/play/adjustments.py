"""Points given or taken outside the rules."""

from dataclasses import asdict, replace

from ..locale import _
from ..sparts.problems import Refused
from ..sparts.sheet import Adjustment
from ..store.game import Game, Logged
from .log import logged

MOST_ADJUSTMENTS = 100


def apply_adjustment(game: Game, adjustment: Adjustment) -> Game:
    if len(game.adjustments) >= MOST_ADJUSTMENTS:
        message = _(
            "A game can have {most} adjustments. Revert one to make room.", most=MOST_ADJUSTMENTS
        )
        raise Refused.because("too_many_adjustments", message)
    game = replace(game, adjustments=(*game.adjustments, adjustment))
    return logged(game, "adjustment", None, _logged(game, adjustment))


def lift_adjustment(game: Game, adjustment: Adjustment) -> Game:
    others = tuple(other for other in game.adjustments if other.id != adjustment.id)
    return logged(replace(game, adjustments=others), "adjustment", _logged(game, adjustment), None)


def _logged(game: Game, adjustment: Adjustment) -> Logged:
    return asdict(adjustment) | {"seat": game.seats[adjustment.seat].id}
