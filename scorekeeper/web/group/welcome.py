"""The way in: the front page, starting a group, and opening or pasting a link."""

import re

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import StringField

from ...play.groups import note_organiser
from ...play.limits import NAME_LENGTH
from ...store.authors import Author
from ...store.groups import group_with_key
from ..core.access import admit, groups_of_this_browser, public
from ..core.forms import PageForm, can_be_seen
from ..core.identity import browser_author, device
from .new_groups import open_to_all, start_group

NOT_IN_USE = (
    "That link is not in use here. It may be incomplete or have been replaced, or its group may"
    " have been deleted. Ask for the link that is under Invite now."
)

blueprint = Blueprint("welcome", __name__)


class NewGroupForm(PageForm):
    name = StringField(
        "Group name", [can_be_seen], render_kw={"maxlength": NAME_LENGTH, "required": True}
    )


@blueprint.get("/")
@public
def front() -> ResponseReturnValue:
    groups = groups_of_this_browser()
    if len(groups) == 1:
        return redirect(url_for("home.show", group_id=groups[0].id))
    return NewGroupForm().page("group/welcome/front.html", groups=groups, open=open_to_all())


@blueprint.route("/groups", methods=["GET", "POST"])
@public
def groups() -> ResponseReturnValue:
    form = NewGroupForm()
    if form.accepted():
        with form.showing_refusals():
            group = start_group(form.name.data, Author(device()))
            flash("You are the organiser. Your own link, to keep safe, is under Group.")
            return join(group.organiser_key)
    return form.page(
        "group/welcome/front.html", groups=groups_of_this_browser(), open=open_to_all()
    )


@blueprint.get("/join/<key>")
@public
def join(key: str) -> ResponseReturnValue:
    return _enter(key) or (render_template("group/welcome/link.html", problem=NOT_IN_USE), 404)


@blueprint.route("/join", methods=["GET", "POST"])
@public
def paste() -> ResponseReturnValue:
    """An app on the Home Screen has cookies of its own, and no address bar."""
    if request.method != "POST":
        return render_template("group/welcome/link.html")
    pasted = request.form.get("link", "").strip()
    found = re.search(r"(?:/join/|^)([0-9a-f]{32})", pasted)
    if found and (entered := _enter(found[1])):
        return entered
    not_a_link = "That is not a group’s link, which has /join/ in it. Copy it from Invite."
    problem = NOT_IN_USE if "/join/" in pasted or found else not_a_link
    return render_template("group/welcome/link.html", problem=problem, pasted=pasted), 422


def _enter(key: str) -> Response | None:
    group = group_with_key(key)
    link = group.link_of(key) if group else None
    if not group or not link:
        return None
    if link == "organiser":
        note_organiser(group, browser_author(group))
    response = redirect(url_for("home.show", group_id=group.id), 303)
    admit(response, group, link, key)
    return response
