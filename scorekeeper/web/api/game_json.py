"""A game as the public API gives it."""

from dataclasses import asdict
from typing import Any

from ...sparts.deal import pass_offset
from ...sparts.sheet import RoundLine
from ...store.game import Game, StoredRound


def summary_json(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "played_on": game.played_on.isoformat(),
        "status": "finished" if game.finished else "playing",
        "players": [{"id": s.player_id, "name": s.name, "away": s.away} for s in game.seats],
        "totals": game.totals,
    }


def game_json(game: Game) -> dict[str, Any]:
    lines = {line.number: line for line in game.sheet.rounds}
    return summary_json(game) | {
        "revision": game.revision,
        "setup_version": game.setup_version,
        "planned_rounds": game.planned_rounds,
        "target": game.target,
        "follows": game.follows,
        "ended_early": game.ended_early,
        "rules": game.rules.to_dict(),
        "places": game.places,
        "bags": game.sheet.bags,
        "part_timers": game.part_timers,
        "final_totals": game.final_totals,
        "dealer": game.dealer,
        "sitting_out": game.sitters_of(game.rounds_scored + 1),
        "rounds": [_round_json(game, round, lines.get(round.number)) for round in game.rounds],
        "taken_back": {str(number): version for number, version in game.taken_back.items()},
        "adjustments": [asdict(adjustment) for adjustment in game.adjustments],
    }


def _round_json(game: Game, round: StoredRound, line: RoundLine | None) -> dict[str, Any]:
    return round.calls.to_dict() | {
        "number": round.number,
        "version": round.version,
        "dealer": round.dealer,
        "pass_offset": pass_offset(round.number, len(round.calls.dealt_in)),
        "sitting_out": round.calls.sitting_out,
        "as_called": bool(game.problems(round.calls)),
        "corrected": round.corrected,
        "bid_points": line and line.bid_points,
        "card_points": line and line.card_points,
        "sit_out_points": line and line.sit_out_points,
        "bags": line and line.bags,
        "moon": line and line.moon,
        "running_totals": line and line.totals,
    }
