"""Turns the rows of a tab with a column for each player into results without rounds."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ...play.limits import MOST_ROUNDS
from ...sparts.words import isolated, total
from ..choices import AMBIGUOUS_ROWS, Figures
from ..findings import Findings, Place, quoted
from .dates import Readings, in_words
from .player_columns import Block, ScoreRow

Totals = dict[str, int]
"""By the name at the head of each column."""


class Label(NamedTuple):
    """What a row says, or takes from the row above, about the game that it belongs to."""

    date: date | None
    game: int | str | None


class Scored(NamedTuple):
    label: Label
    place: Place
    race: list[Totals]
    """The totals after each round. With a row for each game, there are only the final ones."""


@dataclass
class _Rounds:
    rows: list[tuple[Label, ScoreRow]] = field(default_factory=list)
    total_row: ScoreRow | None = None
    has_gap: bool = False
    """A row was left out, and that has been reported."""


def results_in(
    block: Block, days: Mapping[Readings, date | None], rows: Figures | None, findings: Findings
) -> Iterator[Scored]:
    labelled = _labelled(block, days, findings)
    if all(row.round is None for row in block.rows):
        yield from _by_game(labelled, findings)
        return
    if rows is None:
        question = "Each round’s figures could be its points, or the running totals."
        findings.ask(block.header.place(block.header.row, "round"), AMBIGUOUS_ROWS, question)
    sums: dict[date | None, Counter[str]] = {None: Counter()}
    for game in _by_round(labelled, findings):
        label, race = _agreed_label(game, findings), _race(game, rows, findings)
        for period in {None, label.date}:
            sums.setdefault(period, Counter()).update(race[-1])
        if rows and game.total_row:
            # A row of totals under the last game may be for its night, or for the whole tab.
            _compare(game.total_row, [race[-1], sums[label.date], sums[None]], findings)
        numbers = [row.row for _, row in game.rows]
        yield Scored(label, block.header.place(min(numbers), None, max(numbers)), race)


def _labelled(
    block: Block, days: Mapping[Readings, date | None], findings: Findings
) -> Iterator[tuple[Label, ScoreRow]]:
    """A blank or merged date or game means the one above."""
    label, dated = Label(None, None), False
    for row in block.rows:
        day = days[row.date] if row.date else label.date
        label = Label(day, label.game if row.game is None and day == label.date else row.game)
        if row.figures and not (row.is_total or row.date or dated):
            findings.add(row.place("date"), "blank", "The date is blank.")
        dated = dated or bool(row.date) or bool(row.figures)
        if row.figures:
            yield label, row


def _by_game(rows: Iterator[tuple[Label, ScoreRow]], findings: Findings) -> Iterator[Scored]:
    sums: Counter[str] = Counter()
    first_rows: dict[Label, int] = {}
    games = 0
    for label, row in rows:
        if row.is_total:
            continue
        if games > 1 and not row.date and _agrees(row, sums):
            findings.warn(row.place(), "This row adds up those above it, and is left out.")
            continue
        repeated = label.game is not None and first_rows.setdefault(label, row.row) != row.row
        if repeated and (row.game is not None or not row.date):
            message = (
                f"Row {first_rows[label]} has the same date and game. If these rows are rounds,"
                " number them in a column headed “round”."
            )
            findings.add(row.place("game"), "same_game", message)
        totals = {name: figure or 0 for name, figure in row.figures.items()}
        sums.update(totals)
        games += 1
        yield Scored(label, row.place(), [totals])


def _by_round(rows: Iterator[tuple[Label, ScoreRow]], findings: Findings) -> list[_Rounds]:
    games: list[_Rounds] = []
    latest: dict[Label, _Rounds] = {}
    above = _Rounds()
    for label, row in rows:
        if row.is_total or not row.round:
            if not row.is_total and not _sums_up(row, above):
                blank = row.round is None
                message = "The round is blank." if blank else "This is not a round’s number."
                findings.add(row.place("round"), "blank" if blank else "not_a_number", message)
                above.has_gap = True
            elif above.total_row is None:
                above.total_row = row
            continue
        game = latest.get(label)
        carries_on = bool(above.rows) and above.rows[-1][1].round == row.round - 1
        if carries_on and (game is None or game.rows[-1][1].round != row.round - 1):
            game = above  # Its date or game may be a slip, which is reported later.
        if game is None or (row.round == 1 and any(r.round == 1 for _, r in game.rows)):
            games.append(game := _Rounds())
            latest[label] = game
        game.rows.append((label, row))
        above = game
    return games


def _sums_up(row: ScoreRow, game: _Rounds) -> bool:
    """Whether a row without a round's number repeats the last one above it, or adds them all up."""
    sums: Counter[str] = Counter()
    for _, earlier in game.rows:
        sums.update({name: figure or 0 for name, figure in earlier.figures.items()})
    return bool(game.rows) and (_agrees(row, sums) or row.figures == game.rows[-1][1].figures)


def _agreed_label(game: _Rounds, findings: Findings) -> Label:
    usual = Counter(label for label, _ in game.rows).most_common(1)[0][0]
    for label, row in game.rows:
        if row.date and label.date and usual.date and label.date != usual.date:
            message = f"This is {in_words(label.date)}, but the rest of its game has"
            findings.add(row.place("date"), "odd_cell", f"{message} {in_words(usual.date)}.")
        elif None not in (row.game, usual.game) and label.game != usual.game:
            message = f"This is {quoted(str(label.game))}, but the rest of its game has"
            findings.add(row.place("game"), "odd_cell", f"{message} {quoted(str(usual.game))}.")
    return usual


def _race(game: _Rounds, figures: Figures | None, findings: Findings) -> list[Totals]:
    """A blank leaves a player's total as it was."""
    rows = sorted((row for _, row in game.rows), key=lambda row: row.round or 0)
    named = {name for row in rows for name in row.figures}
    race = [{name: 0 for name in rows[0].header.columns if name and name in named}]
    in_order = not game.has_gap
    for expected, row in enumerate(rows, 1):
        if in_order and (row.round != expected or expected > MOST_ROUNDS):
            message = f"This game’s round {expected} should come here, not round {row.round}."
            if expected > MOST_ROUNDS:
                message = f"A game can have {MOST_ROUNDS} rounds."
            findings.add(row.place("round"), "out_of_order", message)
            in_order = False
        totals = dict(race[-1])
        for name, figure in row.figures.items():
            totals[name] = (figure or 0) + (0 if figures == "running" else totals[name])
        race.append(totals)
    return race[1:]


def _agrees(row: ScoreRow, totals: Mapping[str, int]) -> bool:
    return all(figure == totals.get(name, 0) for name, figure in row.figures.items())


def _compare(row: ScoreRow, totals: Sequence[Mapping[str, int]], findings: Findings) -> None:
    if not any(_agrees(row, meant) for meant in totals):
        for name, figure in row.figures.items():
            if figure is not None and figure != (right := totals[0].get(name, 0)):
                message = f"The file gives {isolated(name)} {total(figure)}, but the rounds give"
                findings.warn(row.place(name), f"{message} {total(right)}, which is used.")
                return
