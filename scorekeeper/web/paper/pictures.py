"""Colour pictures of a game, a night and a season, for a group chat. None holds a link."""

from datetime import date

from flask import Blueprint, Response

from ...history.cache import ledger_of
from ...history.game_recap import game_recap
from ...history.leaderboard import leaderboard
from ...history.league_recaps import honours_recap, night_recap, standings_recap
from ...history.nights import load_night
from ...locale import _
from ...store.games import NotFound, load_game
from ..core.access import GROUP_PREFIX, current_group
from ..history.periods import asked_period, board_for_honours
from .printouts import picture

blueprint = Blueprint("pictures", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/games/<id:game_id>/result.png")
def game(game_id: str) -> Response:
    game = load_game(current_group(), game_id)
    return picture(game_recap(game, ledger_of(current_group())), f"result-{game.played_on}")


@blueprint.get("/nights/<date:played_on>/picture.png")
def night(played_on: date) -> Response:
    night, _games = load_night(current_group(), played_on)
    return picture(night_recap(night), f"night-{played_on}")


@blueprint.get("/honours.png")
def honours() -> Response:
    return picture(honours_recap(board_for_honours()), "honours")


@blueprint.get("/standings.png")
def standings() -> Response:
    board = leaderboard(ledger_of(current_group()), asked_period())
    if not board.by_league_points:
        raise NotFound(_("A picture needs a season, a year or other dates in which a game counts."))
    return picture(standings_recap(board), "standings")
