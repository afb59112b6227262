"""The question "Who are you?"."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...locale import _
from ...sparts.words import isolated
from ...store.games import NEWEST_FIRST, NOT_BINNED, load_games
from ...store.players import Player, find_player, players_of
from ..core.access import GROUP_PREFIX, current_group, watchers_too
from ..core.identity import NOBODY, has_answered, remember_answer

# More names than this would push the games off the home page.
NAMES_ON_THE_HOME_PAGE = 8

blueprint = Blueprint("who", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/who")
def show(problem: str = "") -> str:
    players = players_of(current_group())
    return render_template("group/who/show.html", players=players, problem=problem)


@blueprint.post("/who")
@watchers_too
def answer() -> ResponseReturnValue:
    group, said = current_group(), request.form.get("player", "")
    player = find_player(group, said)
    if player is None and said != NOBODY:
        return show(_("That player is no longer in the group. Choose again.")), 422
    if player:
        flash(_("Hello, {name}. You can change this under Group.", name=isolated(player.name)))
    remember_answer(group, player.id if player else None)
    return redirect(url_for("home.show"), 303)


@blueprint.app_template_global()
def names_to_offer() -> tuple[list[Player], bool]:
    """Whom this browser most likely belongs to, and whether the group has other players too.

    Nobody is offered once the browser has answered.
    """
    group = current_group()
    if has_answered(group):
        return [], False
    players = players_of(group)
    latest = load_games(group, NOT_BINNED, order=NEWEST_FIRST, limit=NAMES_ON_THE_HOME_PAGE)
    by_recency = [seat.player_id for game in latest for seat in game.seats]
    by_recency += [player.id for player in players if player.status == "regular"]
    likely = list(dict.fromkeys(by_recency))[:NAMES_ON_THE_HOME_PAGE]
    return [player for player in players if player.id in likely], len(players) > len(likely)
