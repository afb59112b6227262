"""The page that holds the table screen, the lobby and New game, which are drawn in the browser.

It has two addresses. A group's is kept by phones for use with no server, so it holds no scores and
no key. A game's also carries the game, and a plain form for browsers that cannot run the scripts.
"""

from functools import cache
from typing import Any

from flask import Blueprint, make_response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from ...sparts import rulebook
from ...sparts.round import CARDS
from ...sparts.rules import CHOICES, Rules
from ...store.game import Game
from ...store.games import load_game
from ..api.table_json import table_state
from ..core.access import GROUP_PREFIX, can_score, current_group
from ..core.assets import release
from ..core.headers import POLICY
from .board import unchanged
from .round_form import round_form
from .rules import EXAMPLE_NAMES, EXAMPLE_ROUND

blueprint = Blueprint("table", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/table")
def page() -> Response:
    response = make_response(
        render_template("game/table/page.html", page=page_json(), wording=_wording())
    )
    # Plain HTTP has no service worker, so there only the browser's ordinary cache can keep it.
    response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
    response.headers["Sparts-Release"] = release()
    # static/js/shell/keep.js loads it in a hidden frame.
    response.headers["Content-Security-Policy"] = POLICY.replace(
        "frame-ancestors 'none'", "frame-ancestors 'self'"
    )
    return response


@blueprint.get("/games/<id:game_id>")
def show(game_id: str) -> ResponseReturnValue:
    game = load_game(current_group(), game_id)
    if game.final_totals:  # With no rounds, there is nothing for the table screen to show.
        return redirect(url_for("review.show", game_id=game.id))
    page = page_json() | {"state": table_state(game.id)}
    return render_template(
        "game/table/show.html", page=page, wording=_wording(), **_plain_form(game)
    )


@blueprint.get("/games/<id:game_id>/plain")
def plain(game_id: str) -> ResponseReturnValue:
    if unchanged():
        return {}
    game = load_game(current_group(), game_id)
    if game.final_totals:
        return to_the_table(game)
    return render_template("game/table/plain.html", **_plain_form(game))


def _plain_form(game: Game) -> dict[str, Any]:
    return {"game": game, "form": round_form(game, game.rounds_scored + 1)}


@blueprint.app_template_global()
def page_json() -> dict[str, Any]:
    """What static/js/shell/types.js calls a Page."""
    return {
        "group": current_group().id,
        "canScore": can_score(),
        "release": release(),
        "urls": {
            "root": url_for("welcome.front"),
            "api": f"{url_for('welcome.front')}api/",
            "home": url_for("home.show"),
            "table": url_for("table.page"),
            "files": url_for("offline.files"),
            "worker": url_for("offline.worker"),
        },
    }


@cache
def _wording() -> dict[str, Any]:
    """What static/js/shell/types.js calls Wording: the words for whichever rules a game has."""

    def rules(**changes: str) -> Rules:
        return Rules().changed(changes)

    kitty = {value: rulebook.kitty_rule(rules(kitty=value)) for value in CHOICES["kitty"]}
    sit_out = {value: rulebook.sit_out_rule(rules(sit_out=value)) for value in CHOICES["sit_out"]}
    cells = {card: getattr(EXAMPLE_ROUND, card) for card in CARDS} | {
        f"{field}.{seat}": count
        for field in ("bids", "tricks", "hearts")
        for seat, count in enumerate(getattr(EXAMPLE_ROUND, field))
    }
    return {
        "defaults": Rules().to_dict(),
        "labels": list(rulebook.LABELS.items()),
        "choices": rulebook.CHOICE_LABELS,
        "sentences": kitty | sit_out,
        "example": {"names": EXAMPLE_NAMES, "cells": cells},
    }


def to_the_table(game: Game) -> Response:
    return redirect(url_for("table.show", game_id=game.id), 303)
