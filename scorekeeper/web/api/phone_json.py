"""A group, its games and its open entries as a phone keeps them: see static/js/rules/types.js."""

from dataclasses import asdict
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from ...history.current import regulars
from ...play.journal.receiving import problems_with
from ...store.evening import aliases_in
from ...store.game import Game, LogLine, StoredRound
from ...store.games import find_game
from ...store.groups import Group
from ...store.journal import Entry, heads_of, open_entries
from ...store.log import log_of, with_former_seats
from ...store.players import players_of

GAMES_KEPT = 128
MOST_CHANGES = 5
MOST_QUESTIONS = 100


def group_json(group: Group) -> dict[str, Any]:
    rank = {name: index for index, name in enumerate(regulars(group))}
    players = sorted(players_of(group), key=lambda player: rank.get(player.name, len(rank)))
    return {
        "name": group.name,
        "rules": group.rules.to_dict(),
        "players": [asdict(player) for player in players],
    }


@cached(LRUCache(GAMES_KEPT), key=lambda group, id, revision: (group.id, id, revision), lock=Lock())
def game_json(group: Group, id: str, revision: int) -> dict[str, Any] | None:
    """Cached, because after a save every phone at the table asks for the same game."""
    # A save may come between the queries. The game is then later than its revision and its heads,
    # which is safe: the phone asks again.
    heads = heads_of(group, id)
    game = find_game(group, id)
    if game is None:
        return None
    return {
        "id": game.id,
        "revision": revision,
        "heads": heads,
        "playedOn": game.played_on.isoformat(),
        "startedAt": game.started_at.isoformat(timespec="milliseconds") + "Z",
        "follows": game.follows,
        "tableNumber": game.table_number,
        "plannedRounds": game.planned_rounds,
        "extraRounds": game.extra_rounds,
        "target": game.target,
        "endedEarly": game.ended_early,
        "binned": game.binned_at is not None,
        "rules": game.rules.to_dict(),
        "sitOutChosen": game.sit_out_chosen,
        "players": _players(game),
        "dealer": game.dealer,
        "rounds": [_round(round) for round in game.rounds],
        "deals": {str(number): count for number, count in game.deals.items()},
        "adjustments": [
            {"id": a.id, "seat": a.seat, "points": a.points, "reason": a.reason}
            | {"afterRound": a.after_round}
            for a in game.adjustments
        ],
        "finalTotals": game.final_totals,
        "changes": _changes(game),
    }


def questions_json(group: Group) -> list[dict[str, Any]]:
    entries = sorted(open_entries(group), key=lambda entry: entry.state != "disputed")
    return [_question(group, entry) for entry in entries[:MOST_QUESTIONS]]


def _players(game: Game) -> list[dict[str, Any]]:
    aliases = aliases_in(game)
    return [
        {
            "id": seat.player_id,
            "name": seat.name,
            "seatId": seat.id,
            "colour": seat.colour,
            "initial": seat.initial,
            "away": seat.away,
            "aliases": [asdict(alias) for alias in aliases.get(seat.player_id, ())],
        }
        for seat in game.seats
    ]


def _round(round: StoredRound) -> dict[str, Any]:
    return {
        "number": round.number,
        "cells": round.cells,
        "sitters": round.calls.sitting_out,
        "dealer": round.dealer,
        "scored": round.calls.scored,
        "corrected": round.corrected,
    }


def _changes(game: Game) -> list[dict[str, Any]]:
    log = log_of(game)
    everyone = with_former_seats(game, log)
    return [_change(everyone, *numbered) for numbered in list(enumerate(log, 1))[-MOST_CHANGES:]]


def _change(game: Game, number: int, line: LogLine) -> dict[str, Any]:
    change: dict[str, Any] = {
        "line": number,
        "change": "takeBack" if line.change == "round" and not line.after else line.change,
        "round": line.round_number,
        "device": line.author and line.author.device,
        "author": line.author and line.author.player_id,
        "at": f"{line.at.isoformat()}Z",
        "reverts": line.reverts is not None,
    }
    if line.change == "adjustment" and (facts := line.before or line.after):
        name = game.names[game.position_of(facts["seat"])]
        change["adjustment"] = {"name": name, "points": facts["points"], "reason": facts["reason"]}
    return change


def _question(group: Group, entry: Entry) -> dict[str, Any]:
    question: dict[str, Any] = {"entry": entry.body, "state": entry.state, "game": entry.game_id}
    question |= {
        "reason": entry.reason,
        "usable": entry.reason in ("missing", "binned"),
        "by": None,
    }
    if entry.reason == "refused":
        problems = [asdict(problem) for problem in problems_with(group, entry)]
        return question | {"theirs": {"problems": problems}}
    return question | entry.facts
