"""Adds to a group's list of changes. store/changes.py says what each kind holds."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any

from sqlalchemy import insert

from ..store.changes import GameKind, Kind
from ..store.game import Game
from ..store.groups import Group
from ..store.models import ChangeRow, db, now
from .authors import current_author

Facts = Mapping[str, Any]

_LENGTH = ("planned_rounds", "target", "ended_early")


def record_change(
    group: Group, kind: Kind, before: Facts | None, after: Facts | None, subject: object = ""
) -> None:
    """Call it while `writing`. A save that changed nothing is left out."""
    if before != after:
        row = {
            "group_pk": group.pk,
            "at": now(),
            "author": current_author(),
            "kind": kind,
            "subject": str(subject),
            "before": _as_json(before),
            "after": _as_json(after),
        }
        db.session.connection().execute(insert(ChangeRow), row)


def record_game_change(group: Group, kind: GameKind, game: Game) -> None:
    record_change(group, kind, None, _game_facts(game), game.id)


def record_length(group: Group, before: Game, after: Game) -> None:
    """If the game was made longer or shorter, ended early or resumed."""
    old, new = (
        _game_facts(after) | {name: getattr(game, name) for name in _LENGTH}
        for game in (before, after)
    )
    record_change(group, "game_length", old, new, after.id)


def _game_facts(game: Game) -> dict[str, Any]:
    return {"played_on": game.played_on, "names": game.names}


def _as_json(facts: Facts | None) -> Any:
    return json.loads(json.dumps(facts, default=date.isoformat))
