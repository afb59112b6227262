"""The way in: the front page, starting a group, and opening or pasting a link."""

import re

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from ...locale import _, lazy
from ...play.limits import NAME_LENGTH
from ...store.authors import Author
from ...store.groups import group_with_key
from ..core.access import admit, groups_of_this_browser, public
from ..core.forms import PageForm, can_be_seen
from ..core.identity import device
from .new_groups import start_group

NOT_IN_USE = lazy(
    "That link is not in use here. It may be incomplete or have been replaced, or its group may"
    " have been deleted. Ask for the link that is under Invite now."
)

blueprint = Blueprint("welcome", __name__)


class NewGroupForm(PageForm):
    name = StringField(
        lazy("Group name"), [can_be_seen], render_kw={"maxlength": NAME_LENGTH, "required": True}
    )


@blueprint.get("/")
@public
def front() -> ResponseReturnValue:
    known = groups_of_this_browser()
    return redirect(url_for("home.show", group_id=known[0].id)) if len(known) == 1 else groups()


@blueprint.route("/groups", methods=["GET", "POST"])
@public
def groups() -> ResponseReturnValue:
    form = NewGroupForm()
    if form.accepted():
        with form.showing_refusals():
            group = start_group(form.name.data, Author(device()))
            flash(_("You are the organiser. Your own link, to keep safe, is under Group."))
            return join(group.organiser_key)
    return form.page("group/welcome/front.html", groups=groups_of_this_browser())


@blueprint.get("/join/<key>")
@public
def join(key: str) -> ResponseReturnValue:
    if (group := group_with_key(key)) and (link := group.link_of(key)):
        admit(group, link, key)
        return redirect(url_for("home.show", group_id=group.id), 303)
    return render_template("group/welcome/link.html", problem=NOT_IN_USE), 404


@blueprint.route("/join", methods=["GET", "POST"])
@public
def paste() -> ResponseReturnValue:
    """An app on the Home Screen has cookies of its own, and no address bar."""
    if request.method != "POST":
        return render_template("group/welcome/link.html")
    if found := re.search(r"/join/(\w+)|^\s*([0-9a-f]{32})", request.form.get("link", "")):
        return join(found[1] or found[2])
    problem = _("That is not a group’s link, which has /join/ in it. Copy it from Invite.")
    return render_template("group/welcome/link.html", problem=problem), 422
