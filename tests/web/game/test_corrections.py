"""Corrections, adjustments, changes of set-up, and reverting each of them."""

import re

import pytest

from scorekeeper.locale.pseudo import PSEUDO, pseudo

from ...entries import Sender
from ...rounds import FIRST
from ...visitors import Page, text_of

TOTALS = [3, -36, 6, 11]


def by_name(game):
    return [(p["name"], total) for p, total in zip(game["players"], game["totals"], strict=True)]


def facts(game):
    rounds = [{name: round[name] for name in (*FIRST, "dealer")} for round in game["rounds"]]
    length = game["planned_rounds"], game["target"], game["ended_early"]
    return by_name(game), rounds, game["rules"], game["dealer"], game["adjustments"], length


def correct(keypad, *_):
    keypad("round", 1, cells={"bids.2": 3})


def take_back(keypad, *_):
    keypad("takeBack", 2)


def adjust(keypad, *_):
    keypad("adjust", seat=3, points=-20, reason="<i>Renege")


def change_rules(keypad, *_):
    keypad("rules", rules={"jack_of_diamonds": 1})


def end(keypad, *_):
    keypad("end", counted=False)


def lengthen(keypad, *_):
    keypad("length", rounds=9, target=-50, saw={"rounds": 4, "target": None, "ended": None})


def reseat(_, scorer, path):
    scorer.submit(f"{path}/seating", **{"places-0": 1, "places-1": 0, "names-3": "Dee"})


@pytest.mark.parametrize(
    ("change", "totals", "logged"),
    [
        (correct, [3, -36, 26, 11], "Cleo’s bid: 6 →to 3"),
        (take_back, [-4, -6, -3, 1], "Ben: bid 6, took 5, 11 hearts, 10♥"),
        (adjust, [3, -36, 6, -9], "Dev: −20, <i>Renege"),
        (change_rules, [-6, -36, -3, 11], "J♦: +10 →to +1"),
        (end, TOTALS, "Ended early, not to count"),
        (lengthen, TOTALS, "Rounds: 4 →to 9 Target: −50"),
        (reseat, [-36, 3, 6, 11], "Player: Dev →to Dee"),
    ],
)
def test_a_change_is_logged_and_can_be_reverted_and_so_can_the_revert(
    scorer, api, game, path, keypad, change, totals, logged
):
    change(keypad, scorer, path)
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


def test_a_revert_waits_for_another_look_if_the_game_has_moved_on(scorer, api, game, path, keypad):
    adjust(keypad)
    preview = scorer.get(f"{path}/log/1")
    assert "First place changes from Cleo to Dev." in text_of(preview)
    api.put_round(game, 3, FIRST)
    assert "changed meanwhile" in text_of(scorer.submit(preview))
    assert len(api.reload(game)["adjustments"]) == 1


def test_a_round_cannot_be_put_back_before_the_one_ahead_of_it(scorer, path, keypad):
    keypad("takeBack", 2)
    keypad("takeBack", 1)
    assert "round 1 is next" in text_of(scorer.get(f"{path}/log/1"))


def test_scores_follow_the_player_to_a_new_seat(scorer, api, game, path):
    reseat(None, scorer, path)
    moved = api.reload(game)
    assert by_name(moved) == [("Ben", -36), ("Ada", 3), ("Cleo", 6), ("Dee", 11)]
    assert moved["rounds"][0]["queen_of_spades"] == 0
    assert api.put_round(game, 3, FIRST, setup_version=game["setup_version"]).status_code == 409
    assert "Dev" not in [p["name"] for p in api.get("/api/phone").json["group"]["players"]]


@pytest.mark.parametrize(("from_the_start", "dealers"), [("y", [1, 2]), (None, [0, 1])])
def test_the_dealer_is_put_right(scorer, api, game, path, from_the_start, dealers):
    scorer.submit(f"{path}/seating", dealer=3, redo_dealers=from_the_start)
    game = api.put_round(game, 3, FIRST).json
    assert [round["dealer"] for round in game["rounds"]] == [*dealers, 3]


def test_a_seat_swap_in_a_finished_game_names_no_dealer_beyond_its_last_round(scorer, api):
    path = f"games/{api.start(rounds=[FIRST] * 4)['id']}"
    scorer.submit(f"{path}/seating", dealer=2)
    words = text_of(scorer.submit(f"{path}/log/1"))
    assert ("Round 4’s dealer" in words, "Round 5" in words) == (True, False)


def test_two_players_cannot_share_a_seat(scorer, api, game, path):
    assert "a different seat" in text_of(scorer.submit(f"{path}/seating", **{"places-0": 1}))
    assert api.reload(game) == game


def test_a_game_moves_to_another_date_and_through_the_bin(scorer, api, game, path):
    scorer.submit(f"{path}/settings", played_on="2020-02-29")
    assert "29 February 2020" in text_of(scorer.submit(f"{path}/settings", game["id"]))
    assert scorer.get(path).status_code == 404
    scorer.submit("bin")
    assert facts(api.reload(game)) == facts(game)


@pytest.mark.parametrize("page", ["seating", "settings"])
@pytest.mark.parametrize("junk", [None, "", "x\x00", "-7", "9" * 400])
@pytest.mark.engines("postgresql")  # It refuses more values than SQLite does.
def test_no_field_can_make_a_form_fail(scorer, path, page, junk):
    shown = scorer.get(f"{path}/{page}")
    for name in Page(shown.text).forms[0][1]:
        assert scorer.submit(shown, **{name: junk}).status_code in (200, 400, 422), name


def test_the_log_says_who_made_each_change_and_when(scorer, api, game, path):
    phone = Sender(api, author=game["players"][1]["id"])
    phone.look(game["id"])
    phone.enter("adjust", 3, seat=0, points=5, reason="Good manners")
    phone.send()
    scorer.submit(f"{path}/settings", played_on="2020-02-29")
    page = scorer.get(f"{path}/log")
    assert "Change 1 · Ben · " in text_of(page)
    assert ("Date changed" in text_of(page), page.text.count("<time ")) == (True, 2)


def test_the_log_and_its_refusals_are_in_the_readers_language(scorer, path, keypad):
    for change in (correct, adjust, change_rules, reseat, lengthen, take_back):
        change(keypad, scorer, path)
    keypad("end", 2, counted=False)
    scorer.client.set_cookie("language", PSEUDO)
    for page in ("log", "log/1", "log/6"):
        text = text_of(scorer.get(f"{path}/{page}"))
        english = re.findall(r"\b(?:[Rr]ound|[Cc]hange|Revert|bid|hearts?|game|the)\w*", text)
        assert (english, pseudo("Revert") in text) == ([], True), text
