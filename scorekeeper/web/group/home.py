"""A group's home page."""

from flask import Blueprint, Response, make_response, render_template

from ...history.current import games_in_progress, latest_finished
from ..core.access import GROUP_PREFIX, current_group, renew

blueprint = Blueprint("home", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/")
def show() -> Response:
    group = current_group()
    playing, finished = games_in_progress(group, 20), latest_finished(group, 3)
    response = make_response(
        render_template("group/home/show.html", playing=playing, finished=finished)
    )
    renew(response)
    return response
