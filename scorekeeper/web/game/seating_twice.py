"""The question that a form asks before it seats someone who is playing elsewhere."""

from collections.abc import Iterable
from datetime import date

from ...history.current import playing_already
from ...locale import _, ngettext
from ...sparts.words import listed
from ..core.access import current_group
from ..core.forms import PageForm


def sure_to_seat(form: PageForm, names: Iterable[str], night: date) -> bool:
    busy = playing_already(current_group(), names, night)
    question = ngettext(
        "{names} is already playing in a game that has not finished.",
        "{names} are already playing in a game that has not finished.",
        len(busy),
        names=listed(busy),
    )
    return not busy or form.sure(question, _("Seat them in this game too"))
