"""Changing a night's title, place, notes and date."""

from dataclasses import asdict
from datetime import date

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField, TextAreaField

from ...history.club import games_of_night
from ...locale import _, lazy
from ...play.limits import LINE_LENGTH, NOTES_LENGTH
from ...play.nights import edit_night, is_a_night, load_notes
from ...sparts.words import long_date
from ...store.games import NotFound
from ...store.nights import NightNotes
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..core.forms import EditForm, date_field

blueprint = Blueprint("night_editing", __name__, url_prefix=f"{GROUP_PREFIX}/nights")


class NightForm(EditForm):
    title = StringField(lazy("Title"), render_kw={"maxlength": LINE_LENGTH})
    # Translators: where the night was played. A place in a ranking has a context.
    place = StringField(lazy("Place"), render_kw={"maxlength": LINE_LENGTH})
    notes = TextAreaField(lazy("Notes"), render_kw={"maxlength": NOTES_LENGTH, "rows": 6})
    played_on = date_field()


@blueprint.route("/<date:played_on>/edit", methods=["GET", "POST"])
@scorers_only
def edit(played_on: date) -> ResponseReturnValue:
    group = current_group()
    # A form that is sent after its night has gone is shown again, so that the typing is kept.
    gone = request.method == "POST" and not is_a_night(group, played_on)
    form = NightForm(**asdict(NightNotes(played_on) if gone else load_notes(group, played_on)))
    if form.accepted() and _sure_of_any_join(form, played_on):
        with form.showing_refusals():
            try:
                day = edit_night(group, played_on, form.edit)
            except NotFound:
                form.form_errors.append(
                    _(
                        "This night was moved, or its games were deleted, while this page was open."
                        " Copy what you typed, and look for the night under Nights."
                    )
                )
            else:
                flash(_("Saved.") if day == played_on else _("The night and its games were moved."))
                return redirect(_page_of(day), 303)
    return form.page("history/nights/edit.html", played_on=played_on, back=_page_of(played_on))


def _sure_of_any_join(form: NightForm, played_on: date) -> bool:
    day = form.played_on.data or played_on
    if day == played_on or not is_a_night(current_group(), day):
        return True
    question = _("{date} has a night already. The two would become one.", date=long_date(day))
    return form.sure(question, _("Join the two nights"))


def _page_of(played_on: date) -> str:
    """Notes without games have no page of their own, and are listed under Nights."""
    if games_of_night(current_group(), played_on):
        return url_for("nights.show", played_on=played_on)
    return url_for("nights.index")
