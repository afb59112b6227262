"""Showing a group's links, and replacing them."""

from flask import Blueprint, flash, redirect, render_template, url_for
from werkzeug import Response

from ...locale import lazy
from ...play.groups import replace_link
from ...store.games import load_game
from ...store.groups import Link
from ..core.access import GROUP_PREFIX, admit, current_group, organisers_only
from ..core.keys import key_from_this_browser
from ..core.links import only_this_machine

REPLACED = {
    "watch": lazy("There is a new watch link. The old one no longer works."),
    "score": lazy("There are new score and watch links. The old ones no longer work."),
    "organiser": lazy("All three links are new. The old ones no longer work."),
}

blueprint = Blueprint("invite", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/invite")
@blueprint.get("/games/<id:game_id>/invite")
def show(game_id: str | None = None) -> str:
    game = load_game(current_group(), game_id) if game_id else None
    return render_template(
        "group/invite/show.html", game=game, only_this_machine=only_this_machine()
    )


@blueprint.post("/invite/<any(organiser, score, watch):link>")
@organisers_only
def replace(link: Link) -> Response:
    group = current_group()
    if link == "organiser":
        admit(group, link, replace_link(group, link, key_from_this_browser()))
    else:
        replace_link(group, link)
    flash(str(REPLACED[link]))
    return redirect(url_for("organiser.show" if link == "organiser" else ".show"), 303)
