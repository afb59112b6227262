"""Named seasons: the list of them, their forms, and the honours of a season or a year."""

from dataclasses import asdict

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from ...history.cache import ledger_of
from ...history.honours import champions
from ...history.league_recaps import honours_recap
from ...history.period import Period
from ...locale import _, lazy
from ...play.limits import NAME_LENGTH
from ...play.seasons import MOST_BEST_NIGHTS, add_season, delete_season, edit_season
from ...sparts.words import isolated
from ...store.seasons import Season, season_with_id, seasons_of
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..core.forms import EditForm, PageForm, can_be_seen, date_field, whole_number
from .periods import board_for_honours, tonight

# Seasons are planned ahead, so only a date beyond this is asked about.
DAYS_AHEAD = 2 * 366

blueprint = Blueprint("seasons", __name__, url_prefix=GROUP_PREFIX)


class SeasonForm(EditForm):
    name = StringField(
        lazy("Name"), [can_be_seen], render_kw={"maxlength": NAME_LENGTH, "required": True}
    )
    starts_on = date_field(lazy("First day"), days_ahead=DAYS_AHEAD)
    ends_on = date_field(lazy("Last day"), days_ahead=DAYS_AHEAD)
    best_nights = whole_number(lazy("Nights that count"), 1, MOST_BEST_NIGHTS, required=False)


@blueprint.get("/seasons")
def index() -> str:
    ledger, today = ledger_of(current_group()), tonight()
    seasons = [Period.of_season(season) for season in reversed(ledger.seasons)]
    years = [Period.of_year(year) for year in ledger.years]
    return render_template(
        "history/seasons/index.html",
        seasons=seasons,
        years=years,
        today=today,
        first=champions(ledger, (*seasons, *years)),
    )


@blueprint.route("/seasons/new", methods=["GET", "POST"])
@scorers_only
def create() -> ResponseReturnValue:
    form = SeasonForm(starts_on=tonight())
    if form.accepted():
        with form.showing_refusals():
            return _to_its_standings(add_season(current_group(), **form.data))
    return form.page("history/seasons/edit.html", season=None)


@blueprint.route("/seasons/<id:season_id>/edit", methods=["GET", "POST"])
@scorers_only
def edit(season_id: str) -> ResponseReturnValue:
    season = season_with_id(seasons_of(current_group()), season_id)
    form = SeasonForm(**asdict(season))
    if form.accepted():
        with form.showing_refusals():
            return _to_its_standings(edit_season(current_group(), season.id, form.edit))
    return form.page("history/seasons/edit.html", season=season)


@blueprint.route("/seasons/<id:season_id>/delete", methods=["GET", "POST"])
@scorers_only
def delete(season_id: str) -> ResponseReturnValue:
    season = season_with_id(seasons_of(current_group()), season_id)
    form = PageForm()
    if form.accepted():
        delete_season(current_group(), season.id)
        flash(_("{season} was deleted. Its games are still here.", season=isolated(season.name)))
        return redirect(url_for(".index"), 303)
    return form.page("history/seasons/delete.html", season=season)


@blueprint.get("/honours")
def honours() -> str:
    board = board_for_honours()
    return render_template(
        "history/seasons/honours.html",
        period=board.period,
        recap=honours_recap(board),
        query=board.period.query | {"over": request.args.get("over")},
    )


def _to_its_standings(season: Season) -> ResponseReturnValue:
    flash(_("Saved."))
    return redirect(url_for("players.index", season=season.id), 303)
