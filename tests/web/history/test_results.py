"""Correcting a result without rounds."""

import pytest

from ...visitors import Page, text_of


@pytest.fixture
def game(api):
    return api.start(final_totals=[30, 12, -4, 0], played_on="2019-05-01")


@pytest.fixture
def path(game):
    return f"games/{game['id']}"


def test_a_result_gains_and_loses_players_and_the_old_one_is_in_the_bin(scorer, api, game, path):
    scorer.submit("nights/2019-05-01/edit", title="Pizza")
    stale = scorer.get(f"{path}/result")
    scorer.submit(f"{path}/result", **{"name-4": "Esme", "total-4": 50})
    assert api.reload(game)["places"] == [2, 3, 5, 4, 1]
    scorer.submit(f"{path}/result", **{"name-1": "", "total-1": ""})
    now = api.reload(game)
    assert [player["name"] for player in now["players"]] == ["Ada", "Cleo", "Dev", "Esme"]
    assert now["totals"] == [30, -4, 0, 50]
    assert "changed who played" in text_of(scorer.submit(stale, **{"total-0": 1}))
    assert len(api.get("/api/games").json["games"]) == 1
    assert scorer.get("bin").text.count("/restore") == 2
    assert text_of(scorer.get("changes")).count("Result replaced") == 2
    assert "Pizza" in text_of(scorer.get("nights/2019-05-01"))


def test_totals_names_and_date_are_corrected_and_the_totals_reverted(scorer, api, game, path):
    changes = {"total-1": 41, "name-3": "Dee", "played_on": "2019-05-02"}
    assert "The result is saved." in text_of(scorer.submit(f"{path}/result", **changes))
    now = api.reload(game)
    assert (now["totals"], now["places"]) == ([30, 41, -4, 0], [2, 1, 4, 3])
    assert (now["players"][3]["name"], now["played_on"]) == ("Dee", "2019-05-02")
    scorer.submit(f"{path}/result", **{"total-2": -5})
    assert "Ben: 12 →to 41" in text_of(scorer.get(f"{path}/log"))
    scorer.submit(f"{path}/log/1")
    assert api.reload(game)["totals"] == [30, 12, -5, 0]


def test_two_people_correct_it_at_once(scorer, api, game, path):
    page = scorer.get(f"{path}/result")
    scorer.submit(f"{path}/result", **{"total-0": 31, "total-1": 13})
    assert "someone else changed it" in text_of(scorer.submit(page, **{"total-1": 14}))
    scorer.submit(page, **{"total-2": -5})
    assert api.reload(game)["totals"] == [31, 13, -5, 0]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"total-0": "many"}, "Ada’s total: This must be a whole number"),
        ({"name-0": "ben"}, "Ben has two seats"),
        ({"name-0": ""}, "cannot be blank"),
        ({"total-0": ""}, "a name and a total for each"),
        ({"name-4": "Esme"}, "Give a name and a total"),
        ({"name-0": "", "total-0": "", "name-1": "", "total-1": ""}, "3 to 12 players"),
    ],
)
def test_a_bad_correction_changes_nothing_and_keeps_the_typing(
    scorer, api, game, path, changes, said
):
    page = scorer.submit(f"{path}/result", **changes, **{"total-3": 9})
    assert said in text_of(page)
    assert (Page(page.text).forms[0][1]["total-3"], api.reload(game)) == ("9", game)


def test_a_result_goes_through_the_bin(scorer, api, game, path):
    scorer.submit(f"{path}/result", game["id"])
    assert api.get("/api/games").json["games"] == []
    scorer.submit("bin")
    assert api.reload(game)["totals"] == game["totals"]
