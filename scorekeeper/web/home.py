"""A group's home page."""

from flask import Blueprint, render_template

from ..history.tables import games_in_progress, latest_finished
from .access import GROUP_PREFIX, current_group

blueprint = Blueprint("home", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/")
def show() -> str:
    group = current_group()
    return render_template(
        "home/show.html", playing=games_in_progress(group, 20), finished=latest_finished(group, 3)
    )
