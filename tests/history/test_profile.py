from ..past import play, profile_of
from ..rounds import FIRST, NAMES, SECOND


def test_bids_are_set_against_tricks(group, past):
    dev = profile_of(group, "Dev")
    assert dev.bids == {(0, 2): 2, (0, 0): 1, (4, 4): 1, (3, 3): 1}
    assert dev.zero_bids == 3
    assert dev.standing.counts[:4] == (5, 3, 2, 0)
    # Made, over and short. Ada: 5, 0, 0. Ben and Benny: 1, 3, 1. Cleo: 1, 1, 3.
    assert dev.others[:4] == (15, 7, 4, 4)


def test_a_fair_share_allows_for_the_table_size_and_the_kitty(store, group):
    play(group, [FIRST])
    five = {"bids": [2] * 5, "tricks": [2] * 5, "hearts": [5, 4, 4, 0, 0], "ten_of_hearts": 0}
    play(group, [five | {"queen_of_spades": 1}], NAMES[:5])
    counts = profile_of(group, "Ben").standing.counts
    assert (counts.taken("queen_of_spades"), counts.fair_share("queen_of_spades")) == (
        2,
        1 / 4 + 1 / 5,
    )
    assert (counts.taken("jack_of_diamonds"), counts.fair_share("jack_of_diamonds")) == (0, 1 / 4)


def test_the_nemesis_is_whoever_leads_them_by_the_most_games(group, past):
    cleo = profile_of(group, "Cleo")
    assert {rival.player.name: rival[1:] for rival in cleo.rivals} == {
        "Ada": (2, 0, 2),
        "Ben": (1, 0, 1),
        "Benny": (1, 0, 1),
        "Dev": (1, 0, 3),
    }
    assert cleo.nemesis.player.name == "Dev"
    ada = profile_of(group, "Ada")
    assert next(rival[1:] for rival in ada.rivals if rival.player.name == "Ben") == (1, 1, 0)
    assert ada.nemesis is None


def test_sitting_a_game_out_breaks_no_streak(group, past):
    play(group, [FIRST], ["Ben", "Benny", "Cleo", "Dev"])
    latest = play(group, [SECOND], ["Ben", "Cleo", "Dev", "Ada"])
    ada = profile_of(group, "Ada")
    assert [outing.result.id for outing in ada.streaks.winning] == [past[3].id, latest.id]
    assert (ada.streaks.current, len(ada.streaks.waiting)) == (ada.streaks.winning, 1)
