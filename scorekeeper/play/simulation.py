"""Fills a group with simulated nights, for the demo, the benchmark and screenshots."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from random import Random
from uuid import UUID

from ..sparts.bots import Style, simulate_round
from ..sparts.rules import Rules
from ..store.groups import Group
from .groups import remember_rules
from .new_games import NewGame, add_games
from .nights import Words, describe_nights

# Each one's style, and how keen they are to come.
CAST = {
    "Ada": (Style(boldness=-0.3, judgement=0.9, care=0.85), 9),
    "Ben": (Style(boldness=0.4, judgement=0.8, care=0.9), 9),
    "Cleo": (Style(boldness=-0.2, judgement=0.8, care=0.9, zero_below=1.5), 7),
    "Dev": (Style(boldness=-0.2, judgement=0.7, care=0.45), 7),
    "Esme": (Style(boldness=-1.1, judgement=0.7, care=0.7), 5),
    "Finn": (Style(boldness=-0.3, judgement=0.2, care=0.7), 4),
    "Gita": (Style(boldness=-0.4, judgement=0.95, care=0.97), 2),
    "Hugo": (Style(boldness=0.3, judgement=0.4, care=0.5), 0.2),
}
TITLES = ("Pizza night", "Birthday game", "The grudge match", "Rainy evening", "Curry and cards")
NOTES = (
    "Simulated. The cat sat on the kitty.",
    "Simulated. We ran out of crisps before the second game.",
    "Simulated. Long argument about who led the clubs.",
)
EARLY_RULES, RULES = Rules(), Rules(bid_scoring="per_trick")
GAMES_A_NIGHT = (2, 3, 3, 4)
# Playing cards out is the slow part. Later nights reuse the rounds of these.
NIGHTS_PLAYED_OUT = 150
NIGHTS_A_WRITE = 100
DAYS_SPANNED = 4_000


def simulate(group: Group, games: int, *, seed: int = 0, until: date | None = None) -> None:
    """Add that many finished games, about three a night: weekly, or oftener past ten years.

    In a new group, one seed always gives the same games. The last night is `until`, or yesterday.
    """
    random = Random(f"{seed}/{group.revision}")
    sizes: list[int] = []
    while games > 0:
        sizes.append(min(random.choice(GAMES_A_NIGHT), games))
        games -= sizes[-1]
    gap = timedelta(days=max(1, min(7, DAYS_SPANNED // max(len(sizes), 1))))
    last = until or date.today() - timedelta(days=1)
    days = [last - gap * ago for ago in reversed(range(len(sizes)))]

    nights = _nights(random, dict(zip(days, sizes, strict=True)))
    while batch := list(islice(nights, NIGHTS_A_WRITE)):
        add_games(group, [game for night in batch for game in night])
    describe_nights(group, {day: _words(random) for day in days})
    remember_rules(group, RULES)


def _nights(random: Random, sizes: dict[date, int]) -> Iterator[list[NewGame]]:
    played: list[list[NewGame]] = []
    for index, (day, size) in enumerate(sizes.items()):
        if index < NIGHTS_PLAYED_OUT:
            # Like many groups, this one soon tires of flat scoring.
            rules = EARLY_RULES if index < min(len(sizes) // 8, 12) else RULES
            table = _table(random)
            night = [_game(random, table, rules) for _ in range(size)]
            if rules == RULES:
                played.append(night)
        else:
            earlier = random.choice(played)
            night = [_remix(random, earlier) for _ in range(size)]
        yield [replace(game, id=_id(random), played_on=day) for game in night]


def _table(random: Random) -> list[str]:
    by_keenness = sorted(CAST, key=lambda name: random.expovariate(CAST[name][1]))
    table = by_keenness[: random.choice((4, 4, 5, 5, 6))]
    random.shuffle(table)
    return table


def _game(random: Random, table: list[str], rules: Rules) -> NewGame:
    styles = [CAST[name][0] for name in table]
    length = len(table) * random.choice((1, 1, 1, 2))
    return NewGame(
        players=table,
        rules=rules,
        planned_rounds=length,
        first_dealer=random.randrange(len(table)),
        rounds=[simulate_round(random, styles, n + 1, rules) for n in range(length)],
    )


def _remix(random: Random, night: list[NewGame]) -> NewGame:
    """A new game for that night's table, out of the rounds that it played."""
    game = random.choice(night)
    rounds = [round for other in night for round in other.rounds]
    return replace(game, rounds=random.sample(rounds, len(game.rounds)))


def _words(random: Random) -> Words:
    title = random.choice(TITLES) if random.random() < 0.2 else ""
    notes = random.choice(NOTES) if random.random() < 0.25 else ""
    return title, random.choice(("Ada’s kitchen", "Ben’s flat", "The Red Lion")), notes


def _id(random: Random) -> str:
    return str(UUID(int=random.getrandbits(128), version=4))
