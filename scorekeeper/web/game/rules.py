"""How to play, and who takes a trick."""

from flask import Blueprint, abort, render_template, request

from ...locale import _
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
    rules = game.rules if game and game.final_totals is None else current_group().rules
    return render_template("game/rules/show.html", game=game, rules=rules, players=_dealt_in(game))


@blueprint.get("/trick")
@blueprint.get("/games/<id:game_id>/trick")
def trick(game_id: str | None = None) -> str:
    game = _game_at_hand(game_id)
    size = _dealt_in(game) or max(TABLE_SIZES)
    codes = request.args.get("cards", "").split()
    if len(codes) > size or len(set(codes) & set(tricks.DECK)) != len(codes):
        abort(
            400,
            _(
                "A trick is up to {count} different cards, such as {codes}.",
                count=size,
                codes="2C 3C AH 10C",
            ),
        )
    played = [tricks.DECK[code] for code in codes]
    return render_template("game/rules/trick.html", game=game, size=size, played=played)


def _game_at_hand(game_id: str | None) -> Game | None:
    return load_game(current_group(), game_id) if game_id else None


def _dealt_in(game: Game | None) -> int | None:
    """How many play the game's present round, or played its last."""
    if not game:
        return None
    return len(game.rounds[-1].calls.dealt_in) if game.finished and game.rounds else game.table_size
