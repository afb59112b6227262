"""Draws the tables of a club night, keeping apart people who have already played together."""

from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from math import ceil
from random import Random

from ..locale import _
from ..sparts.deal import TABLE_SIZES
from ..sparts.problems import Refused
from ..store.game import Game
from ..store.games import load_game
from ..store.groups import Group
from .games import bin_game
from .limits import clean_id
from .transaction import writing

# The search usually finds a draw with no repeats long before this. If there is none, it stops here.
MOST_SWAPS = 200


def table_counts(people: int) -> range:
    """The numbers of tables that would seat them all. There are none for seven people."""
    return range(max(ceil(people / max(TABLE_SIZES)), 1), people // min(TABLE_SIZES) + 1)


def draw_tables(
    names: Sequence[str], tables: int, earlier: Iterable[Sequence[str]], random: Random
) -> list[list[str]]:
    """Tables that differ in size by one at most, each in seat order. `earlier` are tonight's."""
    people = random.sample(names, len(names))
    index = {name: person for person, name in enumerate(people)}
    met = [[0] * len(people) for _person in people]
    for table in earlier:
        for one, other in permutations([index[name] for name in table if name in index], 2):
            met[one][other] += 1
    # Squared, so that two pairs meeting a second time is better than one pair meeting a third.
    cost = [[meetings**2 for meetings in row] for row in met]
    table_of = _search(cost, tables, random)
    return [[name for name in people if table_of[index[name]] == table] for table in range(tables)]


def repeated_pairs(tables: Iterable[Sequence[str]], earlier: Iterable[Sequence[str]]) -> int:
    """How many pairs at these tables have sat together at an earlier one."""

    def pairs(some: Iterable[Sequence[str]]) -> set[tuple[str, str]]:
        return {pair for table in some for pair in combinations(sorted(table), 2)}

    return len(pairs(tables) & pairs(earlier))


def take_back_draw(group: Group, game_ids: Iterable[str]) -> list[Game]:
    """Put the games of a draw in the bin, all or none."""
    with writing(group):
        games = [load_game(group, clean_id(id)) for id in dict.fromkeys(game_ids)]
        if not games or not all(game.table_number for game in games):
            raise Refused.because("bad_id", "These games are not a draw.")
        for game in games:
            if game.rounds_scored:
                message = _(
                    "Table {number} has scored a round, so the draw stands.",
                    number=game.table_number,
                )
                raise Refused.because("has_played", message)
            bin_game(group, game.id)
    return games


def _search(cost: list[list[int]], tables: int, random: Random) -> list[int]:
    """Each person's table, in the cheapest draw that was found.

    Somebody who sits with earlier company swaps with whoever helps most. The swap is made even if
    it does not help, which is how the search gets out of a dead end.
    """
    people = range(len(cost))
    table_of = [person % tables for person in people]
    # What each person would cost at each table.
    at = [[sum(row[table::tables]) for table in range(tables)] for row in cost]
    now = least = sum(at[person][table_of[person]] for person in people) // 2
    best, moved = table_of.copy(), (-1, -1)

    def change(one: int, other: int) -> int:
        here, there = table_of[one], table_of[other]
        arriving = at[one][there] + at[other][here] - 2 * cost[one][other]
        return arriving - at[one][here] - at[other][there]

    for _swap in range(MOST_SWAPS):
        if not least or tables == 1:
            break
        one = random.choice([person for person in people if at[person][table_of[person]]])
        here = table_of[one]
        others = (person for person in people if table_of[person] != here and person not in moved)
        difference, _lot, other = min((change(one, o), random.random(), o) for o in others)
        there = table_of[other]
        for person in people:
            shift = cost[person][other] - cost[person][one]
            at[person][here] += shift
            at[person][there] -= shift
        table_of[one], table_of[other], moved = there, here, (one, other)
        now += difference
        if now < least:
            least, best = now, table_of.copy()
    return best
