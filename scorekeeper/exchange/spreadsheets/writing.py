"""A group's games as the rows of a spreadsheet: one for each player in each round."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from ...sparts.round import CARDS
from ...sparts.rules import Rules
from ...sparts.sheet import AdjustmentLine, RoundLine
from ...store.archive import games_in_batches
from ...store.game import Game, StoredRound
from ...store.games import NOT_BINNED
from ...store.groups import Group
from .columns import ABOUT_THE_GAME, CARD_COLUMNS, COLUMNS, MARK, SCORES, STANDARD_RULES, Cell

Cells = dict[str, Cell]

EXAMPLE: list[list[Cell]] = [
    [date(2026, 3, 14), 1, 1, "Ada", 3, 3, 5, None, MARK, None],
    [date(2026, 3, 14), 1, 1, "Ben", 4, 5, 4, MARK, None, None],
    [date(2026, 3, 14), 1, 1, "Cleo", 6, 3, 3, None, None, MARK],
    [date(2026, 3, 14), 1, 1, "Dev", 0, 2, 1, None, None, None],
]
"""One round in the needed columns, for the template."""


def rows_of(group: Group) -> Iterator[list[Cell]]:
    """The bin is left out, so that whatever is added up from these agrees with the app."""
    that_night: Counter[date] = Counter()
    for batch in games_in_batches(group, NOT_BINNED):
        for game in batch:
            that_night[game.played_on] += 1
            rows = list(_rows(game))
            about = (game.planned_rounds, game.ended_early, _said(game.rules), game.id)
            rows[0].update(zip(ABOUT_THE_GAME, about, strict=True))
            for cells in rows:
                cells.update(date=game.played_on, game=that_night[game.played_on])
                yield list(map(cells.get, COLUMNS))


def _rows(game: Game) -> Iterator[Cells]:
    if not game.rounds:
        for seat, name in enumerate(game.names):
            yield {"round": 0, "player": name, "dealer": _mark(seat == game.dealer)}
    for line in game.sheet.lines:
        if isinstance(line, RoundLine):
            yield from _round_rows(game, game.rounds[line.number - 1], line)
        else:
            yield _adjustment_row(game, line)
    for round in game.rounds[game.rounds_scored :]:
        yield from _round_rows(game, round, None)


def _round_rows(game: Game, round: StoredRound, line: RoundLine | None) -> Iterator[Cells]:
    calls = round.calls
    rows: list[Cells] = [
        {"round": round.number, "player": name, "bid": bid}
        for name, bid in zip(game.names, calls.bids, strict=True)
    ]
    rows[round.dealer]["dealer"] = MARK
    for card, column in zip(CARDS, CARD_COLUMNS, strict=True):
        if (holder := calls.holder(card)) is not None:
            rows[holder][column] = MARK
    if line:
        as_called = _mark(bool(game.problems(calls)))
        scores = zip(line.bid_points, line.card_points, line.points, line.totals, strict=True)
        for seat, (cells, points) in enumerate(zip(rows, scores, strict=True)):
            cells.update(zip(SCORES, points, strict=True))
            cells.update(tricks=calls.tricks[seat], hearts=calls.hearts[seat])
            cells["as called"] = as_called
    yield from rows


def _adjustment_row(game: Game, line: AdjustmentLine) -> Cells:
    adjustment = line.adjustment
    return {
        "round": adjustment.after_round,
        "player": game.names[adjustment.seat],
        "points": adjustment.points,
        "total": line.totals[adjustment.seat],
        "adjustment": adjustment.points,
        "reason": adjustment.reason,
    }


def _said(rules: Rules) -> str:
    standard = Rules().to_dict()
    changes = [f"{k}={value}" for k, value in rules.to_dict().items() if value != standard[k]]
    return " ".join(changes) or STANDARD_RULES


def _mark(marked: bool) -> Cell:
    return MARK if marked else None
