"""How a game went, in a few sentences."""

from collections.abc import Iterator

from ..sparts.words import counted, isolated, listed, times, total
from ..store.game import Game
from .race import contenders, leads
from .results import Result


def game_story(game: Game, result: Result) -> list[str]:
    """Who won, where the points came from, and how the lead moved."""
    if game.final_totals:
        return [_outcome(result)]
    if not game.rounds_scored:
        return ["No round was scored." if game.finished else "No round has been scored yet."]
    return [
        _outcome(result),
        *_difference(game),
        *_lead(game),
        *_moons(game),
        *_nils(game),
        *_part_timers(game),
    ]


def _outcome(result: Result) -> str:
    if result.in_statistics:
        alone, together = "won", "shared the win"
    elif result.finished:
        alone, together = "led", "shared the lead"
    else:
        alone, together = "leads", "share the lead"
    names, points = listed(s.name for s in result.winners), total(result.winners[0].total)
    if len(result.winners) > 1:
        return f"{names} {together} on {points}."
    chasers = listed(score.name for score in result.full_timers if score.place == 2)
    margin = f" by {counted(result.margin, 'point')} from {chasers}," if result.margin else ""
    return f"{names} {alone}{margin} with {points}."


def _difference(game: Game) -> Iterator[str]:
    """The part of the scoring in which the winner gained most on the runner-up."""
    first, second, *_ = sorted(range(len(game.seats)), key=game.places.__getitem__)
    if game.places[second] == 1 or second in game.part_timers:
        return
    lines = game.sheet.rounds
    parts = {
        "bidding": [line.bid_points for line in lines],
        "cards": [line.card_points for line in lines],
        "rounds sat out": [line.sit_out_points for line in lines],
    }
    gaps = {part: sum(row[first] - row[second] for row in rows) for part, rows in parts.items()}
    gaps["adjustments"] = game.totals[first] - game.totals[second] - sum(gaps.values())
    part = max(gaps, key=gaps.__getitem__)
    yield (
        f"The {part} made the difference, worth {counted(gaps[part], 'point')} more to"
        f" {isolated(game.names[first])} than to {isolated(game.names[second])}."
    )


def never_passed(game: Game) -> int | None:
    """The round after which the only player ever to lead took the lead, if they kept it."""
    taken = leads(game)
    if len(taken) != 1 or game.rounds_scored < 2:
        return None
    seat, after_round = taken[0]
    # Two who pass the leader together do not appear in `leads`, since neither leads alone.
    since = list(contenders(game))[after_round - 1 :]
    return after_round if all(totals[seat] == max(totals.values()) for totals in since) else None


def _lead(game: Game) -> Iterator[str]:
    taken = leads(game)
    if changes := taken[1:]:
        last = "last " if len(changes) > 1 else ""
        when = f"{last}in round {changes[-1].after_round}"
        yield f"The lead changed hands {times(len(changes))}, {when}."
    elif (since := never_passed(game)) and since < game.rounds_scored:
        name = isolated(game.names[taken[0].seat])
        yield f"{name} took the lead in round {since} and was never passed."


def _moons(game: Game) -> Iterator[str]:
    for line in game.sheet.rounds:
        if line.moon is not None:
            yield f"{isolated(game.names[line.moon])} shot the moon in round {line.number}."


def _nils(game: Game) -> Iterator[str]:
    for seat, name in enumerate(game.names if game.rules.rewards_nil else ()):
        made = [
            str(line.number)
            for line in game.sheet.rounds
            if seat in line.round.dealt_in and line.round.bids[seat] == line.round.tricks[seat] == 0
        ]
        if len(made) == 1:
            yield f"{isolated(name)} made a nil in round {made[0]}."
        elif made:
            yield f"{isolated(name)} made nils in rounds {listed(made)}."


def _part_timers(game: Game) -> Iterator[str]:
    if names := [game.names[seat] for seat in game.part_timers]:
        verb = "are" if names[1:] else "is"
        yield f"{listed(names)} sat out more than half, and so {verb} placed after the others."
