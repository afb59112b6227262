"""Saves a game that was typed in, asking first if the group seems to have it already."""

from ...locale import _
from ...play.importing.duplicates import already_here
from ...play.new_games import NewGame, preview_game, start_game
from ...sparts.words import listed, long_date
from ...store.game import Game
from ..core.access import current_group
from ..core.forms import PageForm


def save_unless_known(form: PageForm, new: NewGame) -> Game | None:
    """None if nothing was saved. The form then holds the question or the refusal to show."""
    group = current_group()
    with form.showing_refusals():
        known = already_here(group, preview_game(group, new))
        if not known or form.sure(_question(known), _("Yes, this is another game")):
            return start_game(group, new)
    return None


def _question(known: Game) -> str:
    facts = {"names": listed(known.names), "date": long_date(known.played_on)}
    if known.binned_at:
        return _(
            "This looks like the game that {names} played on {date}, which is in the bin."
            " Add it anyway?",
            **facts,
        )
    return _("This looks like the game that {names} played on {date}. Add it anyway?", **facts)
