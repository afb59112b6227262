"""The end of a game in a few lines, for the table screen, the picture and the group's chat."""

from dataclasses import dataclass

from ..locale import _, ngettext
from ..sparts.words import isolated, listed, total, weekday
from ..store.game import Game
from .feats import feats
from .highlights import LEAST_COMEBACK
from .ledger import Ledger
from .nights import Night
from .race import comebacks, leads, would_win_unadjusted
from .results import Result, result_of
from .sharing import game_text, outcome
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
    text = game_text(result, outcome(headline, how), [*found, standing])
    return Recap(_setting(game, night), headline, how, found, standing, text)


def _setting(game: Game, night: Night) -> str:
    day = weekday(game.played_on)
    if night.place:
        # Translators: "Thursday at Ben’s". {place} is whatever was typed, such as a pub's name.
        day = _("{weekday} at {place}", weekday=day, place=isolated(night.place))
    parts = [isolated(night.title) or day]
    ids = [result.id for result in night.results]
    if game.table_number:
        parts.append(_("table {number}", number=game.table_number))
    elif len(ids) > 1 and game.id in ids:
        parts.append(_("game {number}", number=ids.index(game.id) + 1))
    return " · ".join(parts)


def _headline(result: Result, game: Game) -> str:
    if not game.rounds_scored and not game.final_totals:
        return _("No round was scored") if game.finished else _("No round has been scored yet")
    names, count = listed(score.name for score in result.winners), len(result.winners)
    if result.in_statistics:
        return ngettext("{names} wins", "{names} share the win", count, names=names)
    if result.finished:
        return ngettext("{names} led", "{names} shared the lead", count, names=names)
    return ngettext("{names} leads", "{names} share the lead", count, names=names)


def _how(result: Result, game: Game) -> str:
    """The line under the headline."""
    if not game.rounds_scored and not game.final_totals:
        return ""
    if not result.in_statistics:
        return _how_it_stopped(result, game) if game.finished else _how_it_stands(result, game)
    if not result.margin:
        # Translators: under "Ada and Ben share the win". {total} is their score.
        return _("on {total}", total=total(result.winners[0].total))
    return _how_it_was_won(result.margin, game)


def _how_it_was_won(margin: int, game: Game) -> str:
    if not would_win_unadjusted(game, game.places.index(1), after_round=-1):
        return _("by {margin}, after an adjustment", margin=margin)
    for back in comebacks(game):
        if back.behind >= LEAST_COMEBACK:
            return _(
                "by {margin}, from {points} behind after round {round}",
                margin=margin,
                points=back.behind,
                round=back.after_round,
            )
    if never_passed(game) == 1:
        return _("by {margin}, leading from the first round", margin=margin)
    last = max((lead.after_round for lead in leads(game)), default=0)
    if last <= 1:
        # Translators: under "Ada wins" or "Ada leads", as are the other lines that begin so.
        # {margin} is the gap in points.
        return _("by {margin}", margin=margin)
    if last == game.rounds_scored:
        return _("by {margin}, taking the lead in the last round", margin=margin)
    return _("by {margin}, taking the lead in round {round}", margin=margin, round=last)


def _how_it_stands(result: Result, game: Game) -> str:
    points, played = total(result.winners[0].total), game.rounds_scored
    said = {"margin": result.margin, "total": points, "round": played}
    if game.target and result.margin:
        return _("by {margin} after round {round}", **said)
    if game.target:
        return _("on {total} after round {round}", **said)
    if result.margin:
        return _("by {margin} after round {round} of {rounds}", rounds=game.planned_rounds, **said)
    return _("on {total} after round {round} of {rounds}", rounds=game.planned_rounds, **said)


def _how_it_stopped(result: Result, game: Game) -> str:
    points, played = total(result.winners[0].total), game.rounds_scored
    said = {"margin": result.margin, "total": points, "round": played}
    if result.margin:
        return _("by {margin} after round {round}, in a game that does not count", **said)
    return _("on {total} after round {round}, in a game that does not count", **said)


def _how_the_night_stands(night: Night) -> str:
    games = sum(result.in_statistics for result in night.results)
    if games < 2:
        return ""
    names = listed(standing.name for standing in night.leaders)
    if len(night.leaders) > 1:
        return ngettext(
            "After {games} games, {names} share the night’s lead with {count} league point each.",
            "After {games} games, {names} share the night’s lead with {count} league points each.",
            night.leaders[0].league_points,
            games=games,
            names=names,
        )
    return ngettext(
        "After {games} games, {name} leads the night with {count} league point.",
        "After {games} games, {name} leads the night with {count} league points.",
        night.leaders[0].league_points,
        games=games,
        name=names,
    )
