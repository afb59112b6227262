"""Deleting a group, for good."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from ...locale import _, lazy
from ...play.groups import delete_group
from ..core.access import GROUP_PREFIX, current_group, dismiss, organisers_only
from ..core.forms import PageForm

blueprint = Blueprint("deleting", __name__, url_prefix=GROUP_PREFIX)


class DeleteGroupForm(PageForm):
    name = StringField(lazy("Group name"), render_kw={"autocomplete": "off", "required": True})


@blueprint.route("/group/delete", methods=["GET", "POST"])
@organisers_only
def group() -> ResponseReturnValue:
    form = DeleteGroupForm()
    if form.accepted():
        with form.showing_refusals():
            delete_group(current_group(), form.name.data or "")
            # Not by name: the request's receipt keeps this message after the group is gone.
            flash(_("The group has been deleted."))
            dismiss(current_group())
            return redirect(url_for("welcome.groups"), 303)
    return form.page("group/deleting/group.html")
