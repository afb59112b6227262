"""Writes a group's JSON backup. A seat is always given by its place in the game's `players`."""

import io
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

from ...sparts.round import Round
from ...store.archive import Entry, games_in_batches, logs_of, nights_of
from ...store.game import Game, StoredRound
from ...store.groups import Group
from ...store.players import Player, players_of

FORMAT = "sparts-scorekeeper"
VERSION = 1

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def write_backup(group: Group) -> bytes:
    """One player, night or game a line: compact, yet fit for grep and diff."""
    players = {player.id: player for player in players_of(group)}

    def games() -> Iterator[dict[str, Any]]:
        for batch in games_in_batches(group):
            logs = logs_of(batch)
            for game in batch:
                yield _game(game, logs[game.pk])
                for seat in game.seats:  # Somebody new may sit down while this is being written.
                    players.setdefault(seat.player_id, Player(seat.player_id, seat.name))

    file = io.BytesIO()
    about = {"name": group.name, "rules": group.chosen_rules and group.chosen_rules.to_dict()}
    file.write(_json({"format": FORMAT, "version": VERSION, "group": about}).removesuffix(b"}"))
    nights = (asdict(n) | {"played_on": n.played_on.isoformat()} for n in nights_of(group))
    _write_list(file, b"nights", nights)
    _write_list(file, b"games", games())
    _write_list(file, b"players", map(asdict, players.values()))
    file.write(b"}\n")
    return file.getvalue()


def _json(value: object) -> bytes:
    return _encode(value).encode()


def _write_list(file: io.BytesIO, name: bytes, items: Iterable[object]) -> None:
    file.write(b',\n"%b":[' % name)
    for index, item in enumerate(items):
        file.write((b",\n" if index else b"\n") + _json(item))
    file.write(b"\n]")


def _game(game: Game, log: Sequence[Entry]) -> dict[str, Any]:
    return {
        "id": game.id,
        "played_on": game.played_on.isoformat(),
        "started_at": _time(game.started_at),
        "planned_rounds": game.planned_rounds,
        "ended_early": game.ended_early,
        "binned_at": game.binned_at and _time(game.binned_at),
        "rules": game.rules.to_dict(),
        "players": [seat.player_id for seat in game.seats],
        "next_dealer": game.dealer,
        "rounds": [_round(game, round) for round in game.rounds],
        "adjustments": [asdict(adjustment) for adjustment in game.adjustments],
        "log": [_entry(game, entry) for entry in log],
    }


def _round(game: Game, round: StoredRound) -> dict[str, Any]:
    marks = {"as_called": game.problems(round.calls), "corrected": round.corrected}
    return (
        {"dealer": round.dealer}
        | round.calls.to_dict()
        | {name: True for name, marked in marks.items() if marked}
    )


def _entry(game: Game, entry: Entry) -> dict[str, Any]:
    def by_position(logged: dict[str, Any]) -> dict[str, Any]:
        match entry.change:
            case "round":
                return game.by_position(Round.from_dict(logged)).to_dict()
            case "adjustment":
                return logged | {"seat": game.position_of(logged["seat"])}
            case "seating":
                seats = [
                    {"seat": game.position_of(s["key"]), "id": s["player_id"], "name": s["name"]}
                    for s in logged["seats"]
                ]
                return {"seats": seats, "dealers": list(map(game.position_of, logged["dealers"]))}
            case "rules":
                return logged

    return {
        "at": _time(entry.at),
        "change": entry.change,
        "round": entry.round_number,
        "before": entry.before and by_position(entry.before),
        "after": entry.after and by_position(entry.after),
    }


def _time(moment: datetime) -> str:
    return f"{moment.isoformat()}Z"
