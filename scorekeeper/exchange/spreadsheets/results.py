"""Adds up the lines of a game that has only scores."""

from collections.abc import Sequence

from ...play.limits import MOST_ROUNDS
from ...store.players import Player
from ..findings import Findings, quoted
from .cells import is_absent, read_cell
from .lines import Line
from .seating import People


def totals_by_round(
    lines: Sequence[Line], people: People, findings: Findings
) -> list[dict[Player, int]]:
    """The totals after each round, or the final ones alone. A blank leaves a total as it was."""
    scores: dict[int, dict[Player, int]] = {}
    first_rows: dict[object, int] = {}
    for line in sorted(lines, key=lambda line: line.when.round or 0):
        name, round, points = line.calls.player, line.when.round or 0, line.scores.points
        if not name or points is None or is_absent(str(points)):
            continue
        player, by_column = people.named(name), line.header.by_column
        if (earlier := first_rows.setdefault((round, by_column or player), line.row)) != line.row:
            message = (
                f"Row {earlier} has this score already. Give each game of a date its own number"
                " under “game”, and each round under “round”."
            )
            findings.add(line.place("round" if round else "game"), "same_game", message)
            return []
        if round > MOST_ROUNDS or round < 0 or (round > 1 and round - 1 not in scores):
            message = f"This game’s round {len(scores) + 1} should come here, not round {round}."
            if len(scores) >= MOST_ROUNDS:
                message = f"A game can have {MOST_ROUNDS} rounds."
            findings.add(line.place("round"), "out_of_order", message)
            return []
        figures = scores.setdefault(round, {})
        with findings.at(line.place(quoted(name) if by_column else "points")):
            figures[player] = read_cell("figure", str(points))
    if any(scores):
        header = lines[0].header
        question = "Each round’s figures could be its points, or the running totals."
        findings.ask(header.place(header.row, "round"), "ambiguous_rows", question)
    given = [score for figures in scores.values() for score in figures.items()]
    zeros = findings.setting("zeros", "score") if any(not figure for _, figure in given) else None
    totals = {player: 0 for player, figure in given if figure or zeros != "absent"}
    race, running = [], findings.choices.rows == "running"
    for figures in scores.values():
        totals |= {p: n if running else totals[p] + n for p, n in figures.items() if p in totals}
        race.append(dict(totals))
    return race
