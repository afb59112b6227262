"""After a save, every phone at the table asks for the same answers. Each is made once."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import Any

from flask import Response, jsonify

from ...store.game import Game
from ...store.games import load_game
from ..access import current_group

ANSWERS_KEPT = 128

Draw = Callable[[Game], dict[str, Any]]
"""Must depend on the game alone."""

_bodies: OrderedDict[tuple[Draw, str, str, int | None], bytes] = OrderedDict()
_lock = Lock()


def news(draw: Draw, game_id: str, revision: int | None) -> Response:
    """`revision` is None if the game was not found."""
    if body := _bodies.get((draw, current_group().id, game_id, revision)):
        return Response(body, mimetype="application/json")
    return announce(draw, load_game(current_group(), game_id))


def announce(draw: Draw, game: Game) -> Response:
    """Answers, and keeps the answer for the phones that will ask."""
    response = jsonify(draw(game))
    with _lock:
        _bodies[draw, current_group().id, game.id, game.revision] = response.get_data()
        if len(_bodies) > ANSWERS_KEPT:
            _bodies.popitem(last=False)
    return response
