"""A game's date, rules, seating, length and end, once it has begun."""

from typing import Any

from wtforms import BooleanField, FieldList, IntegerField, RadioField, SelectField, StringField
from wtforms.validators import InputRequired, StopValidation
from wtforms.widgets import HiddenInput

from ...play.limits import MOST_ROUNDS
from ...sparts.deal import GAME_SIZES
from ...sparts.words import counted
from ...store.game import Game
from ..core.forms import (
    EditForm,
    PageForm,
    PreviewedForm,
    choices,
    date_field,
    whole_number,
)
from .house_rules_form import RulesForm
from .player_names import all_can_be_seen


class DateForm(EditForm):
    played_on = date_field()


class GameRulesForm(EditForm, PreviewedForm, RulesForm):
    pass


class SeatingForm(EditForm):
    """Its lists follow the seats as they were when the form was shown."""

    setup_version = IntegerField(validators=[InputRequired()], widget=HiddenInput())
    names = FieldList(StringField(), "Players", [all_can_be_seen], max_entries=max(GAME_SIZES))
    places = FieldList(SelectField(coerce=int, validate_choice=False), max_entries=max(GAME_SIZES))
    dealer = RadioField("Dealer", coerce=int, validate_choice=False)
    redo_dealers = BooleanField("It was like this from the start", default=True)

    def __init__(self, game: Game) -> None:
        places = list(range(len(game.seats)))
        super().__init__(
            setup_version=game.setup_version, names=game.names, places=places, dealer=game.dealer
        )
        rows = range(len(self.names.entries))
        self.dealer.choices = choices(dict.fromkeys(rows, "Deals"))
        for place in self.places:
            place.choices = choices({row: str(row + 1) for row in rows})

    def changed_names(self) -> list[str | None]:
        """None for each name that was left as it was shown."""
        shown = (self.edit.shown or {}).get("names")
        before = dict(enumerate(shown if isinstance(shown, list) else []))
        typed = [(name or "").strip() for name in self.names.data]
        return [None if name == before.get(seat) else name for seat, name in enumerate(typed)]

    def seating(self) -> dict[str, Any]:
        """The arguments for `change_seating`."""
        places = [place or 0 for place in self.places.data]
        same_dealer = self.dealer.data == (self.edit.shown or {}).get("dealer")
        return {
            "names": self.changed_names(),
            "order": [places.index(place) for place in sorted(places)],
            "dealer": None if same_dealer else self.dealer.data,
            "redo_dealers": self.redo_dealers.data,
            "setup_version": self.setup_version.data,
        }


class LengthForm(PageForm):
    rounds = whole_number("Rounds in all", 1, MOST_ROUNDS)

    def __init__(self, game: Game) -> None:
        """Suggests another turn of the table for a game that has run its course."""
        more = len(game.seats) - len(game.away) if game.rounds_scored == game.planned_rounds else 0
        super().__init__(rounds=min(game.planned_rounds + more, MOST_ROUNDS))
        self._game = game

    def validate_rounds(self, field: IntegerField) -> None:
        played = self._game.rounds_scored
        if self._game.finished and (field.data or 0) <= played:
            message = f"This game has had {counted(played, 'round')}, so playing on needs more."
            raise StopValidation(message)


class EndForm(PageForm):
    count = RadioField(
        "Does this game count?",
        [InputRequired("Say whether it does.")],
        choices=choices({"yes": "Count it", "no": "Do not count it"}),
    )

    @property
    def counts(self) -> bool:
        return bool(self.count.data == "yes")
