"""Who won a night, and what stood out in it or in a game. What the facts do not show is unsaid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from ..sparts.round import CARDS
from ..sparts.sheet import RoundLine
from ..sparts.words import counted, isolated, listed, signed, times
from ..store.game import Game
from .nights import Night
from .race import comebacks

# Smaller deficits are made up in nearly every game.
LEAST_COMEBACK = 10
LEAST_BIDS = 4
# A highlight that is shared more widely than this is shortened or left out.
MOST_SHARING = 2


@dataclass(frozen=True, slots=True)
class Highlight:
    title: str
    text: str
    game_id: str | None = None


class _Hand(NamedTuple):
    """One player's part in a round that adds up."""

    game: Game
    line: RoundLine
    seat: int

    @property
    def name(self) -> str:
        return self.game.names[self.seat]

    @property
    def points(self) -> int:
        return self.line.points[self.seat]


def night_verdict(night: Night) -> str:
    """Who won the night, and on what."""
    if not night.leaders:
        return "No game has finished yet." if night.playing else "None of its games counts."
    best, names = night.leaders[0], listed(standing.name for standing in night.leaders)
    points = counted(best.league_points, "league point")
    if len(night.leaders) > 1:
        if night.playing:
            return f"{names} share the lead, with {points} each."
        return f"{names} shared the night, with {points} each."
    others = (other for other in night.standings[1:] if other.games)
    if level := listed(other.name for other in others if other.league_points == best.league_points):
        if night.playing:
            return f"{names} leads the night on total points, level on {points} with {level}."
        return f"{names} won the night on total points, level on {points} with {level}."
    if night.playing:
        return f"{names} leads the night, with {points}."
    return f"{names} won the night, with {points}."


def highlights(games: Sequence[Game]) -> list[Highlight]:
    """Of one game or of a night's, numbered as given. Games that do not count are passed over."""
    where = {g.id: f" of game {n}" if len(games) > 1 else "" for n, g in enumerate(games, 1)}
    counting = [game for game in games if game.in_statistics]
    hands = [
        _Hand(game, line, seat)
        for game in counting
        for line in game.sheet.rounds
        if not game.problems(line.round)
        for seat in line.round.dealt_in
    ]
    return [
        *_moons(games),
        *_comeback(counting, where),
        *_best_rounds(hands, where),
        *_sharpest_bidder(hands),
        *_collector(hands, "queen_of_spades", "The Queen’s favourite"),
        *_collector(hands, "jack_of_diamonds", "The Jack’s friend"),
    ]


def _moons(games: Sequence[Game]) -> Iterator[Highlight]:
    """Of a night. A single game's are in its story."""
    for number, game in enumerate(games if len(games) > 1 else (), 1):
        for line in game.sheet.rounds:
            if game.in_statistics and line.moon is not None:
                name = isolated(game.names[line.moon])
                text = f"{name} shot the moon in round {line.number} of game {number}."
                yield Highlight("The moon", text, game.id)


def _comeback(games: Sequence[Game], where: dict[str, str]) -> Iterator[Highlight]:
    found = [(back, game) for game in games for back in comebacks(game)]
    furthest = max((back.behind for back, _ in found), default=0)
    if furthest >= LEAST_COMEBACK:
        equal = [(back, game) for back, game in found if back.behind == furthest]
        text = " ".join(
            f"{isolated(game.names[back.seat])} was {back.behind} behind after round"
            f" {back.after_round}{where[game.id]}, and won."
            for back, game in equal
        )
        yield Highlight("The comeback", text, equal[0][1].id)


def _best_rounds(hands: Sequence[_Hand], where: dict[str, str]) -> Iterator[Highlight]:
    # Points under different house rules are not alike, so each set has its own best round.
    games = {hand.game.id: hand.game for hand in hands}
    scoring = {id: replace(game.rules, sit_out="nothing") for id, game in games.items()}
    sets = dict.fromkeys(scoring.values())
    title = "The best round" if len(sets) == 1 else "The best round under its rules"
    for rules in sets:
        alike = [hand for hand in hands if scoring[hand.game.id] == rules]
        top = max(hand.points for hand in alike)
        best = [hand for hand in alike if hand.points == top]
        yield Highlight(title, _best_round_in_words(best, where), best[0].game.id)


def _best_round_in_words(best: Sequence[_Hand], where: dict[str, str]) -> str:
    def when(hand: _Hand) -> str:
        return f"in round {hand.line.number}{where[hand.game.id]}"

    first, points = best[0], signed(best[0].points)
    if len(best) == 1:
        round, seat = first.line.round, first.seat
        jack = f" and the {CARDS['jack_of_diamonds']}" * (round.jack_of_diamonds == seat)
        return (
            f"{isolated(first.name)} scored {points} {when(first)}, bidding {round.bids[seat]}"
            f" and taking {counted(round.tricks[seat], 'trick')}{jack}."
        )
    by_round: dict[str, list[str]] = {}
    for hand in best:
        by_round.setdefault(when(hand), []).append(hand.name)
    if len(by_round) > MOST_SHARING:
        names = listed(dict.fromkeys(hand.name for hand in best))
        return f"{points} was scored {times(len(best))}, by {names}."
    rounds = (f"by {listed(names)} {round}" for round, names in by_round.items())
    return f"{points} was scored {', and '.join(rounds)}."


def _sharpest_bidder(hands: Sequence[_Hand]) -> Iterator[Highlight]:
    bids = Counter(hand.name for hand in hands)
    made = Counter(
        h.name for h in hands if h.line.round.bids[h.seat] == h.line.round.tricks[h.seat]
    )
    rates = {name: Fraction(made[name], bids[name]) for name in made if bids[name] >= LEAST_BIDS}
    best = [name for name, rate in rates.items() if rate == max(rates.values())]
    if 0 < len(best) <= MOST_SHARING:
        name, *sharing = best
        text = f"{isolated(name)} took exactly the bid in {made[name]} of {bids[name]} rounds"
        text += "".join(f", and {isolated(n)} in {made[n]} of {bids[n]}" for n in sharing)
        yield Highlight("The sharpest bidder" + "s" * len(sharing), f"{text}.")


def _collector(hands: Sequence[_Hand], card: str, title: str) -> Iterator[Highlight]:
    taken = Counter(hand.name for hand in hands if hand.line.round.holder(card) == hand.seat)
    most = max(taken.values(), default=0)
    names = [name for name, count in taken.items() if count == most]
    if most > 1 and len(names) <= MOST_SHARING:
        each = " each" if len(names) > 1 else ""
        yield Highlight(title, f"{listed(names)} took the {CARDS[card]} {times(most)}{each}.")
