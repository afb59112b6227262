"""The records and personal bests that a game set, judged against the games before it.

Later games make no difference, so a picture that was shared on the night stays true.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter

from ..sparts.words import counted, isolated, listed, signed, times, total
from .leaderboard import ENOUGH_GAMES
from .ledger import Ledger
from .ratings import Outing
from .results import Result, Score
from .streaks import streaks

# Against fewer games than this, nearly every score is somebody's best.
GAMES_FOR_A_BEST = 5
LEAST_STREAK = 3


def feats(result: Result, ledger: Ledger) -> list[str]:
    """The most remarkable first."""
    if not result.in_statistics:
        return []
    games = ledger.counted.results
    earlier = games[: bisect_left(games, result.order, key=attrgetter("order"))]
    alike = {other for other in earlier if result.kind and other.kind == result.kind}
    # A record or a best holds for one kind of game, so it says so if other kinds did better.
    others = [other for other in earlier if other not in alike]
    found = (
        list(_records(result, alike, others, ledger.guests)) if len(alike) >= ENOUGH_GAMES else []
    )
    members = sorted(result.members(ledger.guests), key=attrgetter("place"))
    found += [
        f"{isolated(s.name)} shot the moon {times(s.counts.moons)}"
        for s in members
        if s.counts.moons
    ]
    for score in members:
        career = ledger.counted.careers.get(score.player_id, ())
        before = career[: bisect_left(career, result.order, key=attrgetter("result.order"))]
        found += [*_wins(score, before), *_personal_best(score, before, alike)]
    for score in members:
        name, nils = isolated(score.name), score.counts.nils
        if nils:
            found.append(f"{name} made a nil" if nils == 1 else f"{name} made {nils} nils")
    return found


def _records(
    result: Result, alike: set[Result], others: Sequence[Result], guests: frozenset[str]
) -> Iterator[str]:
    def best(field: str, games: Sequence[Result] | set[Result]) -> list[int]:
        figures = (getattr(score, field) for game in games for score in game.members(guests))
        return [figure for figure in figures if figure is not None]

    def margin(game: Result) -> int:
        return 0 if game.winners[0].player_id in guests else game.margin

    for title, field, said in (
        ("highest score", "total", total),
        ("biggest comeback", "comeback", lambda points: counted(points, "point")),
        ("best round", "best_round", signed),
    ):
        here, before = best(field, [result]), best(field, alike)
        if here and before and (top := max(here)) > max(before):
            names = listed(s.name for s in result.members(guests) if getattr(s, field) == top)
            scope = _scope(any(figure >= top for figure in best(field, others)))
            yield f"The group’s {title} yet{scope}: {said(top)}, by {names}"
    if margin(result) > max(map(margin, alike)):
        scope = _scope(any(margin(game) >= result.margin for game in others))
        yield f"The group’s widest win yet{scope}"


def _scope(beaten_in_another_kind: bool) -> str:
    return " in this kind of game" if beaten_in_another_kind else ""


def _wins(score: Score, before: Sequence[Outing]) -> Iterator[str]:
    if score.place != 1 or not before:
        return
    name, runs = isolated(score.name), streaks(before)
    if not runs.winning:
        yield f"{name}’s first win"
    elif before[-1].score.place == 1 and len(runs.current) + 1 >= LEAST_STREAK:
        yield f"{len(runs.current) + 1} wins in a row for {name}"
    elif before[-1].score.place != 1 and len(runs.current) >= ENOUGH_GAMES:
        yield f"{name}’s first win in {len(runs.current) + 1} games"


def _personal_best(score: Score, before: Sequence[Outing], alike: set[Result]) -> Iterator[str]:
    totals = [outing.score.total for outing in before if outing.result in alike]
    if len(totals) >= GAMES_FOR_A_BEST and score.total > max(totals):
        scope = _scope(any(outing.score.total >= score.total for outing in before))
        yield f"{isolated(score.name)}’s best score yet{scope}"
