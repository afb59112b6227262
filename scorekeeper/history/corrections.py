"""A game's log, put into words: when, what, and from what to what."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from ..sparts.round import CARDS, Round
from ..sparts.rulebook import differences
from ..sparts.rules import Rules
from ..sparts.words import counted, isolated, listed, short_date, signed, total
from ..store.authors import Author
from ..store.game import Game, LogLine
from ..store.log import log_of, reverted_lines, with_former_seats

Difference = tuple[str, str, str]
"""What changed, from what, to what. For something that came or went, one of those is empty."""


@dataclass(frozen=True)
class Correction:
    number: int
    at: datetime
    author: Author | None
    heading: str
    differences: list[Difference]
    reverts: int | None
    """The number of the line that this one undid."""
    reverted: bool


def describe(game: Game, numbers: Iterable[int]) -> list[Correction]:
    """Those lines of the game's log."""
    log = log_of(game)
    everyone, reverted = with_former_seats(game, log), reverted_lines(log)
    return [
        Correction(n, line.at, line.author, *_words(line, everyone), line.reverts, n in reverted)
        for n, line in ((number, log[number - 1]) for number in numbers)
    ]


def _words(line: LogLine, game: Game) -> tuple[str, list[Difference]]:
    before, after = line.before or {}, line.after or {}
    logged = before or after
    since = f" before round {line.round_number}" if line.round_number else ""
    match line.change:
        case "round":
            verb = "corrected" if before and after else "taken back" if before else "put back"
            changed = _round_differences(game, _round(game, before), _round(game, after))
            return f"Round {line.round_number} {verb}", changed
        case "adjustment":
            points = f"{signed(logged['points'])}, {isolated(logged['reason'])}"
            changed = [
                (_name(game, logged["seat"]), points if before else "", points if after else "")
            ]
            return "Adjustment removed" if before else "Adjustment", changed
        case "rules":
            return "House rules changed", differences(Rules(**before), Rules(**after))
        case "seating":
            return "Seating changed", list(_seating_differences(game, before, after))
        case "arrival":
            name = _name(game, logged["key"])
            return f"{name}’s seat was taken away" if before else f"{name} arrived{since}", []
        case "away":
            verb = "stepped out" if after["away"] else "came back"
            return f"{_name(game, logged['seat'])} {verb}{since}", []
        case "end":
            return "Ended early, to count" if after[
                "ended_early"
            ] == "counted" else "Ended early, not to count", []
        case "length":
            heading = "Playing on" if before["ended_early"] else "Length changed"
            return heading, list(_length_differences(before, after))
        case "result":
            pairs = enumerate(zip(before["totals"], after["totals"], strict=True))
            changed = [
                (_name(game, seat_id), total(a), total(b)) for seat_id, (a, b) in pairs if a != b
            ]
            return "Totals corrected", changed
        case "date":
            was, now = (short_date(date.fromisoformat(d["played_on"])) for d in (before, after))
            return "Date changed", [("Date", was, now)]


def _name(game: Game, seat_id: int) -> str:
    return isolated(game.names[game.position_of(seat_id)])


def _round_differences(game: Game, before: Round | None, after: Round | None) -> list[Difference]:
    """Cell by cell, or player by player for a round that came or went."""
    if before and after:
        old, new = _cells(game, before), _cells(game, after)
        cells = [(cell, old[cell], new[cell]) for cell in old if cell in new]
        # Someone who is now a sitter, or no longer one, has no cells to compare.
        moved = sorted(set(before.sitting_out) ^ set(after.sitting_out))
        piles = [(game.names[seat], _pile(before, seat), _pile(after, seat)) for seat in moved]
        return piles + [(cell, was, now) for cell, was, now in cells if was != now]
    dealt_in = {seat for round in (before, after) if round for seat in round.dealt_in}
    return [(game.names[s], _pile(before, s), _pile(after, s)) for s in sorted(dealt_in)]


def _round(game: Game, logged: dict[str, Any]) -> Round | None:
    return game.by_position(Round.from_dict(logged)) if logged else None


def _cells(game: Game, round: Round) -> dict[str, str]:
    cells = {
        f"{isolated(game.names[seat])}’s {noun}": str(counts[seat])
        for noun, counts in (
            ("bid", round.bids),
            ("tricks", round.tricks),
            ("hearts", round.hearts),
        )
        for seat in round.dealt_in
    }
    holders = {face: round.holder(card) for card, face in CARDS.items()}
    return cells | {face: "nobody" if s is None else game.names[s] for face, s in holders.items()}


def _pile(round: Round | None, seat: int) -> str:
    if round and seat in round.sitting_out:
        return "sat out"
    if not round:
        return ""
    hearts = counted(round.hearts[seat], "heart")
    parts = [f"bid {round.bids[seat]}", f"took {round.tricks[seat]}", hearts]
    return ", ".join(parts + [CARDS[card] for card in round.cards_of(seat)])


def _length_differences(before: dict[str, Any], after: dict[str, Any]) -> Iterator[Difference]:
    for name, label in (("planned_rounds", "Rounds"), ("target", "Target")):
        was, now = (total(side[name]) if side[name] else "" for side in (before, after))
        if was != now:
            yield label, was, now


def _seating_differences(
    game: Game, before: dict[str, Any], after: dict[str, Any]
) -> Iterator[Difference]:
    old, new = ({seat["key"]: seat["name"] for seat in side["seats"]} for side in (before, after))
    for seat_id in old:
        if old[seat_id] != new[seat_id]:
            yield "Player", old[seat_id], new[seat_id]
    if list(old) != list(new):
        yield "Order", listed(new[seat_id] for seat_id in old), listed(new.values())
    for number, (was, now) in enumerate(zip(before["dealers"], after["dealers"], strict=False), 1):
        if was != now and (number <= game.rounds_scored or not game.finished):
            yield f"Round {number}’s dealer", _name(game, was), _name(game, now)
