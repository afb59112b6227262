"""A game's date, rules, seating and length, once it has begun."""

from typing import Any

from wtforms import (
    BooleanField,
    DateField,
    FieldList,
    IntegerField,
    RadioField,
    SelectField,
    StringField,
)
from wtforms.validators import InputRequired
from wtforms.widgets import HiddenInput

from ...play.limits import MOST_ROUNDS
from ...sparts.deal import TABLE_SIZES
from ...store.game import Game
from ..core.forms import PageForm, PreviewedForm, choices
from .house_rules_form import RulesForm

SEATS = max(TABLE_SIZES)


class DateForm(PageForm):
    played_on = DateField("Date", [InputRequired()])


class GameRulesForm(PreviewedForm, RulesForm):
    pass


class SeatingForm(PageForm):
    """Its lists follow the seats as they were when the form was shown."""

    setup_version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    names = FieldList(StringField(), max_entries=SEATS)
    places = FieldList(SelectField(coerce=int), max_entries=SEATS)
    dealer = RadioField("Dealer", coerce=int)
    redo_dealers = BooleanField("It was like this from the start", default=True)

    def __init__(self, game: Game) -> None:
        seats = range(len(game.seats))
        super().__init__(
            setup_version=game.setup_version, names=game.names, places=seats, dealer=game.dealer
        )
        self.dealer.choices = choices(dict.fromkeys(seats, "Deals"))
        for place in self.places:
            place.choices = choices({seat: str(seat + 1) for seat in seats})

    def seating(self) -> dict[str, Any]:
        """The arguments for `change_seating`."""
        places = self.places.data
        return {
            "names": self.names.data,
            "order": [places.index(place) for place in sorted(places)],
            "dealer": self.dealer.data,
            "redo_dealers": self.redo_dealers.data,
            "setup_version": self.setup_version.data,
        }


class LengthForm(PageForm):
    rounds = IntegerField("Rounds in all", [InputRequired()], render_kw={"max": MOST_ROUNDS})

    def __init__(self, game: Game) -> None:
        """Suggests another turn of the table for a game that has run its course."""
        more = len(game.seats) if game.rounds_scored == game.planned_rounds else 0
        super().__init__(rounds=min(game.planned_rounds + more, MOST_ROUNDS))


class EndForm(PageForm):
    count = RadioField(
        "Does this game count?",
        [InputRequired("Say whether it does.")],
        choices=choices({"yes": "Count it", "no": "Do not count it"}),
    )

    @property
    def counts(self) -> bool:
        return bool(self.count.data == "yes")
