"""Deleted games, which wait in the bin until they are restored."""

from flask import Blueprint, flash, redirect, render_template, url_for
from sqlalchemy import select
from werkzeug import Response

from ...locale import _
from ...play.games import bin_game, restore_game
from ...store.games import NOT_BINNED, load_games
from ...store.models import GameRow, db
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..history.paging import asked_page

GAMES_A_PAGE = 20

blueprint = Blueprint("bin", __name__, url_prefix=f"{GROUP_PREFIX}/bin")


@blueprint.get("")
@scorers_only
def show() -> str:
    group = current_group()
    order = (GameRow.binned_at.desc(), GameRow.pk.desc())
    binned = select(GameRow.pk).where(GameRow.group_pk == group.pk, ~NOT_BINNED).order_by(*order)
    page = asked_page(db.session.scalars(binned).all(), GAMES_A_PAGE)
    games = load_games(group, GameRow.pk.in_(page.items), order=order)
    return render_template("group/bin/show.html", games=games, page=page)


@blueprint.post("/<id:game_id>")
def add(game_id: str) -> Response:
    bin_game(current_group(), game_id)
    flash(_("The game is in the bin."))
    return redirect(url_for(".show"), 303)


@blueprint.post("/<id:game_id>/restore")
def restore(game_id: str) -> Response:
    restore_game(current_group(), game_id)
    return redirect(url_for("table.show", game_id=game_id), 303)
