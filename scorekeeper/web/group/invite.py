"""Showing a group's links, and replacing them."""

from flask import Blueprint, flash, redirect, render_template, url_for
from werkzeug import Response

from ...play.groups import Link, replace_link
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, admit, current_group
from ..core.keys import key_from_this_browser
from ..core.links import only_this_machine

blueprint = Blueprint("invite", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/invite")
@blueprint.get("/games/<id:game_id>/invite")
def show(game_id: str | None = None) -> str:
    game = load_game(current_group(), game_id) if game_id else None
    return render_template(
        "group/invite/show.html", game=game, only_this_machine=only_this_machine()
    )


@blueprint.post("/invite/<any(score, watch):link>")
def replace(link: Link) -> Response:
    key = replace_link(current_group(), link, key_from_this_browser())
    flash(f"There is a new {link} link. The old one no longer works.")
    response = redirect(url_for(".show"), 303)
    if link == "score":
        admit(response, current_group(), link, key)
    return response
