"""Compares the scores that a spreadsheet gives with those worked out from its rounds."""

from collections.abc import Sequence

from ...locale import _
from ...sparts.sheet import AdjustmentLine, tally
from ...sparts.words import total
from ...store.game import Game
from ..findings import located
from .columns import SCORES
from .lines import Line, Scores
from .seating import Seating
from .tabs import quoted


def disagreement(game: Game, lines: Sequence[Line], seating: Seating) -> str | None:
    """One sentence for the whole game, since one slip puts every later total out."""
    if game.final_totals or {line.scores for line in lines} == {Scores()}:
        return None
    pairs = list(zip(lines, _worked_out(game, lines, seating), strict=True))

    def slips(given: int, meant: int) -> list[tuple[Line, int, int]]:
        return [
            (line, given, right[meant])
            for line, right in pairs
            if right and line.scores[given] not in (None, right[meant])
        ]

    found = slips(0, 0) + slips(1, 1)
    for given, other in ((2, 3), (3, 2)):
        # Some people head a running total "score", and some head a round's points "total".
        if (wrong := slips(given, given)) and slips(given, other):
            found += wrong
    if not found:
        return None
    line, column, right = min(found, key=lambda slip: (slip[0].row, slip[1]))
    theirs, ours = quoted(str(line.scores[column])), total(right)
    message = _("This is {given}, but {right} is right, and is used.", given=theirs, right=ours)
    return located(line.place(SCORES[column]), message)


def _worked_out(game: Game, lines: Sequence[Line], seating: Seating) -> list[tuple[int, ...]]:
    """Each line's scores in the order of SCORES. A line of an open round has none."""
    # `game.sheet` is cached on the game, and would make every imported game much larger.
    calls = [round.calls for round in game.rounds]
    sheet = tally(len(game.seats), game.rules, calls, game.adjustments)
    rounds = dict(enumerate(sheet.rounds, 1))
    totals = {n.adjustment.id: n.totals for n in sheet.lines if isinstance(n, AdjustmentLine)}
    adjustments = iter(game.adjustments)  # They were made from these lines, in this order.
    scores: list[tuple[int, ...]] = []
    for line in lines:
        seat = seating.seat_of(line) or 0
        round = rounds.get(line.when.round or 0) if line.in_a_round else None
        bid, cards = (round.bid_points[seat], round.card_points[seat]) if round else (0, 0)
        points = round.points[seat] if round else 0
        if line.extras.adjustment:
            adjustment = next(adjustments)
            scores.append((bid, cards, points + adjustment.points, totals[adjustment.id][seat]))
        else:
            scores.append((bid, cards, points, round.totals[seat]) if round else ())
    return scores
