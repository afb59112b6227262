"""Adds up the lines of a game that has only scores."""

from collections.abc import Sequence

from ...locale import _
from ...store.players import Player
from ..findings import Findings, located
from .cells import is_absent, read_cell
from .lines import Line
from .round import in_order
from .seating import People
from .tabs import quoted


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
            message = _("Row {row} has this score already.", row=earlier)
            message += " " + _("Give each game of a date its own number.")
            findings.add(line.place("round" if round else "game"), "same_game", message)
            return []
        if round and round not in scores and not in_order(line, max(scores, default=0), findings):
            return []
        figures = scores.setdefault(round, {})
        if isinstance(points, int):
            figures[player] = points
        else:  # Reading it as a number says what is wrong with it.
            with findings.at(line.place(quoted(name) if by_column else "points")):
                read_cell("figure", points)
    if any(scores):
        header = lines[0].header
        question = _("Each round’s figures could be its points, or the running totals.")
        findings.setting("rows", question=located(header.place(header.row, "round"), question))
    given = [score for figures in scores.values() for score in figures.items()]
    zeros = findings.setting("zeros", "score") if any(not figure for _p, figure in given) else None
    totals = {player: 0 for player, figure in given if figure or zeros != "absent"}
    race, running = [], findings.choices.said("rows") == "running"
    for figures in scores.values():
        totals |= {p: n if running else totals[p] + n for p, n in figures.items() if p in totals}
        race.append(dict(totals))
    return race
