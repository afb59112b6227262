"""The Print tab, and every printout that it offers."""

from datetime import date, timedelta

from flask import Blueprint, Response, make_response, render_template, request
from wtforms import Form, RadioField

from ...history.cache import ledger_of
from ...history.current import regulars
from ...history.highlights import highlights
from ...history.leaderboard import leaderboard
from ...history.league_recaps import honours_recap, night_recap
from ...history.ledger import Ledger
from ...history.nights import load_night
from ...history.period import Period, extent
from ...history.reasons import leaderboard_story
from ...history.records import records
from ...locale import lazy
from ...play.limits import MOST_ROUNDS, clean_date
from ...printing import lengths
from ...store.game import Game
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group
from ..core.forms import choices, whole_number
from ..history.periods import asked_period, board_for_honours, has_honours, tonight
from .fields import NamesField, looks_of, target_field
from .printouts import PAPERS, paper_size, printout, remember_paper

GAMES_OFFERED = 4

blueprint = Blueprint("paper", __name__, url_prefix=GROUP_PREFIX)


class BlankForm(Form):
    """Filled from the address, where anything may be left out."""

    players = RadioField(
        lazy("Players"),
        invalid_choice_message=lazy(
            "A scoresheet is for 4 to 8 players, or 3 if the house rules allow."
        ),
    )
    rounds = whole_number(lazy("Rounds"), 1, MOST_ROUNDS, required=False)
    target = target_field()
    name = NamesField(lazy("Names"))

    def __init__(self) -> None:
        asked = request.args.copy()
        asked.setdefault("players", "4")
        super().__init__(asked)
        sizes = current_group().rules.game_sizes
        self.players.choices = choices({str(size): str(size) for size in sizes})
        # The page hides the seats beyond the number of players, so their names are not meant.
        self.name.process_data(self.name.data[: max(asked.get("players", 0, int), 0) or None])


@blueprint.get("/print")
def index() -> Response:
    return _index(BlankForm())


@blueprint.get("/games/<id:game_id>/scoresheet")
def scoresheet(game_id: str) -> Response:
    game = load_game(current_group(), game_id)
    return printout("paper/scoresheet.html", f"scoresheet-{game.played_on}", game=game)


@blueprint.get("/print/blank")
def blank() -> Response:
    form = BlankForm()
    if not form.validate():
        return _index(form)
    names = form.name.data[: int(form.players.data)]
    return printout(
        "paper/blank.html",
        f"blank-for-{len(names)}",
        names=names,
        badges=looks_of(names),
        rounds=form.rounds.data or (lengths.ROUNDS_TO_A_TARGET if form.target.data else len(names)),
        target=form.target.data,
    )


@blueprint.get("/print/rules")
def rules_card() -> Response:
    return printout("paper/rules_card.html", "rules")


@blueprint.get("/print/night")
def night_report() -> Response:
    night, games = load_night(current_group(), clean_date(request.args.get("date")))
    return printout(
        "paper/night_report.html",
        f"night-{night.played_on}",
        night=night,
        games=games,
        with_scoresheets=lengths.scoresheets_fit(games),
        verdict=night_recap(night).verdict,
        highlights=highlights(games),
    )


@blueprint.get("/print/season")
def season_report() -> Response:
    period = asked_period()
    ledger = ledger_of(current_group())
    board = leaderboard(ledger, period)
    return printout(
        "paper/season_report.html",
        f"season-{period.year}" if period.year else "season",
        board=board,
        extent=board.results and extent(board.results),
        story=leaderboard_story(board),
        records=records(ledger, period),
        nights=period.within(ledger.nights),
    )


@blueprint.get("/print/honours")
def honours() -> Response:
    return printout("paper/honours.html", "honours", recap=honours_recap(board_for_honours()))


def _index(blank_form: BlankForm) -> Response:
    group = current_group()
    ledger = ledger_of(group)
    today = tonight()
    # A night that was dated in the future by mistake must not hide tonight's.
    played = [night for night in ledger.nights if night.played_on <= today + timedelta(days=1)]
    night = played[-1] if played else None
    periods = _periods_with_games(ledger, today)
    games = _games_to_offer(night.played_on) if night else []
    page = render_template(
        "paper/index.html",
        papers=PAPERS,
        paper=paper_size(),
        night=night,
        is_tonight=night and night.played_on >= today,
        games=games,
        plays_to_targets=any(game.target for _number, game in games)
        or any(result.kind and result.kind.target for result in ledger.results.values()),
        current=next((p for p in periods if night and p.within([night])), None),
        finished=next((p for p in periods if has_honours(p)), None),
        regulars=regulars(group),
        blank=blank_form,
    )
    return remember_paper(make_response(page, 422 if blank_form.errors else 200))


def _games_to_offer(played_on: date) -> list[tuple[int, Game]]:
    """The night's latest games with their numbers, the latest first."""
    _, games = load_night(current_group(), played_on)
    return list(enumerate(games, 1))[::-1][:GAMES_OFFERED]


def _periods_with_games(ledger: Ledger, today: date) -> list[Period]:
    """The seasons and then the years in which a game counts, each the latest first."""
    periods = [*map(Period.of_season, ledger.seasons[::-1]), *map(Period.of_year, ledger.years)]
    begun = [period for period in periods if period.start and period.start <= today]
    return [period for period in begun if period.within(ledger.counted.results)]
