"""The group's records. Whoever set one first keeps it until it is beaten. Guests hold none."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

from ..locale import lazy
from ..sparts.words import signed, total
from .amounts import games_in_words, points_in_words, wins_in_words
from .leaderboard import ENOUGH_GAMES
from .ledger import Ledger, remembered
from .period import Period
from .ratings import Outing
from .results import Kind, Result, Score
from .streaks import streaks


@dataclass(frozen=True, slots=True)
class Record:
    """Every reader shares it, so its words are made when they are asked for."""

    title: str
    value: int
    wording: Callable[[int], str]
    holders: list[Score]
    result: Result
    """The game in which it was set."""

    @property
    def figure(self) -> str:
        return self.wording(self.value)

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
        title: str, field: str, best: Callable[[list[int]], int], wording: Callable[[int], str]
    ) -> Iterator[Record]:
        """The best of one field of `Score`."""
        measure = attrgetter(field)
        if figures := [figure for figure in map(measure, scores) if figure is not None]:
            top = best(figures)
            result = next(r for r in results if top in map(measure, members[r]))
            holders = [score for score in members[result] if measure(score) == top]
            yield Record(title, top, wording, holders, result)

    return [
        *record(lazy("Highest score"), "total", max, total),
        *_unless_zero(record(lazy("Widest win"), "margin", max, points_in_words)),
        *_unless_zero(record(lazy("Biggest comeback"), "comeback", max, points_in_words)),
        *record(lazy("Best round"), "best_round", max, signed),
        *_unless_zero(record(lazy("Highest bid made"), "best_bid_made", max, str)),
        *record(lazy("Worst round"), "worst_round", min, signed),
        *record(lazy("Lowest score"), "total", min, total),
    ]


def _unless_zero(found: Iterable[Record]) -> list[Record]:
    return [record for record in found if record.value]


def _overall(ledger: Ledger, period: Period) -> Iterator[Record]:
    whole = [career for id, career in ledger.counted.careers.items() if id not in ledger.guests]
    careers = [outings for career in whole if (outings := period.within(career))]
    runs = [streaks(career) for career in careers]
    winning = [(len(run.winning), run.winning[-1]) for run in runs if len(run.winning) > 1]
    waiting = [(len(run.waiting), run.waiting[-1]) for run in runs if len(run.waiting) > 1]
    settled = (period.within(career[ENOUGH_GAMES - 1 :]) for career in whole)
    peaks = [max(outings, key=attrgetter("rating")) for outings in settled if outings]
    yield from _best(lazy("Longest winning streak"), winning, games_in_words)
    yield from _best(lazy("Most wins in a night"), _wins_in_a_night(careers), wins_in_words)
    yield from _best(lazy("Highest rating"), [(round(peak.rating), peak) for peak in peaks], str)
    yield from _best(lazy("Most moons shot"), _career_counts(careers, "moons"), str)
    yield from _best(lazy("Most nils made"), _career_counts(careers, "nils"), str)
    yield from _best(lazy("Longest wait for a win"), waiting, games_in_words)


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


def _best(
    title: str, claims: list[tuple[int, Outing]], wording: Callable[[int], str]
) -> Iterator[Record]:
    if claims:
        top = max(figure for figure, _ in claims)
        equal = [outing for figure, outing in claims if figure == top]
        first = min((outing.result for outing in equal), key=lambda result: result.order)
        holders = [outing.score for outing in equal if outing.result is first]
        yield Record(title, top, wording, holders, first)
