"""Typing in old games of which only the date, the players and the totals are known."""

import re
from typing import NamedTuple

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...history.current import regulars
from ...locale import _, lazy
from ...play.limits import clean_id
from ...play.new_games import NewGame
from ...sparts.deal import RESULT_SIZES
from ...sparts.words import isolated
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..core.forms import PageForm, date_field
from .fields import SEATS, NamesField
from .saving_once import save_unless_known

_TOTAL = re.compile(r"([-−–+]?) ?(\d{1,6})")

blueprint = Blueprint("old_results", __name__, url_prefix=GROUP_PREFIX)


class Row(NamedTuple):
    name: str
    typed: str
    minus: bool
    """Whether the box for it is ticked. A phone's number pad has no minus key."""

    @property
    def total(self) -> int | None:
        if not (match := _TOTAL.fullmatch(self.typed)):
            return None
        sign, digits = match.groups()
        return -int(digits) if self.minus or sign not in ("", "+") else int(digits)


class ResultNamesField(NamesField):
    seats = max(RESULT_SIZES)

    def is_seated(self, seat: int) -> bool:
        """A row with no total is not in the game, so its name may stand in another row too."""
        return super().is_seated(seat) and bool(request.form.get(f"total-{seat}", "").strip())


class ResultForm(PageForm):
    played_on = date_field(lazy("Date played"))
    name = ResultNamesField(lazy("Players"))

    @property
    def rows(self) -> list[Row]:
        typed = request.form
        return [
            Row(name, typed.get(f"total-{row}", "").strip(), f"minus-{row}" in typed)
            for row, name in enumerate(self.name.data)
        ]

    @property
    def played(self) -> list[Row]:
        """Whoever has no total was absent, so the same names serve for game after game."""
        return [row for row in self.rows if row.typed]

    def ready(self) -> bool:
        accepted = self.accepted()
        if request.method == "POST":
            for number, row in enumerate(self.rows, 1):
                if row.typed and not row.name:
                    self.form_errors.append(
                        _("Row {number} has a total but no name.", number=number)
                    )
                elif row.typed and row.total is None:
                    self.form_errors.append(
                        _(
                            "{name}’s total must be a whole number, such as 42 or −7.",
                            name=isolated(row.name),
                        )
                    )
            if len(self.played) < min(RESULT_SIZES):
                self.form_errors.append(
                    _(
                        "A game needs the totals of 3 to 12 players, and this has {count}.",
                        count=len(self.played),
                    )
                )
        return accepted and not self.errors


@blueprint.route("/results/enter", methods=["GET", "POST"])
@scorers_only
def enter() -> ResponseReturnValue:
    """After a save it shows `?saved=`, with the same date and names ready for the next."""
    group = current_group()
    last = load_game(group, clean_id(request.args["saved"])) if "saved" in request.args else None
    offered = regulars(group)
    names = request.args.getlist("name") or offered[:SEATS]
    form = ResultForm(played_on=last and last.played_on, name=names)
    if form.ready():
        new = NewGame(
            players=[row.name for row in form.played],
            final_totals=[row.total for row in form.played],
            played_on=form.played_on.data,
            rules=group.rules,
        )
        if game := save_unless_known(form, new):
            names = [name for name in form.name.data if name]
            return redirect(url_for(".enter", saved=game.id, name=names), 303)
    saved = last if request.method == "GET" else None
    return form.page("paper/typing_in/result.html", saved=saved, regulars=offered, usual_rows=SEATS)
