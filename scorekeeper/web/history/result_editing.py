"""Correcting a result without rounds: its date, who played, and their totals."""

from typing import Any

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, StringField
from wtforms.validators import Optional, StopValidation

from ...locale import _, lazy
from ...play.results import correct_result
from ...sparts.deal import RESULT_SIZES
from ...sparts.problems import Refused
from ...sparts.words import isolated
from ...store.game import Game
from ...store.games import load_game
from ..core.access import GAME_PREFIX, current_group, scorers_only
from ..core.forms import EditForm, can_be_seen, date_field

SPARE_ROWS = 2

blueprint = Blueprint("result_editing", __name__, url_prefix=GAME_PREFIX)


class ResultForm(EditForm):
    """The first row has the fields `name-0` and `total-0`. Rows beyond the seats are blank."""

    played_on = date_field()

    def __init__(self, game: Game) -> None:
        self.rows = range(min(len(game.seats) + SPARE_ROWS, max(RESULT_SIZES)))
        # The pk is new whenever the players have changed, and the rows may then be other people's.
        self._stored: dict[str, Any] = {"played_on": game.played_on, "pk": game.pk}
        lines = dict(enumerate(zip(game.names, game.totals, strict=True)))
        for row in range(max(RESULT_SIZES)):
            name, total = lines.get(row, ("", None))
            self._stored |= {f"name-{row}": name, f"total-{row}": total}
        super().__init__(**self._stored)
        for row in range(max(RESULT_SIZES)):
            name_field, total_field = self[f"name-{row}"], self[f"total-{row}"]
            if row not in self.rows:
                del self[name_field.name], self[total_field.name]
            elif row in lines:
                name = isolated(lines[row][0])
                name_field.label.text = _("The name in place of {name}", name=name)
                total_field.label.text = _("{name}’s total", name=name)

    def save(self, game: Game) -> None:
        if self.edit.shown.get("pk") != game.pk:
            message = _("Someone changed who played while this page was open. Open it again.")
            raise Refused.because("reseated", message)
        values = self.edit.applied_to(self._stored)
        rows = ((values[f"name-{row}"], values[f"total-{row}"]) for row in self.rows)
        lines = [(name, total) for name, total in rows if (name or "").strip() or total is not None]
        if any(total is None for _name, total in lines):
            raise Refused.because("incomplete", _("Give a name and a total for each player."))
        correct_result(current_group(), game, lines, values["played_on"])


def _is_whole(_form: object, field: Any) -> None:
    if field.data is None:
        field.errors.clear()
        raise StopValidation(_("This must be a whole number."))


for _row in range(max(RESULT_SIZES)):
    setattr(ResultForm, f"name-{_row}", StringField(lazy("Another player"), [can_be_seen]))
    setattr(
        ResultForm, f"total-{_row}", IntegerField(lazy("Another total"), [Optional(), _is_whole])
    )


@blueprint.route("/result", methods=["GET", "POST"])
@scorers_only
def edit(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    if not game.final_totals:
        return redirect(url_for("review.show", game_id=game_id), 303)
    form = ResultForm(game)
    if form.accepted():
        with form.showing_refusals():
            form.save(game)
            flash(_("The result is saved."))
            return redirect(url_for("review.show", game_id=game_id), 303)
    return form.page("history/review/edit_result.html", game=game)
