"""The recap of a game, for its page, the table screen, the board and sharing."""

from ..locale import _, ngettext
from ..sparts.words import date_heading, listed, total
from ..store.game import Game
from .amounts import league_points_in_words
from .feats import feats
from .ledger import Ledger
from .nights import Night
from .race import LEAST_COMEBACK, comebacks, leads, led_throughout, would_win_unadjusted
from .recap import Recap, Row, dotted
from .results import Result, result_of

MOST_FEATS = 3


def game_recap(game: Game, ledger: Ledger) -> Recap:
    result = result_of(game)
    that_night = (night for night in ledger.nights if night.played_on == game.played_on)
    # The ledger may have been read just before the game was started or moved.
    night = next(that_night, Night(game.played_on, (result,)))
    begun = game.rounds_scored or game.final_totals
    part_timer = _("sat out more than half")
    rows = [
        Row(score.place, score, score.total, part_timer if score.part_timer else "")
        for score in result.scores
    ]
    return Recap(
        title=date_heading(game.played_on),
        setting=dotted(night.title, night.place, _which_game(game, night)),
        headline=_headline(result) if begun else _("No round has been scored"),
        how=_how(result, game) if begun else "",
        rows=sorted(rows, key=lambda row: row.place),
        won=game.in_statistics,
        feats=feats(game, result, ledger)[:MOST_FEATS],
        footnote=_how_the_night_stands(night),
    )


def _which_game(game: Game, night: Night) -> str:
    if game.table_number:
        return _("Table {number}", number=game.table_number)
    ids = [result.id for result in night.results]
    return _("Game {number}", number=ids.index(game.id) + 1) if game.id in ids and ids[1:] else ""


def _headline(result: Result) -> str:
    names, count = listed(score.name for score in result.winners), len(result.winners)
    if result.in_statistics:
        return ngettext("{names} wins", "{names} share the win", count, names=names)
    if result.finished:
        return ngettext("{names} led", "{names} shared the lead", count, names=names)
    return ngettext("{names} leads", "{names} share the lead", count, names=names)


def _how(result: Result, game: Game) -> str:
    margin, points = result.winners[0].margin, total(result.winners[0].total)
    if result.in_statistics:
        # Translators: under "Ada and Ben share the win". {total} is their score.
        return _how_it_was_won(margin, game) if margin else _("on {total}", total=points)
    if margin:
        return _("by {margin} after round {round}", margin=margin, round=game.rounds_scored)
    return _("on {total} after round {round}", total=points, round=game.rounds_scored)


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
    if led_throughout(game):
        return _("by {margin}, leading from the first round", margin=margin)
    last = max((lead.after_round for lead in leads(game)), default=0)
    if last <= 1:
        # Translators: under "Ada wins" or "Ada leads", as are the other lines that begin so.
        # {margin} is the gap in points.
        return _("by {margin}", margin=margin)
    if last == game.rounds_scored:
        return _("by {margin}, taking the lead in the last round", margin=margin)
    return _("by {margin}, taking the lead in round {round}", margin=margin, round=last)


def _how_the_night_stands(night: Night) -> str:
    games = sum(result.in_statistics for result in night.results)
    if games < 2:
        return ""
    return ngettext(
        "After {games} games, {names} leads the night with {points}.",
        "After {games} games, {names} share the night’s lead with {points} each.",
        len(night.leaders),
        games=games,
        names=listed(standing.name for standing in night.leaders),
        points=league_points_in_words(night.leaders[0].league_points),
    )
