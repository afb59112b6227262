"""A group and its games as a phone keeps them, with all that it needs to go on with no server."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date, datetime
from typing import Any

from ...history.current import regulars
from ...play.new_games import night_of
from ...store.evening import aliases_in, evening_revisions
from ...store.game import Game
from ...store.games import load_games
from ...store.groups import Group
from ...store.models import GameRow
from ...store.players import players_of
from ...store.versions import copy_id
from ..core.access import can_score, current_group
from .game_json import game_json


def table_state(
    game_id: str | None = None, *, night: date | None = None, since: int = -1
) -> dict[str, Any]:
    """The group, with that game and those of the evening. `since` leaves out unchanged games."""
    group = current_group()
    revisions = evening_revisions(group, night or night_of(datetime.now()), game_id)
    changed = [id for id, revision in revisions.items() if revision > since]
    return {
        "revision": group.revision,
        "history": history(),
        "can_score": can_score(),
        "group": _group_json(group),
        "game_ids": list(revisions),
        "games": games_json(load_games(group, GameRow.id.in_(changed))) if changed else [],
    }


def games_json(games: Sequence[Game]) -> list[dict[str, Any]]:
    aliases, this_history = aliases_in(games), history()
    return [
        game_json(game)
        | {
            "history": this_history,
            "aliases": {
                seat.player_id: [asdict(alias) for alias in aliases[seat.player_id]]
                for seat in game.seats
                if seat.player_id in aliases
            },
        }
        for game in games
    ]


def history() -> str:
    """Changes when the database is restored, so that a phone can tell its old copies from new."""
    return copy_id() or "original"


def _group_json(group: Group) -> dict[str, Any]:
    rank = {name: index for index, name in enumerate(regulars(group))}
    players = sorted(players_of(group), key=lambda player: rank.get(player.name, len(rank)))
    return {
        "name": group.name,
        "rules": group.rules.to_dict(),
        "rules_chosen": group.chosen_rules is not None,
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "colour": player.colour,
                "initial": player.initial,
                "regular": player.status == "regular",
                "aliases": [asdict(alias) for alias in player.aliases],
            }
            for player in players
        ],
    }
