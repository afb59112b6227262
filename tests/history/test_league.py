"""A period's standings by league points, seasons, and their honours."""

from datetime import date

import pytest

from scorekeeper.history.leaderboard import leaderboard
from scorekeeper.history.league import running_totals
from scorekeeper.history.league_recaps import honours_recap
from scorekeeper.history.period import ALL_TIME, Period
from scorekeeper.play.players import edit_player
from scorekeeper.store.seasons import Season

from ..past import JANUARY, MARCH, TIED, enter_order, enter_totals, ledger_now, play, player_ids
from ..rounds import FIRST

pytestmark = pytest.mark.usefixtures("store")


def ranking(group, period):
    board = leaderboard(ledger_now(group), period)
    return [(board.place_of(s), s.player.name, s.league_points) for s in board.standings]


def honours(ledger, period):
    return honours_recap(leaderboard(ledger, period))


def season(first, last, best_nights=None):
    return Period.of_season(Season("id", "Winter", first, last, best_nights))


def test_a_period_starts_from_zero_and_total_points_break_a_tie(group, past):
    assert ranking(group, Period.of_year(2026)) == [
        (1, "Dev", 60 + 20),
        (2, "Ada", 20 + 60),
        (3, "Benny", 0 + 40),
        (4, "Cleo", 40 + 0),
    ]


def test_a_high_rating_from_earlier_games_does_not_lift_a_place(group):
    for _ in range(12):
        enter_order(group, MARCH, "Ada Ben Cleo Dev")
    enter_order(group, JANUARY, "Dev Cleo Esme Ben Ada")
    assert ranking(group, Period.of_year(2026)) == [
        (1, "Dev", 60),
        (2, "Cleo", 45),
        (3, "Esme", 30),
        (4, "Ben", 15),
        (5, "Ada", 0),
    ]
    assert ranking(group, ALL_TIME)[0][:2] == (1, "Ada")


def test_a_season_can_count_only_each_players_best_nights(group):
    days = [date(2026, 1, day) for day in (1, 2, 3)]
    enter_order(group, days[0], "Ada Ben Cleo Dev")
    enter_order(group, days[1], "Ben Cleo Ada Dev")
    for _ in range(2):
        enter_order(group, days[2], "Cleo Ada Dev Ben")
    best_two = season(days[0], days[2], best_nights=2)
    assert ranking(group, best_two) == [
        (1, "Cleo", 40 + 120),
        (2, "Ada", 60 + 80),
        (3, "Ben", 40 + 60),
        (4, "Dev", 40),
    ]
    ada = leaderboard(ledger_now(group), best_two).standings[1]
    assert [(n.points, n.counted) for n in ada.nights] == [(60, True), (20, False), (80, True)]
    assert running_totals(ada.nights, 2) == [60, 80, 140]
    assert ranking(group, season(days[0], days[2]))[1] == (2, "Ada", 160)


def test_a_champion_who_retires_is_still_the_champion_and_a_guest_never_was(group, past):
    ids, year = player_ids(past), Period.of_year(2026)
    edit_player(group, ids["Ada"], status="guest")
    edit_player(group, ids["Dev"], status="retired")
    assert honours(ledger_now(group), year).headline == "Dev is the champion"


def test_honours_come_from_the_facts_and_skip_what_everyone_shares(group):
    # Dev wins both from 24 behind. Ada makes all 20 bids, and Ben takes 18 queens.
    for day in (1, 2):
        play(group, [TIED, *[FIRST] * 9], played_on=date(2026, 1, day))
    found = honours(ledger_now(group), Period.of_year(2026))
    assert found.text.replace("\ufe0e", "").splitlines() == [
        "Sparts, 2026",
        "2 nights · 2 games · 1 Jan 2026 to 2 Jan 2026",
        "Dev is the champion with 120 league points, 40 ahead of Cleo.",
        "",
        "1st Dev: 120 (2 games · 2 wins)",
        "2nd Cleo: 80 (2 games · 0 wins)",
        "3rd Ada: 40 (2 games · 0 wins)",
        "",
        "Most wins · Dev · 2 wins",
        "Sharpest bidder · Ada · 100% of bids made exactly",
        "Best comeback · Dev · won from 24 behind",
        "The Queen’s favourite · Ben · took the Q♠ 18 times",
    ]


def test_a_tie_makes_two_champions(group, past):
    found = honours(ledger_now(group), Period.of_year(2026))
    assert found.how == "on total points, level on 80 league points with Ada"
    enter_totals(group, Ada=3, Dev=0, Benny=-5, Cleo=-9)
    enter_totals(group, Dev=1, Ada=0, Benny=-5, Cleo=-9)
    found = honours(ledger_now(group), Period.of_year(2026))
    assert found.headline == "Ada and Dev are the champions"
    assert found.how == "with 180 league points each"
