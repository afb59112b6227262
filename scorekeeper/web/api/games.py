"""Games, their players and their rounds."""

from functools import partial
from typing import Any

from flask import Blueprint, abort, request, url_for

from ...play import lineup, rounds
from ...play.games import bin_game, edit_game
from ...play.new_games import NewGame, start_game
from ...play.roster import Roster
from ...play.shapes import a_flag
from ...sparts.problems import Refused
from ...store.evening import revisions_of
from ...store.game import Game
from ...store.games import NEWEST_FIRST, NOT_BINNED, load_game, load_games
from ..core.access import current_group
from .body import json_body, optional_number, whole_number
from .game_json import game_json, summary_json

GAMES_A_PAGE = 50
LAST_PAGE = 1_000_000
NEW_GAME_FIELDS = (
    "id",
    "players",
    "planned_rounds",
    "target",
    "first_dealer",
    "played_on",
    "final_totals",
    "follows",
)

blueprint = Blueprint("games_api", __name__, url_prefix="/api/games")


@blueprint.post("")
def create() -> tuple[dict[str, Any], int]:
    body, group = json_body(), current_group()
    if not isinstance(body.get("players"), list):
        raise Refused.because("table_size", "players must be a list of names.")
    given = {name: body[name] for name in NEW_GAME_FIELDS if body.get(name) is not None}
    rules = group.rules if body.get("rules") is None else group.rules.changed(body["rules"])
    new = NewGame(rules=rules, sit_out_chosen="sit_out" in (body.get("rules") or {}), **given)
    return game_json(start_game(group, new)), 201


@blueprint.get("")
def index() -> dict[str, Any]:
    page = request.args.get("page", type=int) if "page" in request.args else 1
    if page is None or not 1 <= page <= LAST_PAGE:
        abort(400, f"page must be a whole number from 1 to {LAST_PAGE}.")
    found = load_games(
        current_group(),
        NOT_BINNED,
        order=NEWEST_FIRST,
        limit=GAMES_A_PAGE + 1,
        offset=(page - 1) * GAMES_A_PAGE,
    )
    return {
        "games": [summary_json(game) for game in found[:GAMES_A_PAGE]],
        "next": url_for(".index", page=page + 1) if len(found) > GAMES_A_PAGE else None,
    }


@blueprint.get("/<id:game_id>")
def show(game_id: str) -> dict[str, Any]:
    revision = revisions_of(current_group(), [game_id]).get(game_id)
    if revision is not None and revision == request.args.get("since", type=int):
        return {"revision": revision}  # Not a 304, after which waitress closes the connection.
    return game_json(load_game(current_group(), game_id))


@blueprint.delete("/<id:game_id>")
def delete(game_id: str) -> dict[str, Any]:
    bin_game(current_group(), game_id)
    return {"id": game_id, "status": "binned"}


@blueprint.post("/<id:game_id>/players")
def arrive(game_id: str) -> dict[str, Any]:
    body, group = json_body(), current_group()
    seen = optional_number(body, "setup_version")

    def with_arrival(game: Game) -> Game:
        player = Roster(group).find_or_add(body.get("name"))
        return lineup.arrive(game, player, body.get("seat"), setup_version=seen)

    return game_json(edit_game(group, game_id, with_arrival))


@blueprint.put("/<id:game_id>/rounds/<int:number>")
def put_round(game_id: str, number: int) -> dict[str, Any]:
    body = json_body()
    put = partial(
        rounds.put_round,
        number=number,
        calls=body,
        version=whole_number(body, "version"),
        setup_version=optional_number(body, "setup_version"),
        as_called=a_flag(body.get("as_called"), "as_called"),
    )
    return game_json(edit_game(current_group(), game_id, put))


@blueprint.delete("/<id:game_id>/rounds/<int:number>")
def take_back(game_id: str, number: int) -> dict[str, Any]:
    wipe = partial(rounds.take_back, number=number, version=whole_number(json_body(), "version"))
    return game_json(edit_game(current_group(), game_id, wipe))
