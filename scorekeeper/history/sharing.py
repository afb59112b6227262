"""Plain text for a group's chat. It has no link, since a link to the group would need a key."""

from collections.abc import Iterable
from operator import attrgetter

from ..sparts.words import counted, isolated, listed, long_date, ordinal, total
from .highlights import night_verdict
from .honours import Honours
from .leaderboard import Leaderboard
from .nights import Night, NightStanding
from .results import Result


def game_text(result: Result, outcome: str, remarks: Iterable[str]) -> str:
    scores = [
        f"{ordinal(score.place)} {isolated(score.name)}: {total(score.total)}"
        + " (sat out more than half)" * score.part_timer
        for score in sorted(result.scores, key=attrgetter("place"))
    ]
    return _paragraphs([f"Sparts, {long_date(result.played_on)}", f"{outcome}."], scores, remarks)


def night_text(night: Night) -> str:
    heading = f"Sparts, {long_date(night.played_on)}"
    about = " · ".join(isolated(words) for words in (night.title, night.place) if words)
    return _paragraphs([heading, about, night_verdict(night)], map(_night_line, night.standings))


def _night_line(standing: NightStanding) -> str:
    return _line(standing.place, standing.name, standing.league_points)


def _line(place: int, name: str, league_points: int) -> str:
    return f"{ordinal(place)} {isolated(name)}: {league_points:,}"


def who_leads(board: Leaderboard) -> str:
    """It is true both while the period runs and afterwards."""
    names = listed(standing.player.name for standing in board.leaders)
    return f"{names} share first place" if board.leaders[1:] else f"{names} is first"


def standings_text(board: Leaderboard) -> str:
    """Empty unless there is a ranking by league points."""
    if board.period.all_time or not board.standings:
        return ""
    nights, games = counted(board.dates_played, "night"), counted(len(board.results), "game")
    return _paragraphs(
        [f"Sparts, {isolated(board.period.title)}", f"League points after {nights} and {games}:"],
        (_line(board.place_of(s), s.player.name, s.league_points) for s in board.standings),
    )


def honours_text(honours: Honours) -> str:
    return _paragraphs(
        [f"Sparts, {isolated(honours.period.title)}", f"{honours.headline}, {honours.how}."],
        (_line(place, player.name, points) for place, player, points in honours.podium),
        (f"{award.title}: {award.names}, {award.figure}" for award in honours.awards),
    )


def _paragraphs(*paragraphs: Iterable[str]) -> str:
    """Each is given as its lines. Empty lines and empty paragraphs are left out."""
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in paragraphs)))
