"""The Print tab, and every sheet that it offers."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from ...history.cache import ledger_of
from ...history.current import games_in_progress, latest_finished, regulars
from ...history.highlights import highlights, night_verdict
from ...history.leaderboard import ENOUGH_GAMES, leaderboard
from ...history.nights import load_night
from ...history.reasons import leaderboard_story
from ...history.records import records
from ...play.limits import clean_date
from ...printing.lettering import labelled_game, labelled_standings
from ...sparts.round import Round
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group
from ..history.periods import period_or_problem
from .print_tab_forms import BlankSheetForm
from .printouts import PAPERS, paper_size, printout, remember_paper

GAMES_OFFERED = 3
NIGHTS_OFFERED = 30
# The rules card scores the first seat of this round, under the group's own rules.
EXAMPLE = Round((2, 3, 3, 4), (3, 3, 3, 4), (4, 3, 3, 3), 1, ten_of_hearts=0, jack_of_diamonds=0)

blueprint = Blueprint("paper", __name__, url_prefix=GROUP_PREFIX)
blueprint.after_request(remember_paper)
blueprint.add_app_template_filter(labelled_game)
blueprint.add_app_template_filter(labelled_standings)


@blueprint.get("/print")
def index() -> str:
    return _index(BlankSheetForm())


@blueprint.get("/games/<id:game_id>/scoresheet")
def scoresheet(game_id: str) -> Response:
    game = load_game(current_group(), game_id)
    return printout("paper/scoresheet.html", f"scoresheet-{game.played_on}", game=game)


@blueprint.get("/print/blank")
def blank() -> ResponseReturnValue:
    form = BlankSheetForm()
    if not form.validate():
        return _index(form), 422
    names = form.names
    rounds = form.rounds.data or len(names)
    return printout("paper/blank.html", f"blank-for-{len(names)}", names=names, rounds=rounds)


@blueprint.get("/print/rules")
def rules_card() -> Response:
    return printout("paper/rules_card.html", "rules", example=EXAMPLE)


@blueprint.get("/print/night")
def night_report() -> Response:
    night, games = load_night(current_group(), clean_date(request.args.get("date")))
    return printout(
        "paper/night_report.html",
        f"night-{night.played_on}",
        night=night,
        games=games,
        verdict=night_verdict(night),
        highlights=highlights(games),
    )


@blueprint.get("/print/season")
def season_report() -> ResponseReturnValue:
    period, problem = period_or_problem()
    if problem:
        return _index(BlankSheetForm(), season_problem=problem), 422
    ledger = ledger_of(current_group())
    board = leaderboard(ledger, period)
    return printout(
        "paper/season_report.html",
        f"season-{period.year}" if period.year else "season",
        board=board,
        story=leaderboard_story(board),
        records=records(ledger, period),
        nights=period.within(ledger.nights),
        ENOUGH_GAMES=ENOUGH_GAMES,
    )


def _index(blank_form: BlankSheetForm, season_problem: str | None = None) -> str:
    group = current_group()
    return render_template(
        "paper/index.html",
        papers=PAPERS,
        paper=paper_size(),
        games=games_in_progress(group, GAMES_OFFERED) + latest_finished(group, GAMES_OFFERED),
        regulars=regulars(group),
        nights=ledger_of(group).nights[-NIGHTS_OFFERED:][::-1],
        blank=blank_form,
        season_problem=season_problem,
    )
