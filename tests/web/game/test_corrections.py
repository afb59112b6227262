"""Corrections, adjustments, changes of set-up, and reverting each of them."""

import pytest

from ...rounds import FIRST, FOUR
from ...visitors import Page, text_of

pytestmark = [pytest.mark.engines("sqlite", "postgresql"), pytest.mark.slow]

TOTALS = [3, -36, 6, 11]


def by_name(game):
    return [(p["name"], total) for p, total in zip(game["players"], game["totals"], strict=True)]


def facts(game):
    rounds = [{name: round[name] for name in (*FIRST, "dealer")} for round in game["rounds"]]
    return by_name(game), rounds, game["rules"], game["dealer"], game["adjustments"]


def correct(scorer, path):
    preview = scorer.submit(f"{path}/rounds/1", **{"bids-2": 3})
    scorer.submit(preview)


def take_back(scorer, path):
    scorer.submit(f"{path}/take-back")


def adjust(scorer, path):
    scorer.submit(f"{path}/adjust", seat=3, points=20, reason="<i>Renege")


def change_rules(scorer, path):
    scorer.submit(scorer.submit(f"{path}/house-rules", jack_of_diamonds=1))


def reseat(scorer, path):
    scorer.submit(f"{path}/seating", **{"places-0": 1, "places-1": 0, "names-3": "Dee"})


@pytest.mark.parametrize(
    ("change", "totals", "logged"),
    [
        (correct, [3, -36, 26, 11], "Cleo’s bid: 6 →to 3"),
        (take_back, [-4, -6, -3, 1], "Ben: bid 6, took 5, 11 hearts, 10♥"),
        (adjust, [3, -36, 6, -9], "Dev: −20, <i>Renege"),
        (change_rules, [-6, -36, -3, 11], "J♦: +10 →to +1"),
        (reseat, [-36, 3, 6, 11], "Player: Dev →to Dee"),
    ],
)
def test_a_change_is_logged_and_can_be_reverted_and_so_can_the_revert(
    scorer, api, game, path, change, totals, logged
):
    change(scorer, path)
    changed = api.reload(game)
    assert changed["totals"] == totals
    assert logged in text_of(scorer.get(f"{path}/log"))
    scorer.submit(f"{path}/log/1")
    assert facts(api.reload(game)) == facts(game)
    assert "nothing to revert" in text_of(scorer.get(f"{path}/log/1"))
    scorer.submit(f"{path}/log/2")
    assert facts(api.reload(game)) == facts(changed)


def test_entering_a_round_is_no_correction(scorer, api, game, path):
    api.put_round(game, 3, {"bids": [1, None, None, None]})
    api.put_round(game, 3, FIRST, version=1)
    assert "Nothing has been corrected" in text_of(scorer.get(f"{path}/log"))


def test_a_revert_waits_for_another_look_if_the_game_has_moved_on(scorer, api, game, path):
    adjust(scorer, path)
    preview = scorer.get(f"{path}/log/1")
    assert "The leader changes from Cleo to Dev." in text_of(preview)
    api.put_round(game, 3, FIRST)
    assert "changed meanwhile" in text_of(scorer.submit(preview))
    assert len(api.reload(game)["adjustments"]) == 1


def test_a_round_cannot_be_put_back_before_the_one_ahead_of_it(scorer, path):
    take_back(scorer, path)
    take_back(scorer, path)
    assert "round 1 is next" in text_of(scorer.get(f"{path}/log/1"))


def test_an_adjustment_is_made_once_and_a_late_retry_does_not_revive_it(scorer, api, game, path):
    page, fields = (
        scorer.get(f"{path}/adjust"),
        {"seat": 0, "sign": 1, "points": 5, "reason": "Tea"},
    )
    for _ in range(2):
        scorer.submit(page, **fields)
    assert api.reload(game)["totals"][0] == 8
    scorer.submit(f"{path}/log/1")
    scorer.submit(page, **fields)
    assert api.reload(game)["totals"] == TOTALS


def test_new_rules_are_previewed_with_the_rounds_that_they_break(scorer, api):
    calls = FIRST | {"bids": [2] * 5, "tricks": [2] * 5, "hearts": [3, 3, 3, 2, 1]}
    game, other = (api.start([*FOUR, "Esme"], [calls]) for _ in range(2))
    preview = scorer.submit(f"games/{game['id']}/house-rules", kitty="taken")
    assert "Round 1 would no longer add up" in text_of(preview)
    preview = scorer.submit(preview, heart=-2)  # Edited after the preview, so previewed again.
    assert api.reload(game) == game
    scorer.submit(preview)
    assert api.reload(game)["rounds"][0]["as_called"]
    assert api.reload(other) == other


def test_scores_follow_the_player_to_a_new_seat(scorer, api, game, path):
    reseat(scorer, path)
    moved = api.reload(game)
    assert by_name(moved) == [("Ben", -36), ("Ada", 3), ("Cleo", 6), ("Dee", 11)]
    assert moved["rounds"][0]["queen_of_spades"] == 0
    assert api.put_round(game, 3, FIRST, setup_version=game["setup_version"]).status_code == 409
    assert 'value="Dev"' not in scorer.get("games/new").text


@pytest.mark.parametrize(("from_the_start", "dealers"), [("y", [1, 2]), (None, [0, 1])])
def test_the_dealer_is_put_right(scorer, api, game, path, from_the_start, dealers):
    scorer.submit(f"{path}/seating", dealer=3, redo_dealers=from_the_start)
    game = api.put_round(game, 3, FIRST).json
    assert [round["dealer"] for round in game["rounds"]] == [*dealers, 3]


def test_two_players_cannot_share_a_seat(scorer, api, game, path):
    assert "a different seat" in text_of(scorer.submit(f"{path}/seating", **{"places-0": 1}))
    assert api.reload(game) == game


def test_a_misdeal_is_thrown_in_and_dealt_again_by_the_same_dealer(scorer, api, game, path):
    api.put_round(game, 3, {"bids": [1, 2, None, None]})
    take_back(scorer, path)
    assert facts(api.reload(game)) == facts(game)


def test_a_game_ends_early_only_once_it_is_said_whether_it_counts(scorer, api, game, path):
    assert scorer.submit(f"{path}/end").status_code == 422
    scorer.submit(f"{path}/end", count="no")
    assert api.reload(game)["ended_early"] == "uncounted"
    assert "playing on needs more" in text_of(scorer.submit(f"{path}/length", rounds=2))
    scorer.submit(f"{path}/length", rounds=9)
    assert (api.reload(game)["status"], api.reload(game)["planned_rounds"]) == ("playing", 9)


def test_a_game_moves_to_another_date_and_through_the_bin(scorer, api, game, path):
    scorer.submit(f"{path}/settings", played_on="2020-02-29")
    assert "29 February 2020" in text_of(scorer.submit(f"{path}/settings", game["id"]))
    assert scorer.get(path).status_code == 404
    scorer.submit("bin")
    assert facts(api.reload(game)) == facts(game)


def test_the_plain_form_keeps_what_was_typed_and_overwrites_nothing_unseen(scorer, api, game, path):
    page = scorer.get(path)
    api.put_round(game, 3, {"bids": [None, 7, 5, None]})
    page = scorer.submit(page, "/rounds/3", **{"bids-0": 0, "bids-1": 6})
    assert "Ben’s bid: someone else changed it to “7”" in text_of(page)
    assert api.reload(game)["rounds"][2]["bids"] == [None, 7, 5, None]
    scorer.submit(page)
    assert api.reload(game)["rounds"][2]["bids"] == [0, 6, 5, None]


def test_the_plain_form_saves_a_miscount_only_as_called(scorer, api, game, path):
    page = scorer.submit(f"{path}/rounds/1", **{"tricks-3": 1})
    assert "The tricks add up to 12, but the round has 13." in text_of(page)
    scorer.submit(scorer.submit(page, as_called="y"))
    assert api.reload(game)["rounds"][0]["as_called"]


@pytest.mark.parametrize(
    "page",
    [
        "rounds/1",
        "take-back",
        "adjust",
        "house-rules",
        "seating",
        "length",
        "change-table",
        "players",
    ],
)
@pytest.mark.parametrize("junk", [None, "", "x\x00", "-7", "9" * 400])
@pytest.mark.engines("postgresql")  # It refuses more values than SQLite does.
def test_no_field_can_make_a_form_fail(scorer, path, page, junk):
    shown = scorer.get(f"{path}/{page}")
    for name in Page(shown.text).forms[0][1]:
        assert scorer.submit(shown, **{name: junk}).status_code in (200, 400, 422), name
