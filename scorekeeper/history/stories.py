"""How a game went, in a few sentences."""

from collections.abc import Iterator

from ..locale import _, ngettext
from ..sparts.words import isolated, listed
from ..store.game import Game
from .amounts import how_often
from .race import leads


def game_story(game: Game) -> list[str]:
    """What its recap and highlights leave out, such as where the points came from."""
    return [*_difference(game), *_lead(game), *nils(game), *_part_timers(game)]


def _difference(game: Game) -> Iterator[str]:
    """The part of the scoring in which the winner gained most on the runner-up."""
    first, second = sorted(range(len(game.seats)), key=game.places.__getitem__)[:2]
    if game.places[second] == 1 or second in game.part_timers:
        return
    lines = game.sheet.rounds
    parts = {
        "bidding": [line.bid_points for line in lines],
        "cards": [line.card_points for line in lines],
        "sitting_out": [line.sit_out_points for line in lines],
    }
    gaps = {part: sum(row[first] - row[second] for row in rows) for part, rows in parts.items()}
    gaps["adjustments"] = game.totals[first] - game.totals[second] - sum(gaps.values())
    part = max(gaps, key=gaps.__getitem__)
    yield {
        "bidding": _("The bidding made the difference."),
        "cards": _("The cards made the difference."),
        "sitting_out": _("The rounds sat out made the difference."),
        "adjustments": _("The adjustments made the difference."),
    }[part]
    yield ngettext(
        "That was worth {count} point more to {winner} than to {second}.",
        "That was worth {count} points more to {winner} than to {second}.",
        gaps[part],
        winner=isolated(game.names[first]),
        second=isolated(game.names[second]),
    )


def _lead(game: Game) -> Iterator[str]:
    if changes := leads(game)[1:]:
        yield ngettext(
            "The lead changed hands {how_often}, in round {round}.",
            "The lead changed hands {how_often}, last in round {round}.",
            len(changes),
            how_often=how_often(len(changes)),
            round=changes[-1].after_round,
        )


def moons(game: Game) -> Iterator[str]:
    for line in game.sheet.rounds:
        if line.moon is not None:
            name = isolated(game.names[line.moon])
            yield _("{name} shot the moon in round {round}.", name=name, round=line.number)


def nils(game: Game) -> Iterator[str]:
    for seat, name in enumerate(game.names if game.rules.rewards_nil else ()):
        made = [
            str(line.number)
            for line in game.sheet.rounds
            if seat in line.round.dealt_in and line.round.bids[seat] == line.round.tricks[seat] == 0
        ]
        if made:
            yield ngettext(
                "{name} made a nil in round {rounds}.",
                "{name} made nils in rounds {rounds}.",
                len(made),
                name=isolated(name),
                rounds=listed(made),
            )


def _part_timers(game: Game) -> Iterator[str]:
    if names := [game.names[seat] for seat in game.part_timers]:
        yield ngettext(
            "{names} sat out more than half, and so is placed after the others.",
            "{names} sat out more than half, and so are placed after the others.",
            len(names),
            names=listed(names),
        )
