"""The total that a game is played to, for a blank scoresheet and for typing in."""

from wtforms import IntegerField

from ...locale import lazy
from ...play.game_checks import MOST_TOTAL
from ..core.forms import whole_number


def target_field() -> IntegerField:
    """Blank or 0 means that the game has no target."""
    return whole_number(lazy("Target"), -MOST_TOTAL, MOST_TOTAL, required=False)
