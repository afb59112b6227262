"""Plain text for a group's chat. It has no link, since a link to the group would need a key."""

from collections.abc import Iterable
from operator import attrgetter

from ..locale import _, ngettext, number
from ..sparts.words import isolated, listed, long_date, ordinal
from .amounts import games_in_words, nights_in_words
from .highlights import night_verdict
from .honours import Honours
from .leaderboard import Leaderboard
from .nights import Night, NightStanding
from .results import Result, Score


def outcome(headline: str, how: str) -> str:
    """A headline and the line under it, as one sentence."""
    if not how:
        return f"{headline}."
    # Translators: "Cleo wins" and "by 13", or "Ada is the champion" and "with 240 league points".
    return _("{headline} {how}.", headline=headline, how=how)


def game_text(result: Result, verdict: str, remarks: Iterable[str]) -> str:
    scores = map(_score_line, sorted(result.scores, key=attrgetter("place")))
    return _paragraphs([f"Sparts, {long_date(result.played_on)}", verdict], scores, remarks)


def _score_line(score: Score) -> str:
    line = _line(score.place, score.name, score.total)
    remark = _("sat out more than half")
    return f"{line} ({remark})" if score.part_timer else line


def night_text(night: Night) -> str:
    heading = f"Sparts, {long_date(night.played_on)}"
    about = " · ".join(isolated(words) for words in (night.title, night.place) if words)
    return _paragraphs([heading, about, night_verdict(night)], map(_night_line, night.standings))


def _night_line(standing: NightStanding) -> str:
    return _line(standing.place, standing.name, standing.league_points)


def _line(place: int, name: str, points: int) -> str:
    said = {"place": ordinal(place), "name": isolated(name), "points": number(points)}
    return _("{place} {name}: {points}", **said)


def who_leads(board: Leaderboard) -> str:
    """It is true both while the period runs and afterwards."""
    names = listed(standing.player.name for standing in board.leaders)
    return ngettext(
        "{names} is first", "{names} share first place", len(board.leaders), names=names
    )


def standings_text(board: Leaderboard) -> str:
    """Empty unless there is a ranking by league points."""
    if board.period.all_time or not board.standings:
        return ""
    nights, games = nights_in_words(board.dates_played), games_in_words(len(board.results))
    heading = _("League points ({nights}, {games}):", nights=nights, games=games)
    return _paragraphs(
        [f"Sparts, {isolated(board.period.title)}", heading],
        (_line(board.place_of(s), s.player.name, s.league_points) for s in board.standings),
    )


def honours_text(honours: Honours) -> str:
    return _paragraphs(
        [f"Sparts, {isolated(honours.period.title)}", outcome(honours.headline, honours.how)],
        (_line(place, player.name, points) for place, player, points in honours.podium),
        (
            _(
                "{award}: {names}, {figure}",
                award=award.title,
                names=award.names,
                figure=award.figure,
            )
            for award in honours.awards
        ),
    )


def _paragraphs(*paragraphs: Iterable[str]) -> str:
    """Each is given as its lines. Empty lines and empty paragraphs are left out."""
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in paragraphs)))
