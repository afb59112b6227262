"""Sitting down to a game: a new table, a rematch, or a fresh start with a changed table."""

from typing import Any

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...history.current import regulars
from ...play import new_games, rematches
from ...play.limits import clean_date
from ...sparts.deal import GAME_SIZES
from ...store.game import Game
from ...store.games import load_game
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from .new_game_form import SEATS, ChangedTableForm, NewGameForm, RematchForm
from .player_names import at_other_tables, sure_to_seat
from .setup import game_with_rounds
from .table import to_the_table

blueprint = Blueprint("new_game", __name__, url_prefix=f"{GROUP_PREFIX}/games")
blueprint.add_app_template_global(RematchForm, "rematch_form")


@blueprint.route("/new", methods=["GET", "POST"])
@scorers_only
def create() -> ResponseReturnValue:
    group = current_group()
    form = NewGameForm(**_asked_for(), **group.rules.to_dict(), keep_rules=not group.chosen_rules)
    busy = _check(form, besides=None)
    if _ready(form):
        with form.showing_refusals():
            keep = form.keep_rules.data
            if tables := form.two_tables():
                return _to_both_tables(new_games.split_table(group, tables, remember_rules=keep))
            new = new_games.following_the_latest(group, form.new_game())
            return to_the_table(new_games.start_game(group, new, remember_rules=keep))
    return form.page("game/new_game/create.html", regulars=regulars(group), busy=busy)


@blueprint.post("/<id:game_id>/rematch")
def rematch(game_id: str) -> ResponseReturnValue:
    group = current_group()
    game, day = load_game(group, game_id), clean_date(RematchForm().played_on.data)
    names = [seat.name for seat in game.seats if not seat.away]
    elsewhere = at_other_tables(names, day, besides=game_id).values()
    if len(names) in GAME_SIZES and all(other.follows == game_id for other in elsewhere):
        return to_the_table(rematches.rematch(group, game_id, played_on=day))
    flash("Not everyone is free for a rematch. Check who is playing.")
    return redirect(url_for(".create", players=names, follows=game_id), 303)


@blueprint.route("/<id:game_id>/change-table", methods=["GET", "POST"])
@scorers_only
def change_table(game_id: str) -> ResponseReturnValue:
    group = current_group()
    game = game_with_rounds(game_id)
    form = ChangedTableForm(
        players=[seat.name for seat in game.seats if not seat.away],
        dealer=rematches.rematch_dealer(game),
        played_on=game.played_on,
        **game.rules.to_dict(),
    )
    busy = _check(form, besides=game_id)
    if _ready(form):
        with form.showing_refusals():
            tables = form.two_tables() or [form.new_game()]
            started = new_games.change_table(group, game_id, tables, counted=form.counts)
            return to_the_table(started[0]) if len(started) == 1 else _to_both_tables(started)
    return form.page("game/new_game/create.html", regulars=regulars(group), game=game, busy=busy)


def _asked_for() -> dict[str, Any]:
    """The table that a link has chosen already, such as the one from New game's own screen."""
    players = request.args.getlist("players")[:SEATS]
    asked = {"players": players, "follows": request.args.get("follows")}
    length: dict[str, Any] = {}
    if rounds := request.args.get("rounds", type=int):
        turns = {turns * len(players): turns for turns in (1, 2, 3)}.get(rounds, 0)
        length = {"turns": turns, "rounds": "" if turns else str(rounds)}
    return asked | length | {"dealer": request.args.get("dealer", 0, type=int)}


def _check(form: NewGameForm, *, besides: str | None) -> list[Game]:
    """Validate a posted form, and ask about anyone who is in a live game. Gives those games."""
    if request.method != "POST" or not form.validate() or not form.played_on.data:
        return []
    busy = at_other_tables(form.names, form.played_on.data, besides)
    sure_to_seat(form, busy)
    return list({game.id: game for game in busy.values()}.values())


def _ready(form: NewGameForm) -> bool:
    return form.accepted() and not form.must_choose_tables


def _to_both_tables(games: list[Game]) -> ResponseReturnValue:
    flash(f"{len(games)} tables are started. Each opens its own game below.")
    return redirect(url_for("home.show"), 303)
