"""A game's log, put into words: when, what, and from what to what."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ..sparts.round import CARDS, Round
from ..sparts.rulebook import differences
from ..sparts.rules import Rules
from ..sparts.words import counted, listed, signed
from ..store.game import Game
from ..store.models import LogRow

Difference = tuple[str, str, str]
"""What changed, from what, to what. For something that came or went, one of those is empty."""


@dataclass(frozen=True)
class Correction:
    number: int
    at: datetime
    heading: str
    differences: list[Difference]


def describe(entry: LogRow, game: Game) -> Correction:
    before, after = entry.before or {}, entry.after or {}
    match entry.change:
        case "round":
            verb = "corrected" if before and after else "taken back" if before else "put back"
            heading = f"Round {entry.round_number} {verb}"
            changed = round_differences(game, _round(game, before), _round(game, after))
        case "adjustment":
            heading = "Adjustment removed" if before else "Adjustment"
            logged = before or after
            points = f"{signed(logged['points'])}, {logged['reason']}"
            name = game.names[game.position_of(logged["seat"])]
            changed = [(name, points if before else "", points if after else "")]
        case "rules":
            heading, changed = "House rules changed", differences(Rules(**before), Rules(**after))
        case "seating":
            heading, changed = "Seating changed", list(_seating_differences(before, after))
    return Correction(entry.number, entry.at, heading, changed)


def round_differences(game: Game, before: Round | None, after: Round | None) -> list[Difference]:
    """Cell by cell, or player by player for a round that came or went."""
    if before and after and before.scored and after.scored:
        old, new = _cells(game, before), _cells(game, after)
        return [(cell, old[cell], new[cell]) for cell in old if old[cell] != new[cell]]
    return [(name, _pile(before, seat), _pile(after, seat)) for seat, name in enumerate(game.names)]


def _round(game: Game, logged: dict[str, Any]) -> Round | None:
    return game.by_position(Round.from_dict(logged)) if logged else None


def _cells(game: Game, round: Round) -> dict[str, str]:
    cells = {
        f"{name}’s {noun}": str(count)
        for noun, counts in (
            ("bid", round.bids),
            ("tricks", round.tricks),
            ("hearts", round.hearts),
        )
        for name, count in zip(game.names, counts, strict=True)
    }
    holders = {face: round.holder(card) for card, face in CARDS.items()}
    return cells | {face: "nobody" if s is None else game.names[s] for face, s in holders.items()}


def _pile(round: Round | None, seat: int) -> str:
    if not round or round.bids[seat] is None:
        return ""
    parts = [f"bid {round.bids[seat]}"]
    if round.scored:
        parts += [f"took {round.tricks[seat]}", counted(round.hearts[seat], "heart")]
    return ", ".join(parts + [CARDS[card] for card in round.cards_of(seat)])


def _seating_differences(before: dict[str, Any], after: dict[str, Any]) -> Iterator[Difference]:
    old, new = ({seat["key"]: seat["name"] for seat in side["seats"]} for side in (before, after))
    for key in old:
        if old[key] != new[key]:
            yield "Player", old[key], new[key]
    if list(old) != list(new):
        yield "Order", listed(new[key] for key in old), listed(new.values())
    for number, (was, now) in enumerate(zip(before["dealers"], after["dealers"], strict=False), 1):
        if was != now:
            yield f"Round {number}’s dealer", new[was], new[now]
