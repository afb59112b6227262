"""What phones ask of the server: news of the group and its games, and taking in their entries.

Any answer but "nothing new" is what static/js/sync/types.js calls News.
"""

from dataclasses import asdict
from datetime import date, datetime
from typing import Any

from flask import Blueprint, request

from ...play.journal.entries import is_entry_id
from ...play.journal.receiving import receive
from ...play.limits import clean_date, clean_id, clean_number
from ...play.new_games import night_of
from ...play.shapes import a_list
from ...store.evening import evening_revisions, revisions_of
from ...store.journal import entries_with_ids, open_entries
from ..core.access import accepts_bytes, can_score, current_group
from .body import json_body
from .phone_json import game_json, group_json, questions_json

MOST_ENTRIES = 300
BATCH_BYTES = 1024 * 1024

blueprint = Blueprint("phone_api", __name__, url_prefix="/api/phone")


@blueprint.get("")
def group_news() -> dict[str, Any]:
    revision, query = current_group().revision, request.args
    since = query.get("since", -1, type=int)
    if since == revision:
        return {"revision": since}  # Not a 304, after which waitress closes the connection.
    news = evening_news(
        clean_id(query["game"]) if "game" in query else None,
        night=clean_date(query["night"]) if "night" in query else None,
        since=since if since < revision else -1,  # A restore can wind revisions back.
    )
    return news | {"lost": _is_lost(query.get("last"))}


@blueprint.get("/games/<id:game_id>")
def game_news(game_id: str) -> dict[str, Any]:
    revisions = revisions_of(current_group(), [game_id])
    if game_id in revisions and revisions[game_id] == request.args.get("since", type=int):
        return {"revision": revisions[game_id]}
    return _news(revisions) | {"lost": _is_lost(request.args.get("last"))}


@blueprint.post("/entries")
@accepts_bytes(BATCH_BYTES)
def take_entries() -> dict[str, Any]:
    group, body = current_group(), json_body()
    entries = a_list(body.get("entries"), "entries")
    clean_number(len(entries), "The number of entries", 0, MOST_ENTRIES)
    # After a restore the phone must send all that it has from the start, so that it is in order.
    lost = _is_lost(body.get("last"))
    outcomes = {} if lost else receive(group, entries)
    return _news(revisions_of(group, {outcome.game for outcome in outcomes.values()})) | {
        "lost": lost,
        "outcomes": {id: asdict(outcome) for id, outcome in outcomes.items()},
    }


def evening_news(
    game_id: str | None, *, night: date | None = None, since: int = -1
) -> dict[str, Any]:
    """The group, with that game and those of the evening. `since` leaves out unchanged games."""
    group = current_group()
    wanted = {id for entry in open_entries(group) for id in entry.games} | {game_id or ""}
    revisions = evening_revisions(group, night or night_of(datetime.now()))
    revisions |= revisions_of(group, wanted)
    return _news({id: revision for id, revision in revisions.items() if revision > since}) | {
        "revision": group.revision,
        "revisions": revisions,
        "group": group_json(group),
        "canScore": can_score(),
    }


def _news(revisions: dict[str, int]) -> dict[str, Any]:
    group = current_group()
    games = (game_json(group, id, revision) for id, revision in revisions.items())
    return {"games": [game for game in games if game], "questions": questions_json(group)}


def _is_lost(last: object) -> bool:
    """Whether the server lacks an entry that it once acknowledged, as it does after a restore."""
    return is_entry_id(last) and not entries_with_ids(current_group(), [last])
