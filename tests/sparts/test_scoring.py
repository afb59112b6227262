import json
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from scorekeeper.sparts.arithmetic import arithmetic
from scorekeeper.sparts.checks import check, problems_with
from scorekeeper.sparts.problems import Refused
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import CHOICES, RULE_NAMES, Rules
from scorekeeper.sparts.scoring import score_round
from scorekeeper.sparts.sheet import Adjustment, tally
from scorekeeper.sparts.standings import places, widest_swing

from ..rounds import FIRST, FOUR, NAMES, SECOND, played_round

CASES = json.loads((Path(__file__).parent / "scoring-cases.json").read_text())

seeds = st.integers(0, 10**9)
tables = st.sampled_from([4, 5, 6])
house_rules = st.builds(
    Rules,
    **{
        name: st.sampled_from(CHOICES[name]) if name in CHOICES else st.integers(-100, 100)
        for name in RULE_NAMES
    }
    | {"made_zero": st.none() | st.integers(-100, 100), "bag_limit": st.integers(0, 6)},
)


def codes(calls, **rules):
    round = Round.from_dict(calls)
    return [p.code for p in problems_with(round, Rules(**rules), NAMES[: len(round.bids)])]


@pytest.mark.parametrize("case", CASES["scored"], ids=lambda case: case["name"])
def test_worked_rounds_score_as_written(case):
    round, rules = Round.from_dict(case["round"]), Rules(**case["rules"])
    assert codes(case["round"], **case["rules"]) == []
    assert list(score_round(round, rules).bid_points) == case["bid_points"]
    assert list(score_round(round, rules).card_points) == case["card_points"]


@pytest.mark.parametrize("case", CASES["impossible"], ids=lambda case: case["name"])
def test_impossible_rounds_are_named(case):
    assert codes(case["round"], **case["rules"]) == [case["problem"]]


def test_every_problem_is_named_at_once():
    calls = FIRST | {"bids": [14, 0, 0, 0], "tricks": [0, 5, 3, 2], "hearts": [0, 4, 3, 1]}
    assert codes(calls | {"jack_of_diamonds": 0}) == [
        "out_of_range",
        "trick_total",
        "cards_missing",
        "ten_without_heart",
        "too_many_cards",
    ]


def test_only_one_player_can_have_taken_the_kitty():
    calls = FIRST | {"bids": [1] * 5, "tricks": [1, 1, 3, 3, 2], "queen_of_spades": 2}
    assert codes(calls | {"hearts": [7, 5, 1, 0, 0]}, kitty="taken") == []
    assert codes(calls | {"hearts": [7, 6, 0, 0, 0]}, kitty="taken") == ["too_many_cards"]


def test_only_a_miscount_can_stand_as_called():
    check(Round.from_dict(FIRST | {"tricks": [3, 5, 3, 1]}), Rules(), FOUR, as_called=True)
    with pytest.raises(Refused, match="Ada has the 10♥"):
        check(Round.from_dict(FIRST | {"hearts": [0, 9, 3, 1]}), Rules(), FOUR, as_called=True)


@given(seeds, tables, house_rules, st.integers(1, 12))
def test_a_round_played_with_legal_cards_is_never_refused(seed, players, rules, number):
    problems = problems_with(played_round(seed, players, rules, number), rules, NAMES[:players])
    assert problems == []


@given(seeds)
def test_four_players_card_points_add_up_to_minus_25(seed):
    assert sum(score_round(played_round(seed), Rules()).card_points) == -25


@given(seeds, tables, house_rules)
def test_the_arithmetic_adds_up_to_the_score(seed, players, rules):
    round = played_round(seed, players, rules)
    score = score_round(round, rules)
    assume(score.moon is None)
    shown = [sum(points for _, points in arithmetic(score, s, rules)) for s in range(players)]
    assert tuple(shown) == tally(players, rules, [round]).totals


@given(seeds, tables, house_rules)
def test_no_round_swings_wider_than_the_widest_swing(seed, players, rules):
    totals = tally(players, rules, [played_round(seed, players, rules)]).totals
    assert max(totals) - min(totals) <= widest_swing(rules, players)


def test_the_widest_swing_can_happen():
    round = Round((1, 13, 0, 0), (9, 4, 0, 0), (0, 13, 0, 0), 1, 1, 0)
    chaser, leader, *_ = tally(4, Rules(), [round]).totals
    assert problems_with(round, Rules(), FOUR) == []
    assert chaser - leader == widest_swing(Rules(), 4) == 73


def test_equal_totals_share_a_place():
    assert places([5, 9, 9, -2]) == (3, 1, 1, 4)


def test_an_adjustment_counts_from_the_round_after_which_it_was_made():
    rounds = [Round.from_dict(FIRST), Round.from_dict(SECOND)]
    sheet = tally(4, Rules(), rounds, [Adjustment("a", 1, -5, "Renege", after_round=1)])
    assert [line.totals for line in sheet.lines] == [
        (-4, -6, -3, 1),
        (-4, -11, -3, 1),
        (3, -41, 6, 11),
    ]


@pytest.mark.parametrize(
    "changes", [{"made": 101}, {"made": True}, {"made": "10"}, {"kitty": []}, {"bags": 1}, []]
)
def test_bad_house_rules_are_refused(changes):
    with pytest.raises(Refused):
        Rules().changed(changes)
