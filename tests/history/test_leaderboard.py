from datetime import date

import pytest

from scorekeeper.history.leaderboard import leaderboard
from scorekeeper.history.period import ALL_TIME, Period
from scorekeeper.history.reasons import leaderboard_story
from scorekeeper.play.games import bin_game, restore_game
from scorekeeper.play.players import edit_player, merge_players
from scorekeeper.sparts.rules import Rules

from ..moves import adjust, end_early, put_round
from ..past import JANUARY, MARCH, MISCOUNTED, TIED, enter_order, ledger_now, play, player_ids
from ..rounds import FIRST, SECOND

# Games, wins, average place and points a round.
WHOLE_PAST = {
    "Ada": (4, 2, (3 + 1 + 3 + 1) / 4, (3 + 10 - 4 + 10) / 5),
    "Ben": (2, 1, (4 + 1) / 2, (-36 + 10) / 3),
    "Benny": (2, 0, (4 + 2) / 2, (-6 + 9) / 2),
    "Cleo": (4, 0, (2 + 3 + 2 + 4) / 4, (6 + 9 - 3 - 30) / 5),
    "Dev": (4, 2, (1 + 4 + 1 + 3) / 4, (11 - 14 + 1 + 7) / 5),
}


def standings(group, period=ALL_TIME):
    return {s.player.name: s for s in leaderboard(ledger_now(group), period).standings}


def figures(group, period=ALL_TIME):
    found = standings(group, period).items()
    return {name: (s.games, s.wins, s.average_place, s.points_per_round) for name, s in found}


def test_the_figures_are_those_worked_out_by_hand_with_a_shared_first_a_win_for_each(group, past):
    assert figures(group) == WHOLE_PAST


def test_a_period_includes_both_its_dates(group, past):
    assert figures(group, Period(MARCH, JANUARY)) == WHOLE_PAST
    assert figures(group, Period.of_year(2025))["Ada"] == (2, 1, 2, 13 / 3)
    assert figures(group, Period(start=date(2025, 3, 7)))["Ada"] == (2, 1, 2, 3)
    assert figures(group, Period.of_year(2024)) == {}


def test_a_period_carries_the_rating_in_and_ignores_what_came_after(group, past):
    before, after = (standings(group, Period.of_year(year))["Ada"] for year in (2025, 2026))
    assert after.rating == standings(group)["Ada"].rating
    assert before.rating == 1000 + before.rating_change == after.rating - after.rating_change
    assert before.rating != after.rating


def test_a_merge_adds_the_games_up_at_once(group, past):
    assert figures(group) == WHOLE_PAST
    ids = player_ids(past)
    merge_players(group, ids["Benny"], into=ids["Ben"])
    merged = WHOLE_PAST | {"Ben": (4, 1, (4 + 1 + 4 + 2) / 4, (-36 + 10 - 6 + 9) / 5)}
    del merged["Benny"]
    assert figures(group) == merged


def test_a_binned_game_counts_for_nothing_until_restored(group, past):
    assert figures(group) == WHOLE_PAST
    bin_game(group, past[1].id)
    assert figures(group)["Ada"] == (3, 1, (3 + 3 + 1) / 3, (3 - 4 + 10) / 4)
    restore_game(group, past[1].id)
    assert figures(group) == WHOLE_PAST


def test_a_correction_moves_the_win_at_once(group, past):
    assert figures(group)["Benny"][1] == 0
    put_round(group, past[2].id, 1, TIED, version=1)
    assert figures(group)["Benny"] == (2, 1, (1 + 2) / 2, (10 + 9) / 2)


def test_an_adjustment_changes_places_but_not_points_a_round(group, past):
    adjust(group, past[3].id, id=past[3].id, seat=3, points=-2, reason="Renege")
    assert figures(group)["Ada"] == (4, 1, (3 + 1 + 3 + 2) / 4, WHOLE_PAST["Ada"][3])


def test_a_game_cut_short_counts_only_if_the_table_said_so(group, past):
    games = [play(group, [FIRST], planned_rounds=4) for _ in range(3)]
    end_early(group, games[0].id, counted=False)
    assert figures(group) == WHOLE_PAST
    end_early(group, games[1].id, counted=True)
    assert figures(group)["Dev"][:2] == (5, 3)


def test_guests_and_the_retired_leave_the_leaderboard_and_change_nobody_else(group, past):
    assert figures(group) == WHOLE_PAST
    ids = player_ids(past)
    edit_player(group, ids["Ben"], name="Ben", status="guest")
    edit_player(group, ids["Dev"], name="Dev", status="retired")
    assert figures(group) == {name: WHOLE_PAST[name] for name in ("Ada", "Benny", "Cleo")}


def test_points_under_other_house_rules_are_not_mixed_in(group, past):
    play(group, [SECOND], ["Ada", "Ben", "Cleo", "Esme"], rules=Rules(made=100))
    assert figures(group)["Ada"] == (5, 2, (3 + 1 + 3 + 1 + 3) / 5, WHOLE_PAST["Ada"][3])
    assert figures(group)["Esme"] == (1, 1, 1, None)


def test_a_round_that_does_not_add_up_scores_but_tells_nothing_of_tricks_or_cards(store, group):
    play(group, [MISCOUNTED, SECOND], as_called=[1])
    ben = standings(group)["Ben"]
    assert ben.points_per_round == (-6 - 30) / 2
    assert (ben.counts.rounds, ben.counts.over, ben.counts.queen_of_spades) == (1, 0, 0)


def test_players_with_few_games_come_last_whatever_their_rating(store, group):
    for _ in range(10):
        play(group, [FIRST])
    play(group, [FIRST], ["Ada", "Ben", "Cleo", "Esme"])
    found = standings(group)
    assert list(found) == ["Dev", "Cleo", "Ada", "Ben", "Esme"]
    assert [s.few_games for s in found.values()] == [False] * 4 + [True]
    assert found["Esme"].rating > found["Ada"].rating


def test_the_story_says_where_the_leaders_points_come_from(store, group):
    play(group, [FIRST])
    # The table averages 13 / 4 from bidding and −25 / 4 from cards.
    assert standings(group)["Dev"].edge == pytest.approx((2 - 3.25, -1 + 6.25))
    first, why, cause = leaderboard_story(leaderboard(ledger_now(group), ALL_TIME))
    assert first.startswith("Dev leads")
    assert why.startswith("Dev scores 4.0 points a round more")
    assert cause == "That is mostly the cards."


def test_a_headline_is_not_contradicted_by_a_rating_in_the_standings(store, group):
    for order in ("Ada Ben Cleo Dev", "Dev Cleo Ben Ada") * 5:
        enter_order(group, MARCH, order)
    for _ in range(5):
        enter_order(group, JANUARY, "Esme Ben Cleo Dev")
    [headline] = leaderboard_story(leaderboard(ledger_now(group), ALL_TIME))
    assert headline.startswith("Of those with 10 games or more, Ben leads")
