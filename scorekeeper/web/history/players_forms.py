"""Looking after a player."""

from collections.abc import Iterable

from wtforms import BooleanField, RadioField, SelectField, StringField
from wtforms.validators import InputRequired

from ...play.limits import NAME_LENGTH
from ...store.players import Player
from ..core.forms import PageForm, choices


class PlayerForm(PageForm):
    name = StringField("Name", render_kw={"maxlength": NAME_LENGTH, "required": True})
    status = RadioField(
        "Plays as", choices=choices({"regular": "Regular", "guest": "Guest", "retired": "Retired"})
    )


class MergeForm(PageForm):
    into = SelectField("Is the same person as", [InputRequired("Choose a player.")])
    sure = BooleanField(
        "I know that this cannot be undone", [InputRequired("Tick this to go ahead.")]
    )

    def __init__(self, others: Iterable[Player]) -> None:
        super().__init__()
        self.into.choices = choices({"": "Choose…"} | {other.id: other.name for other in others})
