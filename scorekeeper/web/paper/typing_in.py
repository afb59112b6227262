"""Typing in a whole scoresheet: its set-up, and a grid that never drops what was typed."""

from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from secrets import token_hex

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, SelectField

from ...history.current import regulars
from ...locale import _, lazy
from ...play.limits import MOST_ROUNDS
from ...play.new_games import NewGame
from ...sparts.deal import left_of, likely_dealers, usual_sitters
from ...sparts.rules import Rules
from ...sparts.sheet import RoundLine, tally
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..core.forms import choices, date_field, whole_number
from ..game.house_rules_form import RulesForm
from .fields import SEATS, NamesField, looks_of, target_field
from .saving_once import save_unless_known
from .typed_round import TypedRound

blueprint = Blueprint("typing_in", __name__, url_prefix=f"{GROUP_PREFIX}/print/enter")


class ScoresheetForm(RulesForm):
    draft = HiddenField(default=lambda: token_hex(8))  # The browser keeps unsaved typing under it.
    played_on = date_field(lazy("Date played"))
    name = NamesField(lazy("Players"))
    first_dealer = SelectField(
        lazy("First dealer"),
        choices=choices(
            {str(seat): lazy("Seat {number}", number=seat + 1) for seat in range(SEATS)}
        ),
    )
    rounds = whole_number(lazy("Rounds"), 1, MOST_ROUNDS, required=False)
    target = target_field()

    def ready(self) -> bool:
        """Whether the set-up is complete. Anything that it lacks joins the form's errors."""
        if request.method != "POST" or not self.validate():
            return False
        size, rounds = len(self.names), self.rounds.data or len(self.names)
        if blank := [seat for seat, name in enumerate(self.name.data[:size], 1) if not name]:
            self.form_errors.append(
                _(
                    "Seat {number} needs a name. A game has 4 to 8 players, or 3 by a house rule,"
                    " and every seat that has numbers in the grid is one of them.",
                    number=blank[0],
                )
            )
        if int(self.first_dealer.data) >= size:
            self.form_errors.append(
                _("The first dealer must be in one of the {count} seats.", count=size)
            )
        if len(self.grid) > rounds:
            self.form_errors.append(
                _(
                    "Round {number} has numbers in it, but the game ends after round {last}."
                    " Clear them, or raise the number of rounds.",
                    number=len(self.grid),
                    last=rounds,
                )
            )
        return not self.errors and not self.is_asking

    @cached_property
    def names(self) -> list[str]:
        """A heading for each seat up to the last that has a name or a number."""
        every = self._typed([""] * SEATS, Rules())
        used = [
            seat + 1
            for seat, name in enumerate(self.name.data)
            if name or any(round.mentions(seat) for round in every)
        ]
        names = self.name.data[: max(self.rules.fewest_players, *used, 0)]
        return [name or _("Seat {number}", number=seat) for seat, name in enumerate(names, 1)]

    @property
    def first(self) -> int:
        """The first dealer's seat, or a stand-in while that is at fault."""
        return 0 if self.first_dealer.errors else int(self.first_dealer.data or 0) % len(self.names)

    @cached_property
    def dealers(self) -> list[int]:
        return likely_dealers(self.first, len(self.names), [r.sitting_out for r in self.grid])

    @property
    def rotation(self) -> str:
        """What decides who usually sits out. The grid sends it back, so that a change shows."""
        return f"{len(self.names)} from {self.first}"

    @cached_property
    def grid(self) -> list[TypedRound]:
        """The rounds asked for, and any later ones that still hold numbers."""
        every = self._typed(self.names, self.rules)
        asked = (not self.rounds.errors and self.rounds.data) or len(self.names)
        shown = every[: max([asked, *(round.number for round in every if not round.empty)])]
        return [replace(round, sitting_out=self._sitters(round)) for round in shown]

    @cached_property
    def lines(self) -> list[RoundLine]:
        """Each round scored, up to the first with a problem, to compare with the paper."""
        sound = takewhile(lambda round: round.can_be_saved, self.grid)
        calls = [round.calls for round in sound if round.calls]
        return tally(len(self.names), self.rules, calls).rounds

    @property
    def game(self) -> NewGame:
        """For when every round can be saved."""
        rounds, target = [r.calls for r in self.grid if r.calls], self.target.data or None
        reached = tally(len(self.names), self.rules, rounds).reaches(target)
        return NewGame(
            players=self.names,
            played_on=self.played_on.data,
            rules=self.rules,
            first_dealer=self.first,
            # A game that stopped short of its target had that round as its last.
            planned_rounds=None if reached else len(self.grid),
            target=target,
            rounds=rounds,
            as_called=[round.number for round in self.grid if round.as_called],
            sit_out_chosen=True,
        )

    def _sitters(self, round: TypedRound) -> tuple[int, ...]:
        """Those who are ticked. A round that is still empty starts with the usual ones."""
        if len(self.names) == self.rules.fewest_players:
            return ()
        ticks_hold = round.ticked_out and request.form.get("rotation") == self.rotation
        if ticks_hold or not round.empty:
            return round.ticked_out
        size = len(self.names)
        return usual_sitters(left_of(self.first, size, round.number - 1), size)

    def _typed(self, names: list[str], rules: Rules) -> list[TypedRound]:
        return [TypedRound(n, names, rules, request.form) for n in range(1, MOST_ROUNDS + 1)]


@blueprint.route("", methods=["GET", "POST"])
@blueprint.route("/<id:game_id>", methods=["GET", "POST"])
@scorers_only
def enter(game_id: str | None = None) -> ResponseReturnValue:
    """The set-up comes first, and brings up the grid. The grid is checked, or checked and saved.

    `game_id` is the game that was just saved. The next scoresheet starts from its set-up.
    """
    group = current_group()
    last = load_game(group, game_id) if game_id else None
    if last:
        setup = {"played_on": last.played_on, "name": last.names, "rounds": last.rounds_scored}
        form = ScoresheetForm(**setup, target=last.target, **last.rules.to_dict())
    else:
        form = ScoresheetForm(**group.rules.to_dict())
    saving = form.ready() and "save" in request.form
    sound = saving and all(round.can_be_saved for round in form.grid)
    if sound and (game := save_unless_known(form, form.game)):
        return redirect(url_for(".enter", game_id=game.id, draft=form.draft.data), 303)
    page, status = form.page(
        "paper/typing_in/scoresheet.html",
        saved=last if request.method == "GET" else None,
        regulars=regulars(group),
        badges=looks_of(form.names),
    )
    return page, 422 if saving and not sound else status
