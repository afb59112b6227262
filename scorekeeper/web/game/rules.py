"""How to play, and who takes a trick."""

from flask import Blueprint, abort, render_template, request

from ...sparts import tricks
from ...sparts.deal import TABLE_SIZES
from ...store.game import Game
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group

blueprint = Blueprint("rules", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/rules")
@blueprint.get("/games/<id:game_id>/rules")
def show(game_id: str | None = None) -> str:
    game = _game_at_hand(game_id)
    return render_template("game/rules/show.html", game=game, rules=(game or current_group()).rules)


@blueprint.get("/trick")
@blueprint.get("/games/<id:game_id>/trick")
def trick(game_id: str | None = None) -> str:
    game = _game_at_hand(game_id)
    size = len(game.seats) if game else max(TABLE_SIZES)
    codes = request.args.get("cards", "").split()
    if len(codes) > size or len(set(codes) & set(tricks.DECK)) != len(codes):
        abort(400, f"A trick is up to {size} different cards, such as 2C 3C AH 10C.")
    played = [tricks.DECK[code] for code in codes]
    return render_template(
        "game/rules/trick.html", game=game, size=size, played=played, tricks=tricks
    )


def _game_at_hand(game_id: str | None) -> Game | None:
    return load_game(current_group(), game_id) if game_id else None
