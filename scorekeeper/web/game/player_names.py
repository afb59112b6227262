"""What a form asks and checks about the names that are typed into its seats."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from wtforms.validators import StopValidation

from ...history.current import playing_already
from ...sparts.words import listed, visible
from ...store.game import Game
from ..core.access import current_group
from ..core.forms import PageForm


def all_can_be_seen(_form: object, names: Any) -> None:
    """`can_be_seen`, for a list of names in which some may be left blank."""
    for seat, name in enumerate(names, 1):
        typed = (name.data or "").strip()
        if typed and name.data != name.object_data and not visible(typed).strip():
            raise StopValidation(f"The name in seat {seat} is invisible.")


def at_other_tables(names: Iterable[str], played_on: date, besides: str | None) -> dict[str, Game]:
    """By name, the live games that these people are in, other than the game with that id."""
    live = playing_already(current_group(), names, played_on)
    return {name: game for name, game in live.items() if game.id != besides}


def sure_to_seat(form: PageForm, busy: dict[str, Game]) -> bool:
    """Ask before seating anyone whom `at_other_tables` has found."""
    if not busy:
        return True
    who = f"{listed(busy)} {'is' if len(busy) == 1 else 'are'}"
    return form.sure(
        f"{who} already playing in a game that has not finished.", "Seat them in this game too"
    )
