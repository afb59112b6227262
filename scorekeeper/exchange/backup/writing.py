"""Writes a group's JSON backup. A seat is always given by its place in the game's `players`."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date, datetime
from typing import Any

from ...play.portable_log import portable_log
from ...store.game import Game, LogLine, StoredRound
from ...store.groups import Group
from ...store.journal import applied_ids
from ...store.log import logs_of
from ..whole_group import read_whole_group
from .journal import entry_json

FORMAT = "sparts-scorekeeper"
VERSION = 3

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=date.isoformat).encode


def write_backup(group: Group) -> bytes:
    """One player, night, season or game a line: compact, yet fit for grep and diff."""

    def lines(games: Sequence[Game]) -> list[bytes]:
        logs, applied = logs_of(games), applied_ids(group, games)
        return [_json(_game(game, logs[game.pk], applied[game.id])) for game in games]

    whole = read_whole_group(group, lines)
    rules = whole.group.chosen_rules
    about = {"name": whole.group.name, "rules": rules and rules.to_dict()}
    lists = {
        b"players": [_json(asdict(player)) for player in whole.players],
        b"seasons": [_json(asdict(season)) for season in whole.seasons],
        b"nights": [_json(asdict(night)) for night in whole.nights],
        # An entry may hold text that is not valid Unicode, which only escapes can write.
        b"entries": [json.dumps(entry_json(entry)).encode() for entry in whole.entries],
        b"games": whole.games,
    }
    head = _json({"format": FORMAT, "version": VERSION, "group": about}).removesuffix(b"}")
    parts = [b',\n"%b":[\n%b\n]' % (name, b",\n".join(items)) for name, items in lists.items()]
    return b"".join([head, *parts, b"}\n"])


def _json(value: object) -> bytes:
    return _encode(value).encode()


def _game(game: Game, log: Sequence[LogLine], applied: dict[str, list[str]]) -> dict[str, Any]:
    only_if_set = {
        "away": game.away,
        "sit_out_chosen": game.sit_out_chosen,
        "target": game.target,
        "extra_rounds": game.extra_rounds,
        "follows": game.follows,
        "table_number": game.table_number,
        "final_totals": game.final_totals,
        "binned_by": game.binned_by and asdict(game.binned_by),
        "deals": game.deals,
        "entries": applied,
    }
    return {
        "id": game.id,
        "played_on": game.played_on,
        "started_at": _time(game.started_at),
        "planned_rounds": game.planned_rounds,
        "ended_early": game.ended_early,
        "binned_at": game.binned_at and _time(game.binned_at),
        "rules": game.rules.to_dict(),
        "players": [seat.player_id for seat in game.seats],
        "next_dealer": game.dealer,
        **{name: value for name, value in only_if_set.items() if value},
        "rounds": [_round(game, round) for round in game.rounds],
        "adjustments": [asdict(adjustment) for adjustment in game.adjustments],
        "log": portable_log(game, log),
    }


def _round(game: Game, round: StoredRound) -> dict[str, Any]:
    marks = {"as_called": game.problems(round.calls), "corrected": round.corrected}
    return (
        {"dealer": round.dealer}
        | round.calls.to_dict()
        | ({"piles": round.piles} if round.piles else {})
        | {name: True for name, marked in marks.items() if marked}
    )


def _time(moment: datetime) -> str:
    return f"{moment.isoformat()}Z"
