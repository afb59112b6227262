"""The recaps of a night and of a season, which both go by league points, then total points."""

from collections.abc import Sequence
from dataclasses import replace

from ..locale import _, ngettext, number
from ..sparts.words import date_heading, isolated, listed, total
from .amounts import games_in_words, league_points_in_words, wins_in_words
from .honours import awards
from .leaderboard import Leaderboard
from .nights import Night, NightStanding
from .period import extent
from .recap import Recap, Row, dotted


def night_recap(night: Night) -> Recap:
    rows = [Row(s.place, s, s.league_points, _night_detail(s)) for s in night.standings]
    names, count = _placed(rows, 1), len(night.leaders)
    if not rows:
        headline = _("No game has finished yet") if night.playing else _("None of its games counts")
    elif night.playing:
        headline = ngettext("{names} leads the night", "{names} lead the night", count, names=names)
    else:
        headline = ngettext("{names} won the night", "{names} shared the night", count, names=names)
    return Recap(
        title=date_heading(night.played_on),
        setting=dotted(night.title, night.place),
        headline=headline,
        how=_how(rows) if rows else "",
        rows=rows,
        won=not night.playing,
    )


def standings_recap(board: Leaderboard) -> Recap:
    """For a period with standings. It is true both while the period runs and afterwards."""
    rows = [
        Row(
            board.place_of(standing),
            standing.player,
            standing.league_points,
            dotted(games_in_words(standing.games), wins_in_words(standing.wins)),
        )
        for standing in board.standings
    ]
    names, count = _placed(rows, 1), len(board.leaders)
    return Recap(
        title=isolated(board.period.title),
        setting=extent(board.results),
        headline=ngettext("{names} is first", "{names} share first place", count, names=names),
        how=_how(rows),
        rows=rows,
        won=False,
    )


def honours_recap(board: Leaderboard) -> Recap:
    """For a period that is over: the first three places, and the awards."""
    recap = standings_recap(board)
    names, count = _placed(recap.rows, 1), len(board.leaders)
    headline = ngettext("{names} is the champion", "{names} are the champions", count, names=names)
    podium = [row for row in recap.rows if row.place <= 3]
    return replace(recap, headline=headline, rows=podium, won=True, awards=awards(board))


def _night_detail(standing: NightStanding) -> str:
    if not standing.games:
        return _("sat out more than half")
    return dotted(games_in_words(standing.games), _("total {total}", total=total(standing.total)))


def _placed(rows: Sequence[Row], place: int) -> str:
    return listed(row.player.name for row in rows if row.place == place)


def _how(rows: Sequence[Row]) -> str:
    first, *others = rows
    said = {"points": league_points_in_words(first.points), "names": _placed(rows, 2)}
    # Translators: these four stand under "Ada won the night", "Ada is first" or "Ada is the
    # champion". {points} is as in "240 league points".
    if not others:
        return _("with {points}", **said)
    if others[0].place == 1:
        return _("with {points} each", **said)
    if gap := first.points - others[0].points:
        return _("with {points}, {gap} ahead of {names}", gap=number(gap), **said)
    return _("on total points, level on {points} with {names}", **said)
