"""The Group page, from which a group looks after itself."""

from flask import Blueprint, render_template

from .access import GROUP_PREFIX

blueprint = Blueprint("group", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/group")
def show() -> str:
    return render_template("group/show.html")
