"""The records and personal bests that a game set, judged against the games before it.

Later games make no difference, so a picture that was shared on the night stays true.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter

from ..locale import _, ngettext
from ..sparts.words import isolated, listed, signed, total
from .amounts import how_often, points_in_words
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
        _(
            "{name} shot the moon {how_often}",
            name=isolated(s.name),
            how_often=how_often(s.counts.moons),
        )
        for s in members
        if s.counts.moons
    ]
    for score in members:
        career = ledger.counted.careers.get(score.player_id, ())
        before = career[: bisect_left(career, result.order, key=attrgetter("result.order"))]
        found += [*_wins(score, before), *_personal_best(score, before, alike)]
    for score in members:
        name, nils = isolated(score.name), score.counts.nils
        if nils == 1:
            found.append(_("{name} made a nil", name=name))
        elif nils:
            found.append(
                ngettext("{name} made {count} nil", "{name} made {count} nils", nils, name=name)
            )
    return found


def _records(
    result: Result, alike: set[Result], others: Sequence[Result], guests: frozenset[str]
) -> Iterator[str]:
    def best(field: str, games: Sequence[Result] | set[Result]) -> list[int]:
        figures = (getattr(score, field) for game in games for score in game.members(guests))
        return [figure for figure in figures if figure is not None]

    def margin(game: Result) -> int:
        return 0 if game.winners[0].player_id in guests else game.margin

    for field in ("total", "comeback", "best_round"):
        here, before = best(field, [result]), best(field, alike)
        if here and before and (top := max(here)) > max(before):
            names = listed(s.name for s in result.members(guests) if getattr(s, field) == top)
            beaten = any(figure >= top for figure in best(field, others))
            yield (_record_of_its_kind if beaten else _record)(field, top, names)
    if margin(result) > max(map(margin, alike)):
        if any(margin(game) >= result.margin for game in others):
            yield _("The group’s widest win yet in this kind of game")
        else:
            yield _("The group’s widest win yet")


def _record(field: str, figure: int, names: str) -> str:
    said = {"figure": _figure(field, figure), "names": names}
    return {
        "total": _("The group’s highest score yet: {figure}, by {names}", **said),
        "comeback": _("The group’s biggest comeback yet: {figure}, by {names}", **said),
        "best_round": _("The group’s best round yet: {figure}, by {names}", **said),
    }[field]


def _record_of_its_kind(field: str, figure: int, names: str) -> str:
    said = {"figure": _figure(field, figure), "names": names}
    return {
        "total": _(
            "The group’s highest score yet in this kind of game: {figure}, by {names}", **said
        ),
        "comeback": _(
            "The group’s biggest comeback yet in this kind of game: {figure}, by {names}", **said
        ),
        "best_round": _(
            "The group’s best round yet in this kind of game: {figure}, by {names}", **said
        ),
    }[field]


def _figure(field: str, figure: int) -> str:
    if field == "comeback":
        return points_in_words(figure)
    return total(figure) if field == "total" else signed(figure)


def _wins(score: Score, before: Sequence[Outing]) -> Iterator[str]:
    if score.place != 1 or not before:
        return
    name, runs = isolated(score.name), streaks(before)
    games = len(runs.current) + 1
    if not runs.winning:
        yield _("{name}’s first win", name=name)
    elif before[-1].score.place == 1 and games >= LEAST_STREAK:
        yield ngettext(
            "{count} win in a row for {name}", "{count} wins in a row for {name}", games, name=name
        )
    elif before[-1].score.place != 1 and games > ENOUGH_GAMES:
        yield ngettext(
            "{name}’s first win in {count} game",
            "{name}’s first win in {count} games",
            games,
            name=name,
        )


def _personal_best(score: Score, before: Sequence[Outing], alike: set[Result]) -> Iterator[str]:
    totals = [outing.score.total for outing in before if outing.result in alike]
    if len(totals) >= GAMES_FOR_A_BEST and score.total > max(totals):
        if any(outing.score.total >= score.total for outing in before):
            yield _("{name}’s best score yet in this kind of game", name=isolated(score.name))
        else:
            yield _("{name}’s best score yet", name=isolated(score.name))
