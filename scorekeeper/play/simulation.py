"""Fills a group with simulated nights, for the demo, the benchmark and screenshots."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from random import Random
from uuid import UUID

from ..sparts.bots import Style, simulate_round
from ..sparts.deal import TABLE_SIZES, bidding_order, next_dealer, usual_sitters
from ..sparts.rules import NAMED_SETS, Rules
from ..sparts.sheet import tally
from ..store.groups import Group
from ..store.seasons import seasons_of
from .groups import remember_rules
from .limits import MOST_ROUNDS
from .new_games import NewGame, add_games
from .nights import Words, describe_nights
from .seasons import MOST_SEASONS, add_season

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
EARLY_RULES, RULES = Rules(), Rules(bid_scoring="per_trick", sit_out="average")
# Now and then the group tries something else: house rules, a target and how many play.
EXPERIMENTS = (
    (NAMED_SETS["hearts"], -75, 4),
    (NAMED_SETS["spades"], 200, 4),
    (Rules(fewest_players=3, last_bid="uneven", moon="gain"), None, 3),
)
NIGHTS_BETWEEN_EXPERIMENTS = 17
MOST_ROUNDS_TO_A_TARGET = 16
GAMES_A_NIGHT = (2, 3, 3, 4)
PLAYERS_A_NIGHT = (4, 4, 4, 5, 5, 5, 6, 6, 7)
CHANCE_OF_ABSENCE = 0.25
# The earliest nights are known only from old sheets of totals.
NIGHTS_OF_RESULTS = 3
BEST_NIGHTS = 15
# Playing cards out is the slow part. Later nights reuse the rounds of these.
NIGHTS_PLAYED_OUT = 150
NIGHTS_A_WRITE = 100
DAYS_SPANNED = 4_000


def simulate(group: Group, games: int, *, seed: int = 0, until: date | None = None) -> None:
    """Add that many finished games, about three a night: weekly, or more often if that would
    take over ten years.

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
    _add_seasons(group, days)


def _nights(random: Random, sizes: dict[date, int]) -> Iterator[list[NewGame]]:
    played: list[list[NewGame]] = []
    for index, (day, size) in enumerate(sizes.items()):
        experiments, since = divmod(index + 1, NIGHTS_BETWEEN_EXPERIMENTS)
        if index < NIGHTS_PLAYED_OUT and not since:
            rules, target, players = EXPERIMENTS[(experiments - 1) % len(EXPERIMENTS)]
            table = _table(random)[:players]
            night = [_game(random, table, rules, range(0), target) for _ in range(size)]
        elif index < NIGHTS_PLAYED_OUT:
            # Like many groups, this one soon tires of flat scoring.
            rules = EARLY_RULES if index < min(len(sizes) // 8, 12) else RULES
            table = _table(random)
            night = [
                _game(random, table, rules, _absence(random, table, n, size)) for n in range(size)
            ]
            if index < min(len(sizes) // 10, NIGHTS_OF_RESULTS):
                night = [_as_result(game) for game in night]
            elif rules == RULES:
                played.append(night)
        else:
            earlier = random.choice(played)
            night = [_remix(random, earlier) for _ in range(size)]
        ids = [_id(random) for _ in night]
        yield [
            replace(game, id=id, played_on=day, follows=before)
            for game, id, before in zip(night, ids, [None, *ids], strict=False)
        ]


def _table(random: Random) -> list[str]:
    by_keenness = sorted(CAST, key=lambda name: random.expovariate(CAST[name][1]))
    table = by_keenness[: random.choice(PLAYERS_A_NIGHT)]
    random.shuffle(table)
    return table


def _absence(random: Random, table: list[str], game: int, games: int) -> range:
    """The rounds that one player misses: by coming late, going home early or taking a break."""
    if len(table) == min(TABLE_SIZES) or random.random() > CHANCE_OF_ABSENCE:
        return range(0)
    round = random.randint(2, len(table) - 1)
    if game == 0:
        return range(1, round)
    return range(round + 1, MOST_ROUNDS) if game == games - 1 else range(round, round + 1)


def _game(
    random: Random, table: list[str], rules: Rules, missed: range, target: int | None = None
) -> NewGame:
    players = len(table)
    length = players * (random.choice((1, 1, 1, 2)) if players in TABLE_SIZES else 1)
    if target:
        length = MOST_ROUNDS_TO_A_TARGET
    absent, dealer = random.randrange(players), random.randrange(players)
    rounds, dealers = [], []
    for number in range(1, length + 1):
        away = [absent] if number in missed else []
        dealer = next_dealer(dealer, players, away)
        sitters = usual_sitters(dealer, players, away)
        dealt_in = [seat for seat in range(players) if seat not in sitters]
        styles = [CAST[table[seat]][0] for seat in dealt_in]
        last_bidder = dealt_in.index(bidding_order(dealer, players, sitters)[-1])
        round = simulate_round(random, styles, number, rules, last_bidder)
        order = [dealt_in.index(seat) if seat in dealt_in else None for seat in range(players)]
        rounds.append(round.reseated(order))
        dealers.append(dealer)
        if target and tally(players, rules, rounds).reaches(target):
            break
    return NewGame(
        players=table,
        rules=rules,
        planned_rounds=length,
        target=target,
        rounds=rounds,
        dealers=dealers,
        away=[absent] if length in missed else [],
        sit_out_chosen=True,
    )


def _as_result(game: NewGame) -> NewGame:
    """The game as an old sheet has it, with its totals alone."""
    totals = tally(len(game.players), game.rules, game.rounds).totals
    return NewGame(players=game.players, rules=game.rules, final_totals=totals)


def _remix(random: Random, night: list[NewGame]) -> NewGame:
    """A new game for that night's table, out of the rounds that it played with the same sitters."""
    game = random.choice(night)
    alike = defaultdict(list)
    for other in night:
        for round in other.rounds:
            alike[round.sitting_out].append(round)
    for rounds in alike.values():
        random.shuffle(rounds)
    return replace(game, rounds=[alike[round.sitting_out].pop() for round in game.rounds])


def _add_seasons(group: Group, days: Sequence[date]) -> None:
    """Two a year. The second counts only each player's best nights."""
    taken = {season.name for season in seasons_of(group)}
    for year, second_half in sorted({(day.year, day.month > 6) for day in days}):
        name = f"{'Autumn' if second_half else 'Spring'} league {year}"
        if name not in taken and len(taken) < MOST_SEASONS:
            taken.add(name)
            add_season(
                group,
                name=name,
                starts_on=date(year, 7 if second_half else 1, 1),
                ends_on=date(year, 12, 31) if second_half else date(year, 6, 30),
                best_nights=BEST_NIGHTS if second_half else None,
            )


def _words(random: Random) -> Words:
    title = random.choice(TITLES) if random.random() < 0.2 else ""
    notes = random.choice(NOTES) if random.random() < 0.25 else ""
    return title, random.choice(("Ada’s kitchen", "Ben’s flat", "The Red Lion")), notes


def _id(random: Random) -> str:
    return str(UUID(int=random.getrandbits(128), version=4))
