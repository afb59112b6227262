"""A club night: tick who came, draw the tables, start them all, and show them on one TV."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import Any

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...history.club import (
    free_numbers,
    games_of_night,
    latest_tables,
    night_in_progress,
    unplayed_draw,
)
from ...history.nights import Night
from ...history.results import result_of
from ...locale import _
from ...play.draw import draw_tables, repeated_pairs, table_counts, take_back_draw
from ...play.new_games import NewGame, add_games
from ...sparts.problems import Refused
from ...sparts.words import distinct_short
from ...store.game import Game, Seat
from ...store.games import NotFound
from ...store.models import now
from ...store.names import sort_key
from ...store.players import players_of
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..history.periods import tonight
from ..paper.printouts import printout
from .board import unchanged
from .club_forms import DrawForm, tables_in, who_came
from .seating_twice import sure_to_seat

blueprint = Blueprint("club", __name__, url_prefix=f"{GROUP_PREFIX}/club")


@blueprint.get("")
def show() -> str:
    return _who_came_page()


@blueprint.route("/draw", methods=["GET", "POST"])
@scorers_only
def draw() -> ResponseReturnValue:
    """The address holds the draw, so that Back finds it again. Starting it is the first write."""
    group, night = current_group(), _night()
    players, games = players_of(group), games_of_night(group, night)
    earlier = [game.names for game in games]
    try:
        if request.method != "POST" and "table-0" not in request.args:
            names, count = who_came(request.args, players)
            return redirect(_address(".draw", draw_tables(names, count, earlier, Random())), 303)
        form = DrawForm(played_on=night, rounds=request.args.get("rounds", type=int))
    except Refused as refusal:
        return _who_came_page(refusal), 422
    names = [name for table in form.tables for name in table]
    if form.accepted() and sure_to_seat(form, names, form.night):
        with form.showing_refusals():
            add_games(group, _new_games(form))
            return redirect(url_for(".show"), 303)
    return form.page(
        "game/club/draw.html",
        names=names,
        print_url=_address(".print_draw", form.tables),
        numbers=free_numbers(games, len(form.tables)),
        players={player.name: player for player in players},
        repeats=repeated_pairs(form.tables, earlier) if earlier else None,
        table_counts=table_counts(len(names)),
    )


@blueprint.get("/draw/print")
def print_draw() -> Response:
    """The draw that the address holds, or else the tables that have been started."""
    night = _night()
    games = games_of_night(current_group(), night)
    if "table-0" in request.args:
        drawn = tables_in(request.args)
        tables = list(zip(free_numbers(games, len(drawn)), drawn, strict=True))
    else:
        tables = [(g.table_number, g.names) for g in latest_tables(games) if g.table_number]
    if not tables:
        raise NotFound(_("No tables have been drawn tonight."))
    return printout("paper/draw.html", f"draw-{night}", night=night, tables=tables)


@blueprint.post("/draw/take-back")
def take_back() -> ResponseReturnValue:
    games = take_back_draw(current_group(), request.form.getlist("game"))
    flash(
        _("The draw was taken back, and its games are in the bin. Change it, and start it again.")
    )
    rounds = next((g.planned_rounds for g in games if g.planned_rounds != len(g.seats)), None)
    return redirect(_address(".draw", [game.names for game in games], rounds), 303)


@blueprint.get("/board")
def board() -> ResponseReturnValue:
    if unchanged():
        return {}
    played_on = _night()
    games = games_of_night(current_group(), played_on)
    night = Night(played_on, tuple(map(result_of, games)))
    everyone = list({name for game in games for name in game.names})
    tables = latest_tables(games)
    letters = 14 if len(tables) <= 2 else 11
    short = dict(zip(everyone, distinct_short(everyone, letters), strict=True))
    return render_template("game/club/board.html", night=night, tables=tables, short=short)


def _address(endpoint: str, tables: Sequence[Sequence[str]], rounds: int | None = None) -> str:
    arguments: dict[str, Any] = {f"table-{index}": table for index, table in enumerate(tables)}
    return url_for(endpoint, **arguments, rounds=rounds)


def _night() -> date:
    return night_in_progress(current_group(), tonight())


def _who_came_page(refusal: Refused | None = None) -> str:
    group, night = current_group(), _night()
    games = games_of_night(group, night)
    tables = latest_tables(games)
    if refusal or "players" in request.args:
        ticked = request.args.getlist("players")
    else:
        ticked = [seat.name for game in tables for seat in game.seats if not seat.away]
    players = [p for p in players_of(group) if p.status == "regular" or p.name in ticked]
    strangers = [name for name in ticked if name not in {player.name for player in players}]
    return render_template(
        "game/club/show.html",
        night=night,
        tables=tables,
        seating=_seating(tables),
        unplayed_draw=unplayed_draw(games),
        players=players,
        ticked=ticked,
        new_names="\n".join([*strangers, request.args.get("new", "")]).strip(),
        refusal=refusal,
    )


def _seating(tables: Sequence[Game]) -> list[tuple[Seat, Game]]:
    """Everyone at a numbered table in play, in order of name, with their game."""
    live = (game for game in tables if game.table_number and not game.finished)
    found = [(seat, game) for game in live for seat in game.seats if not seat.away]
    return sorted(found, key=lambda pair: sort_key(pair[0].name))


def _new_games(form: DrawForm) -> list[NewGame]:
    group, played_on, started_at = current_group(), form.night, now()
    numbers = free_numbers(games_of_night(group, played_on), len(form.tables))
    return [
        NewGame(
            players=table,
            rules=group.rules,
            played_on=played_on,
            started_at=started_at,
            planned_rounds=form.rounds.data,
            table_number=number,
        )
        for number, table in zip(numbers, form.tables, strict=True)
    ]
