"""Changing a night's title, place, notes and date."""

from datetime import date

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField, TextAreaField

from ...history.nights import words_by_date
from ...play.limits import LINE_LENGTH, NOTES_LENGTH
from ...play.nights import edit_night, has_games
from ...store.games import NotFound
from ...store.models import NightRow
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..core.forms import EditForm, date_field

blueprint = Blueprint("night_editing", __name__, url_prefix=f"{GROUP_PREFIX}/nights")


class NightForm(EditForm):
    title = StringField("Title", render_kw={"maxlength": LINE_LENGTH})
    place = StringField("Place", render_kw={"maxlength": LINE_LENGTH})
    notes = TextAreaField("Notes", render_kw={"maxlength": NOTES_LENGTH, "rows": 6})
    played_on = date_field()


@blueprint.route("/<date:played_on>/edit", methods=["GET", "POST"])
@scorers_only
def edit(played_on: date) -> ResponseReturnValue:
    group = current_group()
    if request.method != "POST" and not has_games(group, played_on):
        raise NotFound("No game was played on this date. The night may have been moved.")
    stored = words_by_date(group, NightRow.played_on == played_on)
    title, place, notes = stored.get(played_on, ("", "", ""))
    form = NightForm(title=title, place=place, notes=notes, played_on=played_on)
    if form.accepted():
        with form.showing_refusals():
            try:
                day = edit_night(group, played_on, form.edit)
            except NotFound:
                form.form_errors.append(
                    "This night was moved, or its games were deleted, while this page was open."
                    " Copy what you typed, and look for the night under Nights."
                )
            else:
                flash("Saved." if day == played_on else "The night and its games were moved.")
                return redirect(url_for("nights.show", played_on=day), 303)
    return form.page("history/nights/edit.html", played_on=played_on)
