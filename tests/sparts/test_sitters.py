"""Who deals, sits out and passes, what a round sat out scores, and places with part-timers."""

from itertools import product

import pytest

from scorekeeper.sparts.arithmetic import arithmetic
from scorekeeper.sparts.checks import check, problems_with
from scorekeeper.sparts.deal import (
    bidding_order,
    likely_dealers,
    next_dealer,
    usual_sitters,
)
from scorekeeper.sparts.league import league_points
from scorekeeper.sparts.problems import Refused
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import CHOICES, Rules
from scorekeeper.sparts.scoring import score_round
from scorekeeper.sparts.sheet import tally
from scorekeeper.sparts.standings import gaps_to_close, part_timers, places, widest_swing

from ..rounds import FIRST, NAMES, played_round

# FIRST, which scores −4, −6, −3 and 1, with Cleo sitting out between Ben and Dev.
WITH_A_SITTER = Round.from_dict(FIRST).reseated([0, 1, None, 2, 3])


def codes(calls):
    round = Round.parse(WITH_A_SITTER.to_dict() | calls, 5)
    return [problem.code for problem in problems_with(round, Rules(), NAMES[:5])]


@pytest.mark.parametrize(
    ("dealer", "players", "away", "sitters"),
    [
        (0, 6, [], ()),
        (2, 7, [], (2,)),
        (2, 7, [5], (5,)),
        (0, 8, [], (0, 7)),
        (3, 8, [2], (2, 3)),
        (0, 5, [1, 2], (1, 2)),
    ],
)
def test_the_away_sit_out_and_so_does_the_dealer_of_a_full_table(dealer, players, away, sitters):
    assert usual_sitters(dealer, players, away) == sitters


def test_the_deal_the_bidding_and_the_pass_skip_empty_chairs():
    assert next_dealer(4, 6, away=[5, 0]) == 1
    assert next_dealer(1, 4, away=range(4)) == 1
    assert bidding_order(1, 6, sitting_out=[2]) == [3, 4, 5, 0, 1]


def test_a_sheet_that_names_only_the_first_dealer_gives_the_others():
    assert likely_dealers(0, 5, [[1], [1], [], []]) == [0, 2, 3, 4]
    assert likely_dealers(5, 7, [[5], [6], [0]]) == [5, 6, 0]
    assert likely_dealers(0, 8, [[0, 7], [0, 1], [1, 2]]) == [0, 1, 2]


def test_checks_follow_those_who_are_dealt_in():
    assert codes({}) == []
    assert codes({"bids": [13, 4, None, 6, 0]}) == []
    assert codes({"bids": [3, 4, 1, 6, 0]}) == ["sitting_out"]
    assert codes({"jack_of_diamonds": 2}) == ["sitting_out"]
    assert codes({"sitting_out": [2, 9]}) == ["out_of_range"]
    assert codes({"sitting_out": [2, 4]}) == ["table_size", "sitting_out"]


def test_a_sitter_with_a_trick_cannot_stand_as_called():
    round = Round.from_dict(WITH_A_SITTER.to_dict() | {"tricks": [3, 5, 1, 3, 1]})
    with pytest.raises(Refused, match="Cleo sits out this round"):
        check(round, Rules(), NAMES[:5], as_called=True)


@pytest.mark.parametrize(("sit_out", "points"), [("nothing", 0), ("average", -3), ("lowest", -6)])
def test_the_house_rule_says_what_a_round_sat_out_scores(sit_out, points):
    rules = Rules(sit_out=sit_out)
    [line] = tally(5, rules, [WITH_A_SITTER]).rounds
    assert (line.bid_points[2], line.card_points[2]) == (0, 0)
    assert line.sit_out_points == (0, 0, points, 0, 0)
    assert line.points == line.totals == (-4, -6, points, -3, 1)


def test_an_average_of_minus_a_half_is_minus_one():
    rules = Rules(sit_out="average", jack_of_diamonds=20)
    assert tally(5, rules, [WITH_A_SITTER]).totals == (-4, -6, -1, 7, 1)


def test_the_arithmetic_says_why_a_bid_got_nothing():
    def first_step(seat, rules):
        return arithmetic(score_round(Round.from_dict(FIRST), rules), seat, rules)[0]

    assert first_step(3, Rules()) == ("Bid 0, took 2 (a missed zero gets no +10)", 0)
    assert first_step(3, Rules(missed_zero="fails")) == ("Bid 0, took 2", -10)
    exact = first_step(1, Rules(bid_scoring="exact"))
    assert exact == ("Bid 4, took 5 (only an exact bid gets +10)", 0)


def test_whoever_sits_out_more_than_half_is_placed_last():
    assert part_timers([[4, 5], [4, 5], [5], []], 4) == (5,)
    assert places([3, 3, 1, 0, 50, 60], part_timers=[4, 5]) == (1, 1, 3, 4, 6, 5)
    assert gaps_to_close([0, -73, -74, 5, 99], [4], swing=78) == (5, 78, None, 0, None)


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ([1, 2, 3, 4], (60, 40, 20, 0)),
        ([5, 4, 3, 2, 1], (0, 15, 30, 45, 60)),
        ([1, 1, 3, 4], (50, 50, 20, 0)),
        ([1, 2, 3, 4, 5, 6, 7, 8], (60, 51, 42, 34, 25, 17, 8, 0)),
        ([1], (30,)),
    ],
)
def test_league_points_go_by_the_opponents_beaten(ranks, points):
    assert league_points(ranks) == points


def test_no_round_moves_a_sitter_further_than_the_widest_swing():
    # When every bid pays well, a sitter's 0 is further from the others than they are apart.
    for sit_out, seed in product(CHOICES["sit_out"], range(20)):
        rules = Rules(made=100, missed=100, missed_zero="fails", sit_out=sit_out)
        totals = tally(5, rules, [played_round(seed).reseated([None, 0, 1, 2, 3])]).totals
        assert max(totals) - min(totals) <= widest_swing(rules, 4, sitters=True)
