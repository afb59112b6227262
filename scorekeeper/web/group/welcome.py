"""The way in: the front page, starting a group, and opening a link."""

from flask import Blueprint, abort, redirect, url_for
from flask.typing import ResponseReturnValue

from ...store.groups import group_with_key
from ..core.access import admit, groups_of_this_browser, link_of, public
from .name_forms import GroupNameForm
from .new_groups import open_to_all, start_group

blueprint = Blueprint("welcome", __name__)


@blueprint.get("/")
@public
def front() -> ResponseReturnValue:
    groups = groups_of_this_browser()
    if len(groups) == 1:
        return redirect(url_for("home.show", group_id=groups[0].id))
    return GroupNameForm().page("group/welcome/front.html", groups=groups, open=open_to_all())


@blueprint.route("/groups", methods=["GET", "POST"])
@public
def groups() -> ResponseReturnValue:
    form = GroupNameForm()
    if form.accepted():
        with form.showing_refusals():
            return join(start_group(form.name.data).score_key)
    return form.page(
        "group/welcome/front.html", groups=groups_of_this_browser(), open=open_to_all()
    )


@blueprint.get("/join/<key>")
@public
def join(key: str) -> ResponseReturnValue:
    group = group_with_key(key)
    link = link_of(group, key) if group else None
    if not group or not link:
        abort(404, "This link is not in use. It may have been replaced: ask for the new one.")
    response = redirect(url_for("home.show", group_id=group.id), 303)
    admit(response, group, link, key)
    return response
