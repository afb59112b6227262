"""Sorts a spreadsheet's lines into games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from ...locale import _
from ...sparts.deal import ANY_TABLE_SIZE
from ...sparts.words import short_date
from ...store.names import name_key
from ..findings import Findings
from .dates import Days
from .lines import Line
from .tabs import quoted

FEWEST_ROWS = min(ANY_TABLE_SIZE)


class Slot(NamedTuple):
    """The game that a line belongs to. A date that could not be read is None."""

    date: date | None
    game: int | str | None
    part: int
    """Tells apart the games of one date that have no numbers."""


def games_in(lines: list[Line], days: Days, findings: Findings) -> list[tuple[date, list[Line]]]:
    """Oldest first. A game whose date or rounds could not be read is left out."""
    slots = list(_slots(lines, days))
    games: dict[Slot, list[Line]] = defaultdict(list)
    for line, slot in zip(lines, slots, strict=True):
        games[slot].append(line)
    for pair in dict.fromkeys(pairwise(slots)):
        if all(slot in games for slot in pair):
            _join_if_one(pair, games, findings)
    # Numbered games go by their numbers, and the others in the order that they came.
    readable = [
        (slot.date, slot.game if isinstance(slot.game, int) else 0, game)
        for slot, game in games.items()
        if slot.date and all(line.when.round is not None for line in game)
    ]
    return [(day, game) for day, _n, game in sorted(readable, key=lambda found: found[:2])]


def _slots(lines: Sequence[Line], days: Days) -> Iterator[Slot]:
    """Where the game column is blank or missing, a new game begins when round 1 comes again."""
    parts: Counter[object] = Counter()
    first_rounds: dict[object, set[str]] = defaultdict(set)
    for index, line in enumerate(lines):
        day, game, round = line.when
        label = (days[day] if day else None, game)
        if line.header.by_column and not round and game is None:
            parts[label] = line.row
        elif round == 1 and line.in_a_round:
            name, seated = _name(line), first_rounds[label]
            # In a file sorted by player, round 1 comes again too, but for a single row.
            goes_on = index + 1 < len(lines) and lines[index + 1].when.round == round
            again = name in seated or lines[index - 1].when.round != round
            if not line.numbered and len(seated) >= FEWEST_ROWS and again and goes_on:
                parts[label] += 1
                seated.clear()
            seated.add(name)
        yield Slot(*label, parts[label])


def _join_if_one(
    pair: tuple[Slot, Slot], games: dict[Slot, list[Line]], findings: Findings
) -> None:
    """A slip in a date or a game would split a game in two, and make both halves look wrong.

    So where neighbours fit together and one is no game by itself, the odd cell is reported.
    """
    odd, usual = pair if len(games[pair[0]]) < len(games[pair[1]]) else pair[::-1]
    differing = [part for part in ("date", "game") if getattr(odd, part) != getattr(usual, part)]
    if len(differing) != 1:
        return
    ours, theirs = ([line for line in games[slot] if line.in_a_round] for slot in pair)
    firsts = [sum(line.when.round == 1 for line in lines) for lines in (ours, theirs)]
    if min(firsts) >= FEWEST_ROWS or any(line.when.round == 0 for line in ours + theirs):
        return
    if {(n.when.round, _name(n)) for n in ours} & {(n.when.round, _name(n)) for n in theirs}:
        return
    values = [getattr(slot, differing[0]) for slot in (odd, usual)]
    if None not in values:  # Otherwise the cell has been reported as unreadable.
        here, there = (short_date(v) if isinstance(v, date) else quoted(str(v)) for v in values)
        said = {"this": here, "row": games[usual][0].row, "that": there}
        message = _("This is {this}, but row {row} of the same game has {that}.", **said)
        findings.add(games[odd][0].place(differing[0]), "odd_cell", message)
    games[usual] = sorted(games[usual] + games.pop(odd), key=lambda line: line.row)


def _name(line: Line) -> str:
    return name_key(line.calls.player) if line.calls.player else f"row {line.row}"
