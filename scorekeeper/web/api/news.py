"""After a save, every phone at the table asks for the same answers. Each is made once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from flask import Response, jsonify

from ...store.game import Game
from ...store.games import load_game
from ..access import current_group

ANSWERS_KEPT = 128

Draw = Callable[[Game], dict[str, Any]]


def news(draw: Draw, game_id: str, revision: int | None) -> Response:
    """`draw` must depend on the game alone. `revision` is None if the game was not found."""
    if revision is None:
        return _drawn(draw, game_id)
    body = _body(draw, current_group().id, game_id, revision)
    return Response(body, mimetype="application/json")


def _drawn(draw: Draw, game_id: str) -> Response:
    return jsonify(draw(load_game(current_group(), game_id)))


@lru_cache(ANSWERS_KEPT)
def _body(draw: Draw, _group_id: str, game_id: str, _revision: int) -> bytes:
    return _drawn(draw, game_id).get_data()
