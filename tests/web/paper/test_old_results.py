import pytest

from ...rounds import FOUR, NAMES
from ...visitors import Page, text_of


def totals(*typed):
    return {f"total-{row}": total for row, total in enumerate(typed)}


def saved(api):
    return [api.reload(game) for game in api.get("/api/games").json["games"]]


@pytest.fixture
def send(scorer):
    def send(page="results/enter", name=FOUR, played_on="2019-05-04", **typed):
        return scorer.submit(page, name=name, played_on=played_on, **typed)

    return send


def test_a_total_is_below_zero_by_a_typed_minus_or_by_its_box(send, api):
    ticks = {"minus-2": "on", "minus-3": "on"}
    page = send(name=NAMES[:5], **totals("-5", "−6", "7", "-8", "+9"), **ticks)
    assert "Saved for Saturday, 4 May 2019: Esme 9, Ada −5," in text_of(page)
    [game] = saved(api)
    assert (game["status"], game["rounds"]) == ("finished", [])
    assert game["totals"] == [-5, -6, -7, -8, 9]


def test_whoever_has_no_total_did_not_play_and_stays_for_the_next_result(send, api):
    page = send(name=NAMES[:5], **totals(1, "", 3, 0, 5))
    assert [player["name"] for player in saved(api)[0]["players"]] == ["Ada", "Cleo", "Dev", "Esme"]
    ready = Page(page.text).forms[0][1]
    assert (ready["played_on"], ready["total-0"]) == ("2019-05-04", "")
    assert 'name="name" value="Ben"' in page.text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"total-1": "2.5"}, "Ben’s total must be a whole number"),
        ({"total-1": "", "total-2": ""}, "3 to 12 players, and this has 2"),
        ({"total-4": "5"}, "Row 5 has a total but no name"),
        ({"total-1": "999999"}, "whole number from"),
        ({"name": ["Ada", "ADA", "Cleo", "Dev"]}, "Ada has two seats"),
        ({"played_on": ""}, "The date must be"),
    ],
)
def test_a_faulty_result_is_explained_and_kept(send, api, change, message):
    page = send(**totals(11, 2, 3, 4) | change, **{"minus-0": "on"})
    assert (page.status_code, saved(api)) == (422, [])
    assert message in text_of(page)
    assert {"total-0", "minus-0"} <= Page(page.text).forms[0][1].keys()
    assert 'value="11"' in page.text


def test_the_same_result_again_is_saved_only_after_a_question(send, scorer, api):
    page = send(send(**totals(1, 2, 3, 4)), **totals(1, 2, 3, 4))
    assert "Add it anyway?" in text_of(page)
    assert len(saved(api)) == 1
    scorer.agree(page, name=FOUR)
    assert len(saved(api)) == 2


def test_an_unlikely_date_is_asked_about_once_for_all_of_its_results(send, scorer, api):
    page = send(played_on="1962-05-04", **totals(1, 2, 3, 4))
    assert "a long time ago" in text_of(page)
    send(scorer.agree(page, name=FOUR), played_on="1962-05-04", **totals(4, 3, 2, 1))
    assert len(saved(api)) == 2


def test_a_name_may_also_stand_in_a_row_with_no_total(send, api):
    send(name=[*FOUR, "ada"], **totals("", 2, 3, 4, 5))
    assert saved(api)[0]["totals"] == [2, 3, 4, 5]


@pytest.mark.parametrize("players", [3, 12])
def test_a_result_has_three_to_twelve_players(send, api, scorer, players):
    send(name=[f"Player {n}" for n in range(players)], **totals(*range(players)))
    [game] = saved(api)
    assert game["totals"] == list(range(players))
    for page in ("board", "review"):
        assert f"Player {players - 1} wins" in text_of(scorer.get(f"games/{game['id']}/{page}"))


def test_a_watcher_cannot_type_in(watcher):
    assert watcher.get("results/enter").status_code == 403
