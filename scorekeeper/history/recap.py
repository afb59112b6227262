"""The end of a game in a few lines, for the table screen, the picture and the group's chat."""

from dataclasses import dataclass

from ..sparts.words import counted, isolated, listed, total
from ..store.game import Game
from .feats import feats
from .highlights import LEAST_COMEBACK
from .ledger import Ledger
from .nights import Night
from .race import comebacks, leads, would_win_unadjusted
from .results import Result, result_of
from .sharing import game_text
from .stories import never_passed

MOST_FEATS = 3


@dataclass(frozen=True, slots=True)
class Recap:
    setting: str
    """Thursday at Ben’s · game 2"""
    headline: str
    """Cleo wins"""
    how: str
    """by 13, from 21 behind after round 2"""
    feats: list[str]
    night: str
    """How the night stands. Empty until a second game counts."""
    text: str
    """All of it with the scores, as plain text to share."""


def recap(game: Game, ledger: Ledger) -> Recap:
    result = result_of(game)
    that_night = (night for night in ledger.nights if night.played_on == game.played_on)
    # The ledger may have been read just before the game was started or moved.
    night = next(that_night, Night(game.played_on, (result,)))
    headline, how = _headline(result, game), _how(result, game)
    found, standing = feats(result, ledger)[:MOST_FEATS], _how_the_night_stands(night)
    text = game_text(result, f"{headline} {how}".strip(), [*found, standing])
    return Recap(_setting(game, night), headline, how, found, standing, text)


def _setting(game: Game, night: Night) -> str:
    where = f" at {isolated(night.place)}" if night.place else ""
    parts = [isolated(night.title) or f"{game.played_on:%A}{where}"]
    ids = [result.id for result in night.results]
    if game.table_number:
        parts.append(f"table {game.table_number}")
    elif len(ids) > 1 and game.id in ids:
        parts.append(f"game {ids.index(game.id) + 1}")
    return " · ".join(parts)


def _headline(result: Result, game: Game) -> str:
    if not game.rounds_scored and not game.final_totals:
        return "No round was scored" if game.finished else "No round has been scored yet"
    names, alone = listed(score.name for score in result.winners), len(result.winners) == 1
    if result.in_statistics:
        return f"{names} {'wins' if alone else 'share the win'}"
    if result.finished:
        return f"{names} {'led' if alone else 'shared the lead'}"
    return f"{names} {'leads' if alone else 'share the lead'}"


def _how(result: Result, game: Game) -> str:
    if not game.rounds_scored and not game.final_totals:
        return ""
    margin = f"by {result.margin}" if result.margin else f"on {total(result.winners[0].total)}"
    if not result.in_statistics:
        so_far = f"{margin} after {game.rounds_scored} of {counted(game.planned_rounds, 'round')}"
        if game.target:
            so_far = f"{margin} after {counted(game.rounds_scored, 'round')}"
        return f"{so_far}, in a game that does not count" if game.finished else so_far
    if len(result.winners) > 1:
        return margin
    if not would_win_unadjusted(game, game.places.index(1), after_round=-1):
        return f"{margin}, after an adjustment"
    for back in comebacks(game):
        if back.behind >= LEAST_COMEBACK:
            return f"{margin}, from {back.behind} behind after round {back.after_round}"
    if never_passed(game) == 1:
        return f"{margin}, leading from the first round"
    if game.rounds_scored > 1 and (taken := leads(game)):
        last = taken[-1].after_round
        when = "the last round" if last == game.rounds_scored else f"round {last}"
        return f"{margin}, taking the lead in {when}" if last > 1 else margin
    return margin


def _how_the_night_stands(night: Night) -> str:
    games = sum(result.in_statistics for result in night.results)
    if games < 2:
        return ""
    names = listed(standing.name for standing in night.leaders)
    points = counted(night.leaders[0].league_points, "league point")
    if len(night.leaders) > 1:
        return f"After {games} games, {names} share the night’s lead with {points} each."
    return f"After {games} games, {names} leads the night with {points}."
