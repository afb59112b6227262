"""The leaderboard, the records, and each player's page."""

from typing import Any

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...history.cache import ledger_of
from ...history.leaderboard import ENOUGH_GAMES, leaderboard
from ...history.ledger import Ledger
from ...history.profile import find_player, former_names, profile
from ...history.reasons import leaderboard_story
from ...history.records import records, records_story
from ...play.players import edit_player, merge_players
from ...store.players import Player
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from .periods import period_or_problem
from .players_forms import MergeForm, PlayerForm

blueprint = Blueprint("players", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/players")
def index() -> tuple[str, int]:
    ledger = ledger_of(current_group())
    period, problem = period_or_problem()
    board = leaderboard(ledger, period)
    story = leaderboard_story(board)
    return _page(
        "history/players/index.html", ledger, problem, period=period, board=board, story=story
    )


@blueprint.get("/records")
def record_books() -> tuple[str, int]:
    ledger = ledger_of(current_group())
    period, problem = period_or_problem()
    found = records(ledger, period)
    story = records_story(found)
    return _page(
        "history/players/records.html", ledger, problem, period=period, records=found, story=story
    )


@blueprint.get("/players/<id:player_id>")
def show(player_id: str) -> tuple[str, int]:
    ledger, player = _find(player_id)
    period, problem = period_or_problem()
    board = leaderboard(ledger, period)
    figures = {"period": period, "board": board, "profile": profile(player, board)}
    return _page("history/players/show.html", ledger, problem, player=player, **figures)


@blueprint.route("/players/<id:player_id>/edit", methods=["GET", "POST"])
@scorers_only
def edit(player_id: str) -> ResponseReturnValue:
    _, player = _find(player_id)
    form = PlayerForm(name=player.name, status=player.status)
    if form.accepted():
        with form.showing_refusals():
            edit_player(current_group(), player.id, name=form.name.data, status=form.status.data)
            flash("Saved.")
            return redirect(url_for(".show", player_id=player.id), 303)
    aliases = former_names(current_group(), player)
    return form.page("history/players/edit.html", player=player, aliases=aliases)


@blueprint.route("/players/<id:player_id>/merge", methods=["GET", "POST"])
@scorers_only
def merge(player_id: str) -> ResponseReturnValue:
    ledger, player = _find(player_id)
    if player.id != player_id:  # Merged already, perhaps by a double tap.
        return redirect(url_for(".show", player_id=player.id), 303)
    form = MergeForm(other for other in ledger.players.values() if other != player)
    if form.accepted():
        with form.showing_refusals():
            merge_players(current_group(), player.id, into=form.into.data)
            flash(f"{player.name} was merged into {ledger.players[form.into.data].name}.")
            return redirect(url_for(".show", player_id=form.into.data), 303)
    return form.page("history/players/merge.html", player=player)


def _find(player_id: str) -> tuple[Ledger, Player]:
    ledger = ledger_of(current_group())
    return ledger, find_player(current_group(), ledger, player_id)


def _page(template: str, ledger: Ledger, problem: str | None, **context: Any) -> tuple[str, int]:
    context |= {"ledger": ledger, "problem": problem, "ENOUGH_GAMES": ENOUGH_GAMES}
    return render_template(template, **context), 422 if problem else 200
