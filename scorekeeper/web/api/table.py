"""What the table's phones ask of the server: news of the group and its games, and their entries.

A phone may keep an old copy of the table's page for years, and its entries must still go in. So
kinds of entry and their fields may be added here, but none may be removed or change its meaning.
"""

from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from flask import Blueprint, Response, jsonify, request

from ...play import adjustments, games, lineup, rounds, setup
from ...play.limits import MOST_ROUNDS, clean_date, clean_id, clean_number
from ...play.new_games import NewGame, start_game
from ...play.transaction import Stale
from ...sparts.problems import Problem, Refused
from ...sparts.rules import Rules
from ...store.game import Game
from ...store.games import NotFound, find_game, game_revision, load_game
from ...store.groups import Group
from ...store.players import players_of
from ..core.access import current_group
from ..core.errors import failure
from .body import flag, json_body, optional_number, whole_number
from .table_json import games_json, history, table_state

ANSWERS_KEPT = 128
START_FIELDS = (
    "played_on",
    "started_at",
    "planned_rounds",
    "first_dealer",
    "follows",
    "table_number",
    "sit_out_chosen",
)

blueprint = Blueprint("table_api", __name__, url_prefix="/api/table")


@blueprint.get("")
def group_news() -> dict[str, Any]:
    group, query = current_group(), request.args
    since = query.get("since", -1, type=int)
    if since == group.revision:
        return {"revision": since}
    # After a restore, a game may differ from the phone's copy without having a later revision.
    comparable = since < group.revision and query.get("history") == history()
    return table_state(
        clean_id(query["game"]) if "game" in query else None,
        night=clean_date(query["night"]) if "night" in query else None,
        since=since if comparable else -1,
    )


@blueprint.get("/games/<id:game_id>")
def game_news(game_id: str) -> dict[str, Any] | Response:
    revision = game_revision(current_group(), game_id)
    if revision is not None and revision == request.args.get("since", type=int):
        return {"revision": revision}  # Not a 304, after which waitress closes the connection.
    if revision is None:
        return _with_game(load_game(current_group(), game_id))  # It says why there is no game.
    answer = _changed_game(current_group().id, game_id, revision, history())
    return Response(answer, mimetype="application/json")


@cached(LRUCache(ANSWERS_KEPT), lock=Lock())
def _changed_game(_group_id: str, game_id: str, _revision: int, _history: str) -> bytes:
    """After a save, every phone at the table asks for this. The arguments are the cache's key."""
    return jsonify(_with_game(load_game(current_group(), game_id))).get_data()


@blueprint.post("/games/<id:game_id>/entries")
def enter(game_id: str) -> dict[str, Any]:
    return _with_game(_carry_out(current_group(), game_id, json_body()))


@blueprint.errorhandler(Stale)
def answer_with_the_game(stale: Stale) -> Response:
    return failure(409, [Problem(stale.code, str(stale))], **_with_game(stale.game))


@blueprint.errorhandler(NotFound)
def tell_binned_from_missing(error: NotFound) -> Response:
    game = find_game(current_group(), (request.view_args or {})["game_id"])
    return failure(404, [Problem("binned" if game else "not_found", str(error))])


def _with_game(game: Game) -> dict[str, Any]:
    return {"game": games_json([game])[0]}


def _carry_out(group: Group, game_id: str, entry: dict[str, Any]) -> Game:
    seat = entry.get("seat")
    seating = optional_number(entry, "setup_version")
    match entry.get("kind"):
        case "start":
            return start_game(group, _new_game(group, game_id, entry))
        case "round":
            return rounds.put_round(
                group,
                game_id,
                _round_number(entry),
                entry,
                version=whole_number(entry, "version"),
                setup_version=seating,
                as_called=flag(entry, "as_called"),
            )
        case "take_back":
            version = whole_number(entry, "version")
            return rounds.take_back(group, game_id, _round_number(entry), version=version)
        case "arrive":
            [name] = _names_now(group, [entry.get("player")])
            return lineup.arrive(group, game_id, name, seat, setup_version=seating)
        case "away":
            away = flag(entry, "away")
            return lineup.set_away(group, game_id, seat, away=away, setup_version=seating)
        case "unseat":
            return lineup.undo_arrival(group, game_id, seat, setup_version=seating)
        case "adjust":
            given = {name: entry.get(name) for name in ("id", "seat", "points", "reason")}
            return adjustments.adjust(group, game_id, **given, setup_version=seating)
        case "end":
            return games.end_early(group, game_id, counted=flag(entry, "counted"))
        case "length":
            return games.plan_rounds(group, game_id, entry.get("rounds"))
        case "sit_out":
            return setup.choose_sit_out(group, game_id, entry.get("rule"))
        case "dealer":
            return setup.change_dealer(group, game_id, seat, setup_version=seating)
    raise Refused.because("bad_kind", "This server does not know that kind of entry.")


def _round_number(entry: dict[str, Any]) -> int:
    return clean_number(entry.get("number"), "The round’s number", 1, MOST_ROUNDS)


def _new_game(group: Group, game_id: str, entry: dict[str, Any]) -> NewGame:
    given = {name: entry[name] for name in START_FIELDS if entry.get(name) is not None}
    return NewGame(
        id=game_id,
        players=_names_now(group, entry.get("players")),
        # A rule that is newer than the phone's page has its default, which is how the phone scored.
        rules=Rules().changed(entry.get("rules")),
        **given,
    )


def _names_now(group: Group, people: object) -> list[object]:
    """Someone whom the phone knows by id may have been renamed, and their old name taken."""
    if not isinstance(people, list) or not all(isinstance(person, dict) for person in people):
        raise Refused.because("bad_text", "Each player must be an object with a name.")
    players = players_of(group)
    names = {alias.id: player.name for player in players for alias in player.aliases}
    names |= {player.id: player.name for player in players}
    return [names.get(str(person.get("id")), person.get("name")) for person in people]
