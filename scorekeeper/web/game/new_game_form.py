"""Who sits down, who deals and for how long."""

from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from wtforms import BooleanField, FieldList, HiddenField, RadioField, StringField
from wtforms.validators import StopValidation

from ...play.limits import MOST_ROUNDS
from ...play.new_games import NewGame, night_of
from ...sparts.deal import GAME_SIZES, TABLE_SIZES
from ...sparts.problems import Refused
from ..core.forms import PageForm, choices, date_field
from .house_rules_form import RulesForm
from .player_names import all_can_be_seen
from .setup_forms import EndForm

SEATS = max(GAME_SIZES)
TURNS = {1: "One turn", 2: "Two turns", 3: "Three turns", 0: "Another number"}


class RematchForm(PageForm):
    played_on = date_field(default=lambda: night_of(datetime.now()))


class NewGameForm(RematchForm, RulesForm):
    players = FieldList(
        StringField(), "Players", [all_can_be_seen], min_entries=SEATS, max_entries=SEATS
    )
    dealer = RadioField(
        "First dealer", choices=choices(dict.fromkeys(range(SEATS), "Deals")), coerce=int, default=0
    )
    turns = RadioField("Rounds", choices=choices(TURNS), coerce=int, default=1)
    # Text, so that neither the browser nor the form checks it unless it is the chosen length.
    rounds = StringField("The number of rounds")
    keep_rules = BooleanField("Keep these rules for later games")
    follows = HiddenField()
    # With eight players: "1" or "2", from whichever button answered the question.
    tables = HiddenField()

    def validate_rounds(self, field: StringField) -> None:
        if self.turns.data == 0 and (field.data or "").strip() not in _LENGTHS:
            raise StopValidation(
                f"{field.label.text} must be a whole number from 1 to {MOST_ROUNDS}."
            )

    @property
    def names(self) -> list[str]:
        """Seats left empty close up."""
        return [name for name in self.players.data if (name or "").strip()]

    @property
    def must_choose_tables(self) -> bool:
        return len(self.names) == SEATS and self.tables.data not in ("1", "2")

    def new_game(self) -> NewGame:
        taken = [seat for seat, name in enumerate(self.players.data) if (name or "").strip()]
        if self.dealer.data not in taken and len(taken) in GAME_SIZES:
            raise Refused.because("empty_seat", "Nobody sits in the seat that deals first.")
        return NewGame(
            players=self.names,
            first_dealer=sum(seat < self.dealer.data for seat in taken),
            planned_rounds=self._length(len(taken)),
            played_on=self.played_on.data,
            rules=self.rules,
            follows=self.follows.data or None,
            sit_out_chosen=self.sit_out.data != self.sit_out.object_data,
        )

    def two_tables(self) -> list[NewGame]:
        """The first four at one table and the rest at another, or none if that was not chosen."""
        if len(self.names) != SEATS or self.tables.data != "2":
            return []
        size, whole = min(TABLE_SIZES), self.new_game()
        return [
            replace(
                whole,
                id=str(uuid4()),
                players=self.names[table * size : (table + 1) * size],
                first_dealer=self.dealer.data % size if self.dealer.data // size == table else 0,
                planned_rounds=self._length(size),
                table_number=table + 1,
            )
            for table in range(2)
        ]

    def _length(self, players: int) -> int:
        return int(self.turns.data * players if self.turns.data else self.rounds.data or 0)


class ChangedTableForm(NewGameForm, EndForm):
    pass


_LENGTHS = {str(rounds) for rounds in range(1, MOST_ROUNDS + 1)}
