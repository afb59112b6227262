"""A game as the API gives it, and as the table screen draws it."""

from dataclasses import asdict
from typing import Any

from ...sparts.deal import pass_offset
from ...sparts.scoring import bid_table
from ...sparts.sheet import RoundLine
from ...sparts.standings import widest_swing
from ...store.game import Game, StoredRound


def summary_json(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "played_on": game.played_on.isoformat(),
        "status": "finished" if game.finished else "playing",
        "players": [{"id": s.player_id, "name": s.name, "seat_key": s.key} for s in game.seats],
        "totals": game.sheet.totals,
    }


def game_json(game: Game) -> dict[str, Any]:
    lines = {line.number: line for line in game.sheet.rounds}
    return summary_json(game) | {
        "revision": game.revision,
        "setup_version": game.setup_version,
        "planned_rounds": game.planned_rounds,
        "ended_early": game.ended_early,
        "rules": game.rules.to_dict(),
        "places": game.sheet.places,
        "dealer": game.dealer,
        "rounds": [_round_json(game, round, lines.get(round.number)) for round in game.rounds],
        "taken_back": {str(number): version for number, version in game.taken_back.items()},
        "adjustments": [asdict(adjustment) for adjustment in game.adjustments],
        "bid_table": bid_table(game.rules, len(game.seats)),
        "widest_swing": widest_swing(game.rules, len(game.seats)),
    }


def _round_json(game: Game, round: StoredRound, line: RoundLine | None) -> dict[str, Any]:
    return round.calls.to_dict() | {
        "number": round.number,
        "version": round.version,
        "dealer": round.dealer,
        "pass_offset": pass_offset(round.number, len(game.seats)),
        "as_called": bool(game.problems(round.calls)),
        "corrected": round.corrected,
        "bid_points": line and line.bid_points,
        "card_points": line and line.card_points,
        "running_totals": line and line.totals,
    }
