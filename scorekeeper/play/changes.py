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
    record_change(group, kind, None, {"played_on": game.played_on, "names": game.names}, game.id)


def _as_json(facts: Facts | None) -> Any:
    return json.loads(json.dumps(facts, default=date.isoformat))
