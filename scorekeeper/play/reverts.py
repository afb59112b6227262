"""Putting back what a log entry changed. That is a change too, and is logged in its turn."""

from dataclasses import replace
from typing import Any

from ..sparts.deal import left_of
from ..sparts.round import Round
from ..sparts.rules import Rules
from ..sparts.sheet import Adjustment
from ..store.game import Game
from ..store.groups import Group
from ..store.log import load_entry
from .adjustments import apply_adjustment, lift_adjustment
from .roster import Roster
from .rounds import wipe_round, write_round
from .setup import write_rules, write_seating
from .transaction import Stale, edit_game


def revert(
    group: Group, game_id: str, number: int, *, revision: int | None = None, preview: bool = False
) -> Game:
    """`revision` is the game's when the result was previewed, so that what was shown is done."""

    def edit(game: Game) -> None:
        entry = load_entry(game, number)
        if revision not in (None, game.revision):
            raise Stale("stale_version", "The game was changed meanwhile. Look again.", game)
        match entry.change:
            case "round":
                _revert_round(game, entry.round_number or 0, entry.before)
            case "adjustment":
                _revert_adjustment(game, entry.before or entry.after or {}, bool(entry.before))
            case "rules":
                write_rules(game, Rules(**entry.before or {}))
            case "seating":
                _revert_seating(game, Roster(group), entry.before or {})

    return edit_game(group, game_id, edit, preview=preview)


def _revert_round(game: Game, number: int, before: dict[str, Any] | None) -> None:
    stored = game.round(number)
    if before:
        round = game.by_position(Round.from_dict(before))
        if not stored or stored.calls != round:
            write_round(game, number, round, as_called=True, restored=True)
    elif stored and stored.calls.scored:
        wipe_round(game, number)


def _revert_adjustment(game: Game, logged: dict[str, Any], applied_before: bool) -> None:
    adjustment = replace(Adjustment(**logged), seat=game.position_of(logged["seat"]))
    applies = any(other.id == adjustment.id for other in game.adjustments)
    if applied_before and not applies:
        apply_adjustment(game, adjustment)
    elif applies and not applied_before:
        lift_adjustment(game, adjustment)


def _revert_seating(game: Game, roster: Roster, before: dict[str, Any]) -> None:
    keys = [seat["key"] for seat in before["seats"]]
    # By id where possible, since the player may have been renamed or merged.
    names = [
        player.name if (player := roster.with_id(seat["player_id"])) else seat["name"]
        for seat in before["seats"]
    ]
    dealers = before["dealers"][: game.rounds_scored + 1]
    while len(dealers) <= game.rounds_scored:
        dealers.append(keys[left_of(keys.index(dealers[-1]), len(keys))])
    write_seating(game, roster, keys, names, dealers)
