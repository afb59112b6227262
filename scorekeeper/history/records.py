"""The group's records. Whoever set one first keeps it until it is beaten."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from ..sparts.rules import Rules
from ..sparts.words import counted, listed, signed, total
from .leaderboard import ENOUGH_GAMES
from .ledger import Ledger, remembered
from .period import ALL_TIME, Period
from .ratings import Outing
from .results import Result
from .streaks import streaks


@dataclass(frozen=True, slots=True)
class Record:
    title: str
    figure: str
    names: list[str]
    result: Result
    """The game in which it was set."""


class Kind(NamedTuple):
    """Points can be compared only between games of one kind."""

    rules: Rules
    players: int
    rounds: int


@dataclass(frozen=True, slots=True)
class RecordBook:
    kind: Kind
    games: int
    records: list[Record]


@dataclass(frozen=True, slots=True)
class Records:
    overall: list[Record]
    """Those that need no points, and so span every kind of game."""
    books: list[RecordBook]
    """The kind played most comes first."""


@remembered
def records(ledger: Ledger, period: Period) -> Records:
    kinds: dict[Kind, list[Result]] = defaultdict(list)
    for result in period.within(ledger.counted.results):
        kinds[Kind(result.rules, len(result.scores), result.rounds)].append(result)
    books = [RecordBook(kind, len(games), _book(games)) for kind, games in kinds.items()]
    books.sort(key=lambda book: -book.games)
    return Records(list(_overall(ledger, period)), books)


def _book(results: Sequence[Result]) -> list[Record]:
    sound = [result for result in results if result.scores[0].counts.rounds]
    return [
        *_record("Highest score", results, "total", max, total),
        *_widest_win(results),
        *_record("Biggest comeback", results, "comeback", max, _points_if_any),
        *_record("Best round", sound, "best_round", max, signed),
        *_record("Highest bid made", sound, "best_bid_made", max, lambda bid: str(bid or "")),
        *_record("Worst round", sound, "worst_round", min, signed),
        *_record("Lowest score", results, "total", min, total),
    ]


def _record(
    title: str,
    results: Sequence[Result],
    field: str,
    best: Callable[[list[int]], int],
    said: Callable[[int], str],
) -> Iterator[Record]:
    """The best of a field of `Score`, in games of one kind. None if `said` has no words for it."""
    measure = attrgetter(field)
    figures = list(map(measure, chain.from_iterable(map(attrgetter("scores"), results))))
    if figures and (words := said(top := best(figures))):
        result = results[figures.index(top) // len(results[0].scores)]
        yield Record(title, words, [s.name for s in result.scores if measure(s) == top], result)


def _points_if_any(points: int) -> str:
    return counted(points, "point") if points else ""


def _widest_win(results: Sequence[Result]) -> Iterator[Record]:
    result = max(results, key=attrgetter("margin"))
    if words := _points_if_any(result.margin):
        yield Record("Widest win", words, [result.winners[0].name], result)


def _overall(ledger: Ledger, period: Period) -> Iterator[Record]:
    whole = ledger.counted.careers.values()
    careers = [outings for career in whole if (outings := period.within(career))]
    runs = [streaks(career) for career in careers]
    winning = [(len(run), run[-1]) for run, _, _ in runs if len(run) > 1]
    waiting = [(len(run), run[-1]) for _, run, _ in runs if len(run) > 1]
    settled = (period.within(career[ENOUGH_GAMES - 1 :]) for career in whole)
    peaks = [max(outings, key=attrgetter("rating")) for outings in settled if outings]
    yield from _best("Longest winning streak", winning, "{} games")
    yield from _best("Most wins in a night", _wins_in_a_night(careers), "{} wins")
    yield from _best("Highest rating", [(round(peak.rating), peak) for peak in peaks], "{}")
    yield from _best("Longest wait for a win", waiting, "{} games")


def _wins_in_a_night(careers: Iterable[Sequence[Outing]]) -> list[tuple[int, Outing]]:
    found = []
    for career in careers:
        wins = [outing for outing in career if outing.score.place == 1]
        last_win = {outing.played_on: outing for outing in wins}
        best_nights = Counter([outing.played_on for outing in wins]).most_common(1)
        found += [(count, last_win[day]) for day, count in best_nights if count > 1]
    return found


def _best(title: str, claims: list[tuple[int, Outing]], pattern: str) -> Iterator[Record]:
    if claims:
        top = max(figure for figure, _ in claims)
        holders = [outing for figure, outing in claims if figure == top]
        first = min((outing.result for outing in holders), key=lambda result: result.order)
        names = [outing.score.name for outing in holders if outing.result is first]
        yield Record(title, pattern.format(top), names, first)


def records_held_by(ledger: Ledger, game_id: str) -> list[Record]:
    """The all-time records set in that game, but for those of a kind that is seldom played."""
    found = records(ledger, ALL_TIME)
    books = [book.records for book in found.books if book.games >= ENOUGH_GAMES]
    return [record for record in chain(found.overall, *books) if record.result.id == game_id]


def records_story(found: Records) -> str:
    every = list(chain(found.overall, *(book.records for book in found.books)))
    held = Counter(name for record in every for name in record.names)
    most = max(held.values(), default=0)
    names = sorted(name for name, count in held.items() if count == most)
    holds = "each hold" if len(names) > 1 else "holds"
    return f"{listed(names)} {holds} the most records, good and bad: {most} of {len(every)}."
