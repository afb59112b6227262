"""Whether a player is improving, and the advice that their rounds support."""

from datetime import date

import pytest

from scorekeeper.history.period import Period
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.seasons import Season

from ..past import JANUARY, MARCH, enter_order, play, profile_of
from ..rounds import FIRST

pytestmark = pytest.mark.usefixtures("store")


def advice_for(group, name):
    found = profile_of(group, name).advice
    return found and f"{found.headline} {found.reason}".replace("\ufe0e", "")


def test_advice_is_what_another_bid_would_have_scored_with_the_same_tricks(group):
    # Cleo bids 4 and takes 3: −10 where a bid of 3 scores +10. Dev's 0 scores 2, and 1 would be 11.
    play(group, [FIRST | {"bids": [3, 4, 4, 0]}] * 20)
    assert advice_for(group, "Cleo") == (
        "Bid one lower. Suppose that every bid of 2 or more had been one lower. The same tricks"
        " would have scored 400 points more: 20.0 a round, in 20 rounds."
    )
    assert advice_for(group, "Dev").startswith(
        "Bid 1 rather than 0. Suppose that every bid of 0 had been 1. The same tricks would have"
        " scored 180 points more"
    )
    assert advice_for(group, "Ben") == (
        "Steer clear of the Q♠. She was taken 20 times, where a fair share was 5."
        " The extra ones cost 195 points."
    )


def test_advice_follows_the_house_rules(group):
    # Under per_trick, Dev's bid of 1 with 2 tricks scores 11, and a bid of 2 would score 20.
    play(group, [FIRST | {"bids": [3, 4, 6, 1]}] * 20, rules=Rules(bid_scoring="per_trick"))
    assert "but 0 had been one higher. The same tricks would have scored 180" in (
        advice_for(group, "Dev")
    )
    assert advice_for(group, "Ada") is None


def test_advice_counts_what_bags_cost(group):
    # Ben bids 4 and takes 5. Bidding 5 loses 20 extra tricks, and saves four penalties of 50.
    play(group, [FIRST] * 20, rules=Rules(bag_limit=5, bag_penalty=-50, queen_of_spades=0))
    assert "but 0 had been one higher. The same tricks would have scored 180" in (
        advice_for(group, "Ben")
    )


def test_there_is_no_advice_from_too_few_rounds(group):
    play(group, [FIRST | {"bids": [3, 4, 4, 0]}] * 19)
    assert [advice_for(group, name) for name in ("Ben", "Cleo", "Dev")] == [None] * 3


def test_a_gain_that_may_be_luck_is_no_reason_to_change(group):
    # For Cleo, one lower gains 20 in eight rounds and loses 9 in twelve: 52 in all.
    short, exact = FIRST | {"bids": [3, 4, 4, 0]}, FIRST | {"bids": [3, 4, 3, 0]}
    play(group, [short] * 8 + [exact] * 12, rules=Rules(bid_scoring="exact"))
    assert advice_for(group, "Cleo") is None


def test_a_year_is_compared_with_the_one_before_once_both_have_enough_games(group):
    year = Period.of_year(2026)
    for _ in range(10):
        enter_order(group, MARCH, "Ben Cleo Ada Dev")
    for _ in range(9):
        enter_order(group, JANUARY, "Ada Cleo Ben Dev")
    assert profile_of(group, "Ada", year).progress is None
    enter_order(group, JANUARY, "Cleo Ada Ben Dev")
    ada = profile_of(group, "Ada", year).progress
    assert (ada.before.title, ada.now.title) == ("2025", "2026")
    assert (ada.before.league_points_per_game, ada.gain) == (20, 38)
    ben, cleo, dev = (profile_of(group, name, year).progress for name in ("Ben", "Cleo", "Dev"))
    assert (ben.gain, cleo, dev) == (-40, None, None), "Cleo’s gain of 2 may be luck."
    # All time has no period before it, so the latest games stand against the earlier ones.
    assert profile_of(group, "Ada").progress.gain == 38


def test_the_period_before_a_season_is_the_last_season_or_else_as_many_days():
    spring = Season("1", "Spring", date(2026, 3, 1), date(2026, 3, 10))
    autumn = Season("2", "Autumn", date(2026, 9, 1), date(2026, 11, 30))
    seasons, latest = [spring, autumn], date(2026, 12, 3)
    assert Period.of_season(autumn).previous(seasons, latest).season == spring
    assert Period.of_season(spring).previous(seasons, latest).dates == "19 Feb 2026 to 28 Feb 2026"
    since = Period(start=date(2026, 12, 1))
    assert since.previous(seasons, latest).dates == "28 Nov 2026 to 30 Nov 2026"
