"""The group's records. Whoever set one first keeps it until it is beaten. Guests hold none."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

from ..sparts.words import counted, signed, total
from .leaderboard import ENOUGH_GAMES
from .ledger import Ledger, remembered
from .period import ALL_TIME, Period
from .ratings import Outing
from .results import Kind, Result, Score
from .streaks import streaks


@dataclass(frozen=True, slots=True)
class Record:
    title: str
    figure: str
    holders: list[Score]
    result: Result
    """The game in which it was set."""

    @property
    def names(self) -> list[str]:
        return [holder.name for holder in self.holders]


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
    """The kind played most comes first. Games known by their totals alone are of no kind."""


@remembered
def records(ledger: Ledger, period: Period) -> Records:
    kinds: dict[Kind, list[Result]] = defaultdict(list)
    for result in period.within(ledger.counted.results):
        if result.kind:
            kinds[result.kind].append(result)
    books = [
        RecordBook(kind, len(games), _book(games, ledger.guests)) for kind, games in kinds.items()
    ]
    books.sort(key=lambda book: -book.games)
    return Records(list(_overall(ledger, period)), books)


def _book(results: Sequence[Result], guests: frozenset[str]) -> list[Record]:
    members = {result: result.members(guests) for result in results}
    scores = list(chain.from_iterable(members.values()))

    def record(
        title: str, field: str, best: Callable[[list[int]], int], said: Callable[[int], str]
    ) -> Iterator[Record]:
        """The best of one field of `Score`. There is no record if `said` gives no words for it."""
        measure = attrgetter(field)
        figures = [figure for figure in map(measure, scores) if figure is not None]
        if figures and (words := said(top := best(figures))):
            result = next(r for r in results if top in map(measure, members[r]))
            yield Record(title, words, [s for s in members[result] if measure(s) == top], result)

    return [
        *record("Highest score", "total", max, total),
        *_widest_win([r for r in results if r.winners[0].player_id not in guests]),
        *record("Biggest comeback", "comeback", max, _points_if_any),
        *record("Best round", "best_round", max, signed),
        *record("Highest bid made", "best_bid_made", max, lambda bid: str(bid or "")),
        *record("Worst round", "worst_round", min, signed),
        *record("Lowest score", "total", min, total),
    ]


def _points_if_any(points: int) -> str:
    return counted(points, "point") if points else ""


def _widest_win(results: Sequence[Result]) -> Iterator[Record]:
    result = max(results, key=attrgetter("margin"), default=None)
    if result and (words := _points_if_any(result.margin)):
        yield Record("Widest win", words, result.winners, result)


def _overall(ledger: Ledger, period: Period) -> Iterator[Record]:
    whole = [career for id, career in ledger.counted.careers.items() if id not in ledger.guests]
    careers = [outings for career in whole if (outings := period.within(career))]
    runs = [streaks(career) for career in careers]
    winning = [(len(run), run[-1]) for run, _, _ in runs if len(run) > 1]
    waiting = [(len(run), run[-1]) for _, run, _ in runs if len(run) > 1]
    settled = (period.within(career[ENOUGH_GAMES - 1 :]) for career in whole)
    peaks = [max(outings, key=attrgetter("rating")) for outings in settled if outings]
    yield from _best("Longest winning streak", winning, "{} games")
    yield from _best("Most wins in a night", _wins_in_a_night(careers), "{} wins")
    yield from _best("Highest rating", [(round(peak.rating), peak) for peak in peaks], "{}")
    yield from _best("Most moons shot", _career_counts(careers, "moons"), "{}")
    yield from _best("Most nils made", _career_counts(careers, "nils"), "{}")
    yield from _best("Longest wait for a win", waiting, "{} games")


def _career_counts(careers: Iterable[Sequence[Outing]], field: str) -> list[tuple[int, Outing]]:
    """For whoever has any of one of `Counts`: how many, and the game with the latest."""
    count = attrgetter(f"score.counts.{field}")
    with_some = (list(filter(count, career)) for career in careers)
    return [(sum(map(count, outings)), outings[-1]) for outings in with_some if outings]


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
        equal = [outing for figure, outing in claims if figure == top]
        first = min((outing.result for outing in equal), key=lambda result: result.order)
        holders = [outing.score for outing in equal if outing.result is first]
        yield Record(title, pattern.format(top), holders, first)


def records_held_by(ledger: Ledger, game_id: str) -> list[Record]:
    """The all-time records set in that game. With few games, nearly every one would hold some."""
    if len(ledger.counted.results) < ENOUGH_GAMES:
        return []
    found = records(ledger, ALL_TIME)
    books = [book.records for book in found.books if book.games >= ENOUGH_GAMES]
    return [record for record in chain(found.overall, *books) if record.result.id == game_id]
