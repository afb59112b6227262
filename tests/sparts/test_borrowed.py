"""Nil, bags, the moon and three players, in single rounds."""

from itertools import product
from random import Random

import pytest

from scorekeeper.sparts.arithmetic import arithmetic
from scorekeeper.sparts.bots import Style, simulate_round
from scorekeeper.sparts.problems import Refused
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rulebook import differences, summary
from scorekeeper.sparts.rules import NAMED_SETS, Rules
from scorekeeper.sparts.scoring import bid_parts, score_round
from scorekeeper.sparts.standings import widest_swing

from ..borrowed import DEV_GONE, EVERY_RULE, MOON, MOON_OF_THREE
from ..rounds import played_round, random_rules, with_a_moon


def scored(calls, bags=(), **rules):
    return score_round(Round.from_dict(calls), Rules(**rules), bags)


@pytest.mark.parametrize(
    ("missed_zero", "missed"), [("overtricks", 2), ("fails", -50), ("ordinary", 12)]
)
def test_a_nil_has_its_own_points_and_costs_them_only_where_it_fails(missed_zero, missed):
    rules = Rules(made_zero=50, missed_zero=missed_zero)
    assert [sum(bid_parts(0, tricks, rules)) for tricks in (0, 2)] == [50, missed]


def test_a_nil_can_be_worth_nothing():
    assert bid_parts(0, 0, Rules(made_zero=0)) == (0, 0)


def test_bags_can_cost_more_than_once_in_a_round():
    score = scored(MOON, [1, 1, 0, 0], bag_limit=2)
    assert (score.bid_points, score.bags) == ((-6, 10, 10, 10), (1, 1, 0, 0))
    assert ("4 bags", -20) in arithmetic(score, 0, Rules(bag_limit=2))


def test_cards_in_the_kitty_do_not_spoil_a_moon_and_do_not_score():
    assert scored(MOON_OF_THREE, moon="gain", fewest_players=3).card_points == (25, 10, 0)


def test_a_sitter_does_not_pay_for_a_moon():
    assert scored(DEV_GONE, moon="others_lose", fewest_players=3).card_points == (0, -15, -25, 0)


@pytest.mark.parametrize(
    "spoilt", [{"tricks": [9, 2, 1, 0]}, {"hearts": [12, 0, 0, 0]}, {"queen_of_spades": 1}]
)
def test_a_miscount_or_another_players_card_spoils_a_moon(spoilt):
    assert scored(MOON | spoilt, moon="gain").moon is None


def test_bids_that_add_up_do_not_spoil_a_moon():
    assert scored(MOON | {"bids": [9, 2, 2, 0]}, moon="gain", last_bid="uneven").moon == 0


def test_no_moon_nil_or_bag_swings_wider_than_the_widest_swing():
    random = Random(1)
    for _, players in product(range(400), range(3, 7)):
        rules = random_rules(random)
        round = played_round(random.random(), players, rules)
        round = with_a_moon(random, round) if random.random() < 0.5 else round
        sitters = random.random() < 0.5
        round = round.reseated([*range(players), *[None] * sitters])
        bags = [random.randrange(rules.bag_limit or 1) for _ in round.bids]
        points = score_round(round, rules, bags).points
        assert max(points) - min(points) <= widest_swing(rules, players, sitters)


@pytest.mark.parametrize(
    "changes",
    [
        *({"bag_limit": value} for value in (-1, 51, None, 2.0)),
        *({"fewest_players": value} for value in (2, "3", 3.0, True)),
        *({"made_zero": 101}, {"bag_penalty": None}, {"moon": None}, {"last_bid": "even"}),
    ],
)
def test_bad_borrowed_rules_are_refused(changes):
    with pytest.raises(Refused, match=next(iter(changes))):
        Rules().changed(changes)


def test_rules_are_summed_up_by_the_nearest_named_set():
    spades = NAMED_SETS["spades"]
    assert [*map(summary, NAMED_SETS.values())] == ["As published", "Spades style", "Hearts style"]
    assert summary(spades.changed({"heart": -2})) == "Spades style. Each heart: −2"
    assert summary(Rules(fewest_players=3)) == "Fewest players: Three"
    changes = differences(Rules(), Rules(**EVERY_RULE))
    assert len(changes) == len(EVERY_RULE)
    assert ("Bags before a penalty", "No bags", "3") in changes


def test_bots_keep_the_bids_uneven_and_sometimes_shoot_the_moon():
    random, rules = Random(0), Rules(moon="gain", last_bid="uneven")
    rounds = [simulate_round(random, [Style(0, 0.9, 0.9)] * 4, 1, rules) for _ in range(200)]
    assert all(sum(round.bids) != 13 for round in rounds)
    assert any(score_round(round, rules).moon is not None for round in rounds)
