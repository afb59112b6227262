"""What is worth saying about a game or a night. Each is drawn from the facts, or left unsaid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..sparts.round import CARDS
from ..sparts.words import counted, listed, signed, times, total
from ..store.game import Game
from .nights import Night
from .race import comebacks, leads
from .results import Result, sound_lines

# Smaller deficits are made up in nearly every game.
LEAST_COMEBACK = 10
LEAST_BIDS = 4


@dataclass(frozen=True, slots=True)
class Highlight:
    title: str
    text: str
    game_id: str | None = None


def night_verdict(night: Night) -> str:
    """Who won the night, and on what."""
    if not night.winners:
        return "No game has finished yet." if night.playing else "None of its games counts."
    best, names = night.winners[0], listed(standing.name for standing in night.winners)
    wins = counted(best.wins, "win")
    if len(night.winners) > 1:
        shared = "share the lead" if night.playing else "shared the night"
        return f"{names} {shared}, with {wins} each."
    won = f"{names} {'leads' if night.playing else 'won'} the night"
    if level := [other.name for other in night.standings[1:] if other.wins == best.wins]:
        return f"{won} on average place, level on {wins} with {listed(level)}."
    return f"{won}, with {wins} from {counted(best.games, 'game')}."


def game_story(game: Game, result: Result) -> list[str]:
    """Who won, where the points came from, and how the lead moved."""
    if not game.rounds_scored:
        return ["No round was scored." if game.finished else "No round has been scored yet."]
    return [*_outcome(result), *_lead(game)]


def _outcome(result: Result) -> Iterator[str]:
    if result.in_statistics:
        alone, together = "won", "shared the win"
    elif result.finished:
        alone, together = "led", "shared the lead"
    else:
        alone, together = "leads", "share the lead"
    first, second, *_ = sorted(result.scores, key=lambda score: score.place)
    if not result.margin:
        yield f"{listed(s.name for s in result.winners)} {together} on {total(first.total)}."
        return
    chasers = listed(score.name for score in result.scores if score.place == 2)
    margin = counted(result.margin, "point")
    yield f"{first.name} {alone} by {margin} from {chasers}, with {total(first.total)}."
    gaps = {
        "bidding": first.points.bidding - second.points.bidding,
        "cards": first.points.cards - second.points.cards,
    }
    gaps["adjustments"] = result.margin - sum(gaps.values())
    phase = max(gaps, key=lambda phase: gaps[phase])
    yield (
        f"The {phase} made the difference, worth {counted(gaps[phase], 'point')} more to"
        f" {first.name} than to {second.name}."
    )


def _lead(game: Game) -> Iterator[str]:
    taken = leads(game.sheet)
    if changes := taken[1:]:
        last = "last " if len(changes) > 1 else ""
        when = f"{last}in round {changes[-1].after_round}"
        yield f"The lead changed hands {times(len(changes))}, {when}."
    elif taken and game.rounds_scored > 1:
        seat, after_round = taken[0]
        # Two who pass the leader together do not take the lead, since neither has it alone.
        if all(totals[seat] == max(totals) for totals in game.sheet.race[after_round:]):
            yield f"{game.names[seat]} took the lead in round {after_round} and was never passed."


def highlights(games: Sequence[Game]) -> list[Highlight]:
    """Of one game or of a night's, numbered as given. Games that do not count are passed over."""
    where = {g.id: f" of game {n}" if len(games) > 1 else "" for n, g in enumerate(games, 1)}
    counting = [game for game in games if game.in_statistics]
    return [
        *_comeback(counting, where),
        *_best_round(counting, where),
        *_sharpest_bidder(counting),
        *_collector(counting, "queen_of_spades", "The Queen’s favourite"),
        *_collector(counting, "jack_of_diamonds", "The Jack’s friend"),
    ]


def _comeback(games: Sequence[Game], where: dict[str, str]) -> Iterator[Highlight]:
    found = [(back, game) for game in games for back in comebacks(game.sheet)]
    if found:
        back, game = max(found, key=lambda pair: pair[0].behind)
        if back.behind >= LEAST_COMEBACK:
            text = (
                f"{game.names[back.seat]} was {back.behind} behind after round"
                f" {back.after_round}{where[game.id]}, and won."
            )
            yield Highlight("The comeback", text, game.id)


def _best_round(games: Sequence[Game], where: dict[str, str]) -> Iterator[Highlight]:
    lines = [(line, game) for game in games for line in sound_lines(game)]
    # Points under different house rules are not alike, so each set has its own best round.
    for rules in dict.fromkeys(game.rules for _, game in lines):
        alike = [(line, game) for line, game in lines if game.rules == rules]
        line, game = max(alike, key=lambda pair: max(pair[0].points))
        points = max(line.points)
        seat = line.points.index(points)
        jack = f" and the {CARDS['jack_of_diamonds']}" * (line.round.jack_of_diamonds == seat)
        text = (
            f"{game.names[seat]} scored {signed(points)} in round {line.number}{where[game.id]},"
            f" bidding {line.round.bids[seat]} and taking"
            f" {counted(line.round.tricks[seat], 'trick')}{jack}."
        )
        title = "The best round" if alike == lines else "The best round under its rules"
        yield Highlight(title, text, game.id)


def _sharpest_bidder(games: Sequence[Game]) -> Iterator[Highlight]:
    bids: Counter[str] = Counter()
    made: Counter[str] = Counter()
    for game in games:
        for line in sound_lines(game):
            bids.update(game.names)
            calls = zip(game.names, line.round.bids, line.round.tricks, strict=True)
            made.update(name for name, bid, tricks in calls if bid == tricks)
    rates = {name: made[name] / bids[name] for name in made if bids[name] >= LEAST_BIDS}
    best = [name for name, rate in rates.items() if rate == max(rates.values())]
    if len(best) == 1:
        text = f"{best[0]} took exactly the bid in {made[best[0]]} of {bids[best[0]]} rounds."
        yield Highlight("The sharpest bidder", text)


def _collector(games: Sequence[Game], card: str, title: str) -> Iterator[Highlight]:
    taken = Counter(
        game.names[seat]
        for game in games
        for line in sound_lines(game)
        if (seat := line.round.holder(card)) is not None
    )
    most = max(taken.values(), default=0)
    names = [name for name, count in taken.items() if count == most]
    if most > 1 and len(names) <= 2:
        each = " each" if len(names) > 1 else ""
        yield Highlight(title, f"{listed(names)} took the {CARDS[card]} {times(most)}{each}.")
