"""A group's games as the rows of a spreadsheet: one for each player in each round."""

import pickle
from collections import Counter
from collections.abc import Iterator
from datetime import date

from ...sparts.round import CARDS
from ...sparts.rules import Rules
from ...sparts.sheet import AdjustmentLine, RoundLine
from ...store.game import Game, StoredRound
from ...store.games import NOT_BINNED
from ...store.groups import Group
from ..whole_group import read_whole_group
from .columns import ABOUT_THE_GAME, CARD_COLUMNS, COLUMNS, MARK, STANDARD_RULES, Cell

Cells = dict[str, Cell]

EXAMPLE: list[list[Cell]] = [
    [date(2026, 3, 14), 1, 1, "Ada", 3, 3, 5, None, MARK, None],
    [date(2026, 3, 14), 1, 1, "Ben", 4, 5, 4, MARK, None, None],
    [date(2026, 3, 14), 1, 1, "Cleo", 6, 3, 3, None, None, MARK],
    [date(2026, 3, 14), 1, 1, "Dev", 0, 2, 1, None, None, None],
]
"""One round for the template."""


def rows_of(group: Group) -> Iterator[list[Cell]]:
    """The bin is left out, so that whatever is added up from these agrees with the app."""
    # Pickled, a long history's rows take a tenth of the memory while they wait.
    whole = read_whole_group(
        group, lambda games: [pickle.dumps(_game_rows(game)) for game in games], NOT_BINNED
    )
    looks = {player.id: (player.colour, player.initial) for player in whole.players}
    that_night: Counter[date] = Counter()
    for game in whole.games:
        played_on, rows = pickle.loads(game)
        that_night[played_on] += 1
        for player_id, cells in rows:
            cells.update(date=played_on, game=that_night[played_on])
            if player_id in looks:
                cells["player colour"], cells["player initial"] = looks.pop(player_id)
            yield list(map(cells.get, COLUMNS))


def _game_rows(game: Game) -> tuple[date, list[tuple[str, Cells]]]:
    """The game's date, and each of its rows with the id of the row's player."""
    rows = list(_rows(game))
    about = (game.planned_rounds or None, game.ended_early, _said(game), game.id)
    rows[0].update(zip(ABOUT_THE_GAME, about, strict=True))
    rows[0]["target"] = game.target
    rows[0].update({"follows game": game.follows, "table number": game.table_number})
    last_rows = {cells["player"]: cells for cells in rows}
    for seat in game.seats:
        last_rows[seat.name]["away now"] = _mark(seat.away)
    ids: dict[Cell, str] = {seat.name: seat.player_id for seat in game.seats}
    return game.played_on, [(ids[cells["player"]], cells) for cells in rows]


def _rows(game: Game) -> Iterator[Cells]:
    if game.final_totals:
        for name, total in zip(game.names, game.final_totals, strict=True):
            totals = dict.fromkeys(("points", "total", "final total"), total)
            yield {"round": 0, "player": name, **totals}
    elif not game.rounds:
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
    rows: list[Cells] = [{"round": round.number, "player": name} for name in game.names]
    rows[round.dealer]["dealer"] = MARK
    for seat in calls.sitting_out:
        rows[seat]["sat out"] = MARK
    for card, column in zip(CARDS, CARD_COLUMNS, strict=True):
        if (holder := calls.holder(card)) is not None:
            rows[holder][column] = MARK
    for seat in calls.dealt_in:
        rows[seat]["bid"] = calls.bids[seat]
        if line:
            rows[seat].update(tricks=calls.tricks[seat], hearts=calls.hearts[seat])
            rows[seat]["bid points"] = line.bid_points[seat]
            rows[seat]["card points"] = line.card_points[seat]
    if line:
        as_called = _mark(bool(game.problems(calls)))
        for cells, points, total in zip(rows, line.points, line.totals, strict=True):
            cells.update({"points": points, "total": total, "as called": as_called})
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


def _said(game: Game) -> str:
    """What differs from the standard rules, and `sit_out` whenever the table has chosen it."""
    standard = Rules().to_dict() | ({"sit_out": None} if game.sit_out_chosen else {})
    changes = [f"{k}={value}" for k, value in game.rules.to_dict().items() if value != standard[k]]
    return " ".join(changes) or STANDARD_RULES


def _mark(marked: bool) -> Cell:
    return MARK if marked else None
