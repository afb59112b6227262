"""Colour pictures of a game, a night and a season, for a group chat. None holds a link."""

from datetime import date

from flask import Blueprint, Response

from ...history.cache import ledger_of
from ...history.highlights import night_verdict
from ...history.leaderboard import leaderboard
from ...history.nights import load_night
from ...history.recap import recap
from ...history.sharing import who_leads
from ...locale import _
from ...store.games import NotFound, load_game
from ..core.access import GROUP_PREFIX, current_group
from ..history.periods import asked_honours, asked_period
from .printouts import picture

blueprint = Blueprint("pictures", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/games/<id:game_id>/result.png")
def game(game_id: str) -> Response:
    game = load_game(current_group(), game_id)
    return picture(
        "paper/pictures/game.html",
        f"result-{game.played_on}",
        game=game,
        recap=recap(game, ledger_of(current_group())),
    )


@blueprint.get("/nights/<date:played_on>/picture.png")
def night(played_on: date) -> Response:
    night, _games = load_night(current_group(), played_on)
    return picture(
        "paper/pictures/night.html", f"night-{played_on}", night=night, verdict=night_verdict(night)
    )


@blueprint.get("/honours.png")
def honours() -> Response:
    return picture("paper/pictures/honours.html", "honours", honours=asked_honours())


@blueprint.get("/standings.png")
def standings() -> Response:
    board = leaderboard(ledger_of(current_group()), asked_period())
    if board.period.all_time or not board.standings:
        raise NotFound(_("A picture needs a season, a year or other dates in which a game counts."))
    return picture(
        "paper/pictures/standings.html", "standings", board=board, headline=who_leads(board)
    )
