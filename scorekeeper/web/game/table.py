"""The table screen and the board. Both are drawn in the browser, from what this hands them."""

from typing import Any

from flask import Blueprint, redirect, render_template, url_for
from werkzeug import Response

from ...store.game import Game
from ...store.games import load_game
from ..api.game_json import game_json
from ..core.access import GAME_PREFIX, can_score, current_group
from .rounds_forms import RoundForm

blueprint = Blueprint("table", __name__, url_prefix=GAME_PREFIX)


@blueprint.get("")
def show(game_id: str) -> str:
    game = load_game(current_group(), game_id)
    form = RoundForm(game, game.rounds_scored + 1)
    return render_template("game/table/show.html", game=game, page=_for_the_script(game), form=form)


@blueprint.get("/board")
def board(game_id: str) -> str:
    game = load_game(current_group(), game_id)
    return render_template("game/table/board.html", game=game, page=_for_the_script(game))


def _for_the_script(game: Game) -> dict[str, Any]:
    return {
        "game": game_json(game),
        "group": current_group().id,
        "canScore": can_score(),
        "urls": {
            "page": url_for(".show", game_id=game.id),
            "game": url_for("games_api.show", game_id=game.id),
            "round": url_for("games_api.put_round", game_id=game.id, number=0),
            "chart": url_for("games_api.chart", game_id=game.id),
            "next": url_for("games_api.following", game_id=game.id),
            "pdf": url_for("paper.scoresheet", game_id=game.id),
            "length": url_for("setup.length", game_id=game.id),
            "bin": url_for("bin.show"),
            "home": url_for("home.show"),
            "worker": url_for("offline.worker"),
        },
    }


def to_the_table(game: Game) -> Response:
    return redirect(url_for("table.show", game_id=game.id), 303)
