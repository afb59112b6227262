"""The records and personal bests that a game set, judged against the games before it.

Later games make no difference, so a picture that was shared on the night stays true.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from ..locale import _, ngettext
from ..sparts.words import isolated, listed, signed, total
from ..store.game import Game
from .amounts import points_in_words
from .leaderboard import ENOUGH_GAMES
from .ledger import Ledger
from .ratings import Outing
from .results import Result, Score
from .stories import moons, nils
from .streaks import streaks

# Against fewer games than this, nearly every score is somebody's best.
GAMES_FOR_A_BEST = 5
LEAST_STREAK = 3


def feats(game: Game, result: Result, ledger: Ledger) -> list[str]:
    """The most remarkable first."""
    if not result.in_statistics:
        return []
    games = ledger.counted.results
    earlier = games[: bisect_left(games, result.order, key=attrgetter("order"))]
    alike = {other for other in earlier if result.kind and other.kind == result.kind}
    found = (
        list(_records(result, alike, earlier, ledger.guests)) if len(alike) >= ENOUGH_GAMES else []
    )
    found += moons(game)
    for score in sorted(result.members(ledger.guests), key=attrgetter("place")):
        career = ledger.counted.careers.get(score.player_id, ())
        before = career[: bisect_left(career, result.order, key=attrgetter("result.order"))]
        found += [*_wins(score, before), *_personal_best(score, before, alike)]
    return [*found, *nils(game)]


def _records(
    result: Result, alike: set[Result], earlier: Sequence[Result], guests: frozenset[str]
) -> Iterator[str]:
    def figures(field: str, games: Iterable[Result]) -> list[int]:
        found = (getattr(score, field) for game in games for score in game.members(guests))
        return [figure for figure in found if figure is not None]

    for field in ("total", "comeback", "best_round", "margin"):
        here, before = figures(field, [result]), figures(field, alike)
        if here and before and (top := max(here)) > max(before):
            names = listed(s.name for s in result.members(guests) if getattr(s, field) == top)
            yield _qualified(_record(field, top, names), top, figures(field, earlier))


def _record(field: str, figure: int, names: str) -> str:
    wording = {"total": total, "best_round": signed}.get(field, points_in_words)
    said = {"figure": wording(figure), "names": names}
    return {
        "total": _("The group’s highest score yet: {figure}, by {names}", **said),
        "comeback": _("The group’s biggest comeback yet: {figure}, by {names}", **said),
        "best_round": _("The group’s best round yet: {figure}, by {names}", **said),
        "margin": _("The group’s widest win yet: {figure}, by {names}", **said),
    }[field]


def _qualified(feat: str, figure: int, of_every_kind: Iterable[int]) -> str:
    """A record or a best holds for one kind of game, so it says so if other kinds did as well."""
    remark = _("in this kind of game")
    return f"{feat} ({remark})" if max(of_every_kind) >= figure else feat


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
        feat = _("{name}’s best score yet", name=isolated(score.name))
        yield _qualified(feat, score.total, (outing.score.total for outing in before))
