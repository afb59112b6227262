"""Who sits down, who deals and for how long."""

from datetime import datetime

from wtforms import DateField, FieldList, IntegerField, RadioField, StringField
from wtforms.validators import InputRequired, Optional

from ...play.limits import MOST_ROUNDS
from ...play.new_games import NewGame, night_of
from ...sparts.deal import TABLE_SIZES
from ...sparts.problems import Refused
from ..core.forms import OnceForm, choices
from .house_rules_form import RulesForm
from .setup_forms import SEATS, EndForm

TURNS = {1: "One turn", 2: "Two turns", 3: "Three turns", 0: "Another number"}


class RematchForm(OnceForm):
    played_on = DateField("Date", [InputRequired()], default=lambda: night_of(datetime.now()))


class NewGameForm(RematchForm, RulesForm):
    players = FieldList(StringField(), min_entries=SEATS, max_entries=SEATS)
    dealer = RadioField(
        "First dealer", choices=choices(dict.fromkeys(range(SEATS), "Deals")), coerce=int, default=0
    )
    turns = RadioField("Rounds", choices=choices(TURNS), coerce=int, default=1)
    rounds = IntegerField(
        "Number of rounds", [Optional()], render_kw={"min": 1, "max": MOST_ROUNDS}
    )

    def new_game(self) -> NewGame:
        """Seats left empty close up."""
        taken = {seat: name for seat, name in enumerate(self.players.data) if (name or "").strip()}
        if self.dealer.data not in taken and len(taken) in TABLE_SIZES:
            raise Refused.because("empty_seat", "Nobody sits in the seat that deals first.")
        return NewGame(
            id=self.id.data,
            players=list(taken.values()),
            first_dealer=sum(seat < self.dealer.data for seat in taken),
            planned_rounds=self.turns.data * len(taken) or self.rounds.data or 0,
            played_on=self.played_on.data,
            rules=self.rules,
        )


class ChangedTableForm(NewGameForm, EndForm):
    pass
