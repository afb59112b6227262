"""The timeline, and each night's page."""

from datetime import date
from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...history.cache import ledger_of
from ...history.highlights import highlights, night_verdict
from ...history.nights import load_night
from ...history.profile import find_player
from ...history.timeline import find_nights, neighbours, timeline_story
from ...play.nights import edit_night
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from .nights_forms import NightForm
from .periods import period_or_problem

NIGHTS_A_PAGE = 20

blueprint = Blueprint("nights", __name__, url_prefix=f"{GROUP_PREFIX}/nights")


@blueprint.get("")
def index() -> tuple[str, int]:
    group, asked = current_group(), request.args
    ledger = ledger_of(group)
    period, problem = period_or_problem()
    player = find_player(group, ledger, asked["player"]) if asked.get("player") else None
    nights = find_nights(ledger, period, player, asked.get("q", ""))
    page = asked.get("page", type=int) if "page" in asked else 1
    if page is None or page < 1:
        abort(400, "The page must be a whole number, from 1.")
    pages = max(ceil(len(nights) / NIGHTS_A_PAGE), 1)
    page = min(page, pages)  # An old link still works after nights have gone.
    html = render_template(
        "history/nights/index.html",
        ledger=ledger,
        period=period,
        problem=problem,
        player=player,
        nights=nights,
        story=timeline_story(nights, player),
        shown=nights[(page - 1) * NIGHTS_A_PAGE : page * NIGHTS_A_PAGE],
        page=page,
        pages=pages,
    )
    return html, 422 if problem else 200


@blueprint.get("/<date:played_on>")
def show(played_on: date) -> str:
    night, games = load_night(current_group(), played_on)
    return render_template(
        "history/nights/show.html",
        night=night,
        games=games,
        verdict=night_verdict(night),
        highlights=highlights(games),
        neighbours=neighbours(ledger_of(current_group()), played_on),
    )


@blueprint.route("/<date:played_on>/edit", methods=["GET", "POST"])
@scorers_only
def edit(played_on: date) -> ResponseReturnValue:
    night, _ = load_night(current_group(), played_on)
    form = NightForm(
        title=night.title, place=night.place, notes=night.notes, played_on=played_on.isoformat()
    )
    if form.accepted():
        with form.showing_refusals():
            day = edit_night(current_group(), played_on, form.words, move_to=form.played_on.data)
            flash("Saved." if day == played_on else "The night and its games were moved.")
            return redirect(url_for(".show", played_on=day), 303)
    return form.page("history/nights/edit.html", night=night)
