"""Which of a file's games a group has already."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import zip_longest

from ...sparts.round import Round
from ...sparts.words import listed
from ...store.game import Game

Known = Mapping[str, str]
"""For each of the file's players whom the group knows, the group's id by the file's."""


def pair_up(
    arriving: Sequence[Game], made_up_ids: Collection[str], known: Known, here: Iterable[Game]
) -> Iterator[tuple[Game, Game]]:
    """Each arriving game that is here already, with the game here. No game is in two pairs.

    A game is known by its id, or without one by its date, players and rounds. If only most of its
    rounds agree, it is still that game: somebody has corrected one side.
    """
    by_id = {game.id: game for game in arriving}
    by_rounds: dict[Hashable, list[Game]] = defaultdict(list)
    for game in reversed(arriving):
        if game.id in made_up_ids:
            by_rounds[_identity(game, known)].append(game)
    tables = {_table(game, known) for games in by_rounds.values() for game in games}

    unpaired: dict[Hashable, Game] = {}
    for game in here:
        if game.id in by_id:
            yield by_id[game.id], game
        elif _table(game, {}) in tables:
            if twins := by_rounds.get(_identity(game, {})):
                yield twins.pop(), game
            else:
                unpaired |= dict.fromkeys(_round_keys(game, {}), game)

    taken: set[str] = set()
    for game in (game for games in by_rounds.values() for game in games if unpaired):
        shared = [unpaired[key] for key in _round_keys(game, known) if key in unpaired]
        votes = Counter(other.id for other in shared)
        for other in shared:
            longer = max(len(game.rounds), len(other.rounds))
            if other.id not in taken and 2 * votes[other.id] > longer:
                taken.add(other.id)
                yield game, other
                break


def differences(arriving: Game, here: Game, known: Known, *, with_rules: bool) -> str:
    """What the two disagree on, in words, or nothing."""
    theirs, ours = _players(arriving, known), _players(here, {})
    if len(theirs) != len(ours):
        return "the players"
    # Results follow the player, unless an unknown name leaves only the seats to go by.
    order = [theirs.index(id) for id in ours] if set(theirs) == set(ours) else range(len(ours))
    found = []
    if any(s.player_id in known and known[s.player_id] not in ours for s in arriving.seats):
        found.append("the players")
    file_rounds = [round.calls.reseated(order) for round in arriving.rounds]
    pairs = zip_longest(file_rounds, (round.calls for round in here.rounds))
    if numbers := [str(number) for number, (a, b) in enumerate(pairs, 1) if a != b]:
        found.append(f"round{'s' * (len(numbers) > 1)} {', '.join(numbers)}")
    file_points = sorted((order.index(a.seat), a.points) for a in arriving.adjustments)
    if file_points != sorted((a.seat, a.points) for a in here.adjustments):
        found.append("the adjustments")
    if with_rules and arriving.rules != here.rules:
        found.append("the house rules")
    return listed(found)


def _players(game: Game, known: Known) -> list[str]:
    return [known.get(seat.player_id, seat.player_id) for seat in game.seats]


def _table(game: Game, known: Known) -> tuple[date, tuple[str, ...]]:
    return game.played_on, tuple(sorted(_players(game, known)))


def _rounds(game: Game, known: Known) -> tuple[Round, ...]:
    """In an order of seats that does not depend on who sat where."""
    players = _players(game, known)
    order = sorted(range(len(players)), key=players.__getitem__)
    return tuple(round.calls.reseated(order) for round in game.rounds)


def _identity(game: Game, known: Known) -> Hashable:
    return _table(game, known), _rounds(game, known)


def _round_keys(game: Game, known: Known) -> list[Hashable]:
    table = _table(game, known)
    return [(table, number, round) for number, round in enumerate(_rounds(game, known))]
