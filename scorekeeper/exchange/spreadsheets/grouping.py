"""Sorts a spreadsheet's lines into games.

A slip in a date, game or round would put a row in the wrong game, and make two right ones look
wrong. So such a row is reported at the odd cell, and then put back where it belongs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from ...sparts.deal import TABLE_SIZES
from ...store.names import name_key
from ..findings import Findings, quoted
from .dates import Readings, in_words
from .lines import Line

FEWEST_ROWS = min(TABLE_SIZES)
_COLUMNS = ("date", "game", "round")
_key_of = cache(name_key)


class Slot(NamedTuple):
    """Where a line belongs. A date or round that could not be read is None."""

    date: date | None
    game: int | str | None
    round: int | None
    part: int
    """Tells apart the games of one date that have no numbers."""

    @property
    def whole_game(self) -> "Slot":
        return Slot(self.date, self.game, None, self.part)


def games_in(
    lines: list[Line], days: Mapping[Readings, date | None], findings: Findings
) -> list[tuple[date, list[Line]]]:
    """Oldest first. A game whose date or rounds could not be read is left out."""
    slots = list(_slots(lines, days))
    _return_stray_rows(lines, slots, findings)
    games: dict[Slot, list[Line]] = defaultdict(list)
    for line, slot in zip(lines, slots, strict=True):
        games[slot.whole_game].append(line)
    _return_stray_rounds(lines, slots, games, findings)
    # Numbered games go by their numbers, and the others in the order that they came.
    readable = [
        (slot.date, slot.game if isinstance(slot.game, int) else 0, game)
        for slot, game in games.items()
        if slot.date and all(line.when.round is not None for line in game)
    ]
    return [(day, game) for day, _, game in sorted(readable, key=lambda found: found[:2])]


def _slots(lines: Sequence[Line], days: Mapping[Readings, date | None]) -> Iterator[Slot]:
    """Where the game column is blank or missing, a new game begins when round 1 comes again."""
    parts: Counter[object] = Counter()
    first_rounds: dict[object, set[str]] = defaultdict(set)
    for index, line in enumerate(lines):
        day, game, round = line.when
        label = (days[day] if day else None, game)
        if round in (0, 1) and line.in_a_round:
            name, seated = _name(line), first_rounds[label]
            # In a file sorted by player, round 1 comes again too, but for a single row.
            goes_on = index + 1 < len(lines) and lines[index + 1].when.round == round
            again = name in seated or lines[index - 1].when.round != round
            if not line.numbered and len(seated) >= FEWEST_ROWS and again and goes_on:
                parts[label] += 1
                seated.clear()
            seated.add(name)
        yield Slot(*label, round, parts[label])


def _return_stray_rows(lines: list[Line], slots: list[Slot], findings: Findings) -> None:
    """A row is a stray if it does not fit its own round, and the round beside it lacks it."""
    rounds: dict[Slot, list[str]] = defaultdict(list)
    for line, slot in zip(lines, slots, strict=True):
        if line.in_a_round:
            rounds[slot].append(_name(line))
    for index, line in enumerate(lines):
        name, own = _name(line), rounds[slots[index]]
        fits = len(own) >= FEWEST_ROWS - 1 and own[:20].count(name) == 1
        if fits or not line.in_a_round:
            continue
        for beside in (n for n in (index - 1, index + 1) if 0 <= n < len(lines)):
            home = slots[beside]
            column = _only_difference(slots[index], home)
            if column and len(rounds[home]) > 1 and name not in rounds[home]:
                _report(line, slots[index], column, home, "round", findings)
                own.remove(name)
                rounds[home].append(name)
                slots[index], lines[index] = home, line._replace(when=lines[beside].when)
                break


def _return_stray_rounds(
    lines: Sequence[Line], slots: Sequence[Slot], games: dict[Slot, list[Line]], findings: Findings
) -> None:
    """Two games are one if the rounds of one carry straight on in the other."""
    for index in range(1, len(lines)):
        above, below = slots[index - 1], slots[index]
        if not above.round or below.round != above.round + 1:
            continue
        pair = (below.whole_game, above.whole_game)
        column = _only_difference(*pair)
        if not column or not all(slot in games for slot in pair):
            continue
        odd, usual = sorted(pair, key=lambda slot: len(games[slot]))
        if not {n.when.round for n in games[odd]} & {n.when.round for n in games[usual]}:
            _report(games[odd][0], odd, column, usual, "game", findings)
            games[usual] += games.pop(odd)


def _only_difference(one: Slot, other: Slot) -> str | None:
    differing = [c for c, a, b in zip(_COLUMNS, one, other, strict=False) if a != b]
    return differing[0] if len(differing) == 1 else None


def _report(line: Line, slot: Slot, column: str, home: Slot, of: str, findings: Findings) -> None:
    values = (getattr(slot, column), getattr(home, column))
    if None not in values:  # Otherwise the cell has been reported as unreadable.
        odd, usual = (in_words(v) if isinstance(v, date) else quoted(str(v)) for v in values)
        message = f"This is {odd}, but the rest of its {of} has {usual}."
        findings.add(line.place(column), "odd_cell", message)


def _name(line: Line) -> str:
    return _key_of(line.calls.player) if line.calls.player else f"row {line.row}"
