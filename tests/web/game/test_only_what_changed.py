"""A revert undoes only what its line changed, and a form saves only what the person changed."""

from uuid import uuid4

import pytest

from scorekeeper.play import adjustments, log
from scorekeeper.sparts.problems import Refused

from ... import moves
from ...rounds import FIRST
from ...visitors import text_of


def names_in(game):
    return [player["name"] for player in game["players"]]


def test_reverting_one_correction_leaves_a_later_one_to_the_same_round(
    scorer, api, game, path, keypad
):
    keypad("round", 1, cells={"bids.2": 3})
    keypad("round", 1, cells={"bids.3": 2})
    words = text_of(scorer.submit(f"{path}/log/1"))
    assert api.reload(game)["rounds"][0]["bids"] == [3, 4, 6, 2]
    assert "Revert of change 1: Round 1 corrected" in words
    assert words.count("This has been reverted.") == 1


def test_a_revert_that_would_undo_a_later_change_says_so_instead(scorer, api, game, path, keypad):
    for bid in (3, 2):
        keypad("round", 1, cells={"bids.2": bid})
    assert "A later change touched the same thing" in text_of(scorer.get(f"{path}/log/1"))
    for entry in (2, 1):
        scorer.submit(f"{path}/log/{entry}")
    assert api.reload(game)["totals"] == game["totals"]


def test_a_round_is_not_put_back_over_one_that_was_played_since(scorer, api, game, path, keypad):
    keypad("takeBack", 2)
    api.put_round(game, 2, FIRST, version=api.reload(game)["taken_back"]["2"])
    assert "has been entered again since" in text_of(scorer.get(f"{path}/log/1"))


def test_reverting_a_seat_swap_leaves_a_later_name_fix_and_swap(scorer, api, game, path):
    scorer.submit(f"{path}/seating", **{"places-0": 1, "places-1": 0})
    scorer.submit(f"{path}/seating", **{"names-0": "Bea"})
    scorer.submit(f"{path}/seating", **{"places-2": 3, "places-3": 2})
    scorer.submit(f"{path}/log/1")
    game = api.reload(game)
    assert (names_in(game), game["totals"]) == (["Ada", "Bea", "Dev", "Cleo"], [3, -36, 11, 6])


def test_reverting_one_house_rule_leaves_another(scorer, api, game, path, keypad):
    keypad("rules", rules={"made": 20})
    keypad("rules", rules={"heart": -2})
    scorer.submit(f"{path}/log/1")
    assert api.reload(game)["rules"] == game["rules"] | {"heart": -2}


def test_a_name_fix_leaves_the_dealers_alone_though_play_went_on(scorer, api, game, path):
    scorer.submit(f"{path}/seating", dealer=0, redo_dealers=None)
    page = scorer.get(f"{path}/seating")
    api.put_round(game, 3, FIRST)
    scorer.submit(page, **{"names-3": "Dee"})
    game = api.reload(game)
    assert ([round["dealer"] for round in game["rounds"]], game["dealer"]) == ([0, 1, 0], 1)


def test_saving_the_date_untouched_does_not_move_the_game_back(scorer, api, game, path):
    page = scorer.get(f"{path}/settings")
    scorer.submit(f"{path}/settings", played_on="2020-02-29")
    scorer.submit(page)
    assert api.reload(game)["played_on"] == "2020-02-29"


def test_a_date_in_the_future_is_asked_about(scorer, api, game, path):
    page = scorer.submit(f"{path}/settings", played_on="2962-03-14")
    assert "is in the future" in text_of(page)
    assert api.reload(game) == game


def test_another_spelling_of_the_same_player_is_not_ignored_in_silence(scorer, api, game, path):
    page = scorer.submit(f"{path}/seating", **{"names-0": "ADA"})
    assert "ADA and Ada are the same player" in text_of(page)
    assert api.reload(game) == game


def test_reverting_a_change_of_dealer_leaves_who_has_dealt_since(scorer, api, game, path):
    scorer.submit(f"{path}/seating", dealer=3)
    for number in (3, 4):
        api.put_round(game, number, FIRST)
    scorer.submit(f"{path}/log/1")
    assert [round["dealer"] for round in api.reload(game)["rounds"]] == [0, 1, 2, 0]


def test_a_game_that_does_not_count_stays_so_when_a_round_is_taken_back(
    scorer, api, game, path, keypad
):
    keypad("end", counted=False)
    keypad("takeBack", 2)
    now = api.reload(game)
    assert (len(now["rounds"]), now["ended_early"]) == (1, "uncounted")
    scorer.submit(f"{path}/log/2")
    now = api.reload(game)
    assert (now["totals"], now["ended_early"]) == (game["totals"], "uncounted")


@pytest.mark.parametrize(
    ("module", "limit", "said"),
    [
        (adjustments, "MOST_ADJUSTMENTS", "A game can have 3 adjustments."),
        (log, "MOST_LOG_LINES", "A game can have 3 changes in its log"),
    ],
)
def test_a_game_beyond_a_limit_takes_no_more_but_opens_and_plays_on(
    app, group, scorer, api, game, path, monkeypatch, module, limit, said
):
    with app.app_context():
        for number in range(52):
            details = {"seat": 0, "points": 1, "reason": f"Reason {number + 1}."}
            moves.adjust(group, game["id"], id=str(uuid4()), **details)
    monkeypatch.setattr(module, limit, 3)
    with app.app_context(), pytest.raises(Refused, match=said):
        moves.adjust(group, game["id"], seat=1, points=1, reason="More")
    assert api.put_round(game, 3, FIRST).json["totals"][0] == 3 + 52 - 4
    newest = scorer.get(f"{path}/log")
    assert (text_of(newest).count("Reason"), "log?from=2" in newest.text) == (50, True)
    assert text_of(scorer.get(f"{path}/log?from=2")).count("Reason") == 2
