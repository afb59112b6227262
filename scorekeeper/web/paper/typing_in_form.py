"""A whole game from a paper sheet: its set-up, and a grid that never drops what was typed."""

from functools import cached_property
from itertools import takewhile
from uuid import uuid4

from flask import request
from wtforms import DateField, HiddenField, SelectField
from wtforms.validators import InputRequired

from ...play.limits import EARLIEST, LATEST, MOST_ROUNDS
from ...play.new_games import NewGame
from ...sparts.deal import TABLE_SIZES
from ...sparts.rules import RULE_NAMES, Rules
from ...sparts.sheet import Points, tally
from ..core.forms import choices, whole_number
from ..game.house_rules_form import RulesForm
from ..game.setup_forms import SEATS
from .print_tab_forms import NamesField
from .typed_round import TypedRound

NO_DATE = "Give the date on which the game was played."


def new_id() -> str:
    return str(uuid4())


class TypingInForm(RulesForm):
    # Not a OnceForm's `id`, which a browser renews at each visit: a draft is known by this one.
    sheet_id = HiddenField(default=new_id)
    played_on = DateField(
        "Date played",
        [InputRequired(NO_DATE)],
        invalid_value_message=NO_DATE,
        render_kw={"min": EARLIEST, "max": LATEST},
    )
    name = NamesField("Players")
    first_dealer = SelectField(
        "First dealer", choices=choices({str(seat): f"Seat {seat + 1}" for seat in range(SEATS)})
    )
    rounds = whole_number("Rounds", 1, MOST_ROUNDS, required=False)

    def ready(self) -> bool:
        """Whether the set-up is complete. Anything that it lacks joins the form's errors."""
        if not self.accepted():
            return False
        size, rounds = len(self.names), self.rounds.data or len(self.names)
        if blank := [seat for seat, name in enumerate(self.name.data[:size], 1) if not name]:
            self.form_errors.append(
                f"Seat {blank[0]} needs a name. A table has 4, 5 or 6 players, and takes in every"
                " seat that has numbers in the grid."
            )
        if int(self.first_dealer.data) >= size:
            self.form_errors.append(f"The first dealer must be in one of the {size} seats.")
        if len(self.grid) > rounds:
            self.form_errors.append(
                f"Round {len(self.grid)} has numbers in it, but the game ends after round {rounds}."
                " Clear them, or raise the number of rounds."
            )
        return not self.errors

    @cached_property
    def names(self) -> list[str]:
        """A heading for each seat up to the last that has a name or a number."""
        every = self._typed([""] * SEATS, Rules())
        used = [
            seat + 1
            for seat, name in enumerate(self.name.data)
            if name or any(round.mentions(seat) for round in every)
        ]
        names = self.name.data[: max(min(TABLE_SIZES), *used, 0)]
        return [name or f"Seat {seat}" for seat, name in enumerate(names, 1)]

    @cached_property
    def grid(self) -> list[TypedRound]:
        """The rounds asked for, and any later ones that still hold numbers."""
        rules_are_sound = not any(self[name].errors for name in RULE_NAMES)
        every = self._typed(self.names, self.rules if rules_are_sound else Rules())
        asked = (not self.rounds.errors and self.rounds.data) or len(self.names)
        return every[: max([asked, *(round.number for round in every if not round.empty)])]

    @cached_property
    def running_totals(self) -> tuple[Points, ...]:
        """After each round, as far as they all stand, to compare with the paper."""
        standing = takewhile(lambda round: round.stands, self.grid)
        calls = [round.calls for round in standing if round.calls]
        return tally(len(self.names), self.grid[0].rules, calls).race[1:]

    @property
    def game(self) -> NewGame:
        """For when every round stands."""
        return NewGame(
            id=self.sheet_id.data,
            players=self.names,
            played_on=self.played_on.data,
            rules=self.rules,
            first_dealer=int(self.first_dealer.data),
            planned_rounds=len(self.grid),
            rounds=[round.calls for round in self.grid if round.calls],
            as_called=[round.number for round in self.grid if round.as_called],
        )

    def _typed(self, names: list[str], rules: Rules) -> list[TypedRound]:
        return [TypedRound(n, names, rules, request.form) for n in range(1, MOST_ROUNDS + 1)]
