"""The dates that a request asks about: `?year=2026`, `?season=ID`, or `?from=` and `?to=`."""

from collections.abc import Sequence
from datetime import date, datetime

from flask import request

from ...history.cache import ledger_of
from ...history.leaderboard import Leaderboard, leaderboard
from ...history.ledger import Ledger
from ...history.period import ALL_TIME, Period
from ...locale import _
from ...play.limits import EARLIEST, LATEST, clean_date, clean_number
from ...play.new_games import night_of
from ...sparts.problems import Refused
from ...sparts.words import isolated
from ...store.games import NotFound
from ...store.seasons import Season, season_with_id
from ..core.access import current_group


def tonight() -> date:
    return night_of(datetime.now())


def running_season(seasons: Sequence[Season]) -> Period | None:
    """Of seasons that overlap, the one that started last."""
    running = [season for season in seasons if season.starts_on <= tonight() <= season.ends_on]
    return Period.of_season(running[-1]) if running else None


def asked_period() -> Period:
    names = "year", "season", "from", "to"
    year, season, start, end = (request.args.get(name, "").strip() for name in names)
    if season and (year or start or end):
        raise Refused.because("bad_date", _("Ask for a season or for other dates, not both."))
    if season:
        return Period.of_season(season_with_id(ledger_of(current_group()).seasons, season))
    if year and (start or end):
        raise Refused.because("bad_date", _("Ask for a year or for dates, not both."))
    if year:
        number = request.args.get("year", type=int)
        return Period.of_year(clean_number(number, _("The year"), EARLIEST.year, LATEST.year))
    period = Period(clean_date(start) if start else None, clean_date(end) if end else None)
    if (period.start or date.min) > (period.end or date.max):
        raise Refused.because("bad_date", _("The first date must not be after the last."))
    return period


def period_or_problem() -> tuple[Period, str | None]:
    """For a page, which shows all time and says what is wrong beside the dates as typed."""
    try:
        return asked_period(), None
    except Refused as refusal:
        return ALL_TIME, str(refusal)


def period_choices(ledger: Ledger, shown: Period) -> tuple[list[Period], list[Period]]:
    """The few periods that a page keeps in view, and the others that it offers under Other."""
    today = tonight()
    seasons = [Period.of_season(s) for s in reversed(ledger.seasons) if s.starts_on <= today]
    years = [Period.of_year(year) for year in ledger.years]
    near = [ALL_TIME, *[*seasons[:1], *years][:2]]
    if shown not in near and (shown.season or shown.year):
        near[2:] = [shown]
    return near, [period for period in seasons + years if period not in near]


def has_honours(period: Period) -> bool:
    return bool(period.season or period.year) and period.is_over(tonight())


def can_be_called_over(period: Period, ledger: Ledger) -> bool:
    """On its last day, only the players know that no game is coming. They say so with `?over`."""
    last_night = Period(period.end, period.end).within(ledger.nights)
    on_its_last_day = bool(period.season or period.year) and period.end == tonight()
    return on_its_last_day and not any(night.playing for night in last_night)


def board_for_honours() -> Leaderboard:
    """That of the period asked for, if it has honours."""
    period, ledger = asked_period(), ledger_of(current_group())
    if not (period.season or period.year):
        raise NotFound(_("Honours are for a season or a year. Choose one under Players, Seasons."))
    title = isolated(period.title)
    if not (has_honours(period) or ("over" in request.args and can_be_called_over(period, ledger))):
        raise NotFound(_("{season} is not over yet, so it has no honours.", season=title))
    board = leaderboard(ledger, period)
    if not board.standings:
        raise NotFound(_("No member has a game that counts in {season}.", season=title))
    return board
