"""An adjustment, and the go-ahead for a revert."""

from typing import Any

from wtforms import IntegerField, RadioField, StringField
from wtforms.validators import InputRequired
from wtforms.widgets import HiddenInput

from ...play.limits import LINE_LENGTH, MOST_ADJUSTMENT
from ...store.game import Game
from ..core.forms import OnceForm, PageForm, choices, whole_number


class AdjustmentForm(OnceForm):
    setup_version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    seat = RadioField("Player", [InputRequired("Choose one.")], coerce=int)
    # A choice, because a phone's number pad has no minus key.
    sign = RadioField(
        "Which way", choices=choices({-1: "− Take away", 1: "+ Give"}), coerce=int, default=-1
    )
    points = whole_number("Points", 1, MOST_ADJUSTMENT)
    reason = StringField("Reason", render_kw={"maxlength": LINE_LENGTH, "required": True})

    def __init__(self, game: Game) -> None:
        super().__init__(setup_version=game.setup_version)
        self._game = game
        self.seat.choices = choices({seat.key: seat.name for seat in game.seats})

    def adjustment(self) -> dict[str, Any]:
        """The arguments for `adjust`."""
        # If they are refused as stale, the page comes back with the seating as it is now.
        self.setup_version.raw_data = [str(self._game.setup_version)]
        return {
            "id": self.id.data,
            "seat": self._game.position_of(self.seat.data),
            "points": self.sign.data * self.points.data,
            "reason": self.reason.data,
            "setup_version": self.setup_version.data,
        }


class RevertForm(PageForm):
    revision = IntegerField("Revision", [InputRequired()])
