"""Who the organiser is, the organiser's link, and becoming the first one."""

from contextlib import suppress

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from ...locale import _
from ...play.authors import current_author
from ...play.groups import become_organiser, note_organiser
from ...store.games import NotFound
from ...store.players import players_by_any_id
from ..core.access import (
    GROUP_PREFIX,
    READING,
    NotAnOrganiser,
    admit,
    can_organise,
    current_group,
)
from ..core.forms import PageForm
from ..core.keys import key_from_this_browser

blueprint = Blueprint("organiser", __name__, url_prefix=GROUP_PREFIX)


@blueprint.route("/organiser", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    form = PageForm()
    if form.accepted():
        with form.showing_refusals():
            key = key_from_this_browser()
            become_organiser(current_group(), key)
            flash(_("You are the organiser. Keep this link somewhere safe."))
            admit(current_group(), "organiser", key)
            return redirect(url_for(".show"), 303)
    return form.page("group/organiser/show.html")


@blueprint.app_errorhandler(NotAnOrganiser)
def _say_whom_to_ask(_error: NotAnOrganiser) -> ResponseReturnValue:
    return render_template("group/organiser/show.html", form=PageForm(), refused=True), 403


@blueprint.app_template_global()
def organiser_names() -> list[str]:
    """Those who have said who they are."""
    group = current_group()
    players = players_by_any_id(group)
    return sorted({players[id].name for id in group.organisers.values() if id in players})


@blueprint.after_app_request
def _learn_the_organiser_s_name(response: Response) -> Response:
    """Both a link and "Who are you?" lead home. An answer given offline comes with a save."""
    occasion = request.endpoint == "home.show" or request.method not in READING
    if occasion and can_organise() and response.status_code < 400:
        with suppress(NotFound):  # The request deleted the group.
            note_organiser(current_group(), current_author())
    return response
