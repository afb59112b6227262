"""Correcting a result without rounds."""

import pytest

from ...visitors import Page, text_of


@pytest.fixture
def game(api):
    return api.start(final_totals=[30, 12, -4, 0], played_on="2019-05-01")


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
        ({"total-0": "many"}, "Ada’s total must be a whole number"),
        ({"name-0": "ben"}, "Ben has two seats"),
        ({"name-0": ""}, "cannot be blank"),
    ],
)
def test_a_bad_correction_changes_nothing_and_keeps_the_typing(
    scorer, api, game, path, changes, said
):
    page = scorer.submit(f"{path}/result", **changes, **{"total-3": 9})
    assert said in text_of(page)
    assert (Page(page.text).forms[0][1]["total-3"], api.reload(game)) == ("9", game)


def test_every_page_that_needs_rounds_leads_to_the_result_and_changes_nothing(
    scorer, api, game, path
):
    pages = ["settings", "rounds/1", "take-back", "adjust", "house-rules", "seating", "length"]
    for page in [*pages, "end", "players", "change-table"]:
        shown = scorer.get(f"{path}/{page}")
        assert "It has no rounds" in text_of(shown), page
        refused = scorer.client.post(
            f"{scorer.home}{path}/{page}", data=Page(shown.text).forms[0][1]
        )
        assert "a result without rounds" in text_of(refused), page
    assert api.reload(game) == game


def test_a_result_goes_through_the_bin(scorer, api, game, path):
    scorer.submit(f"{path}/result", game["id"])
    assert api.get("/api/games").json["games"] == []
    scorer.submit("bin")
    assert api.reload(game)["totals"] == game["totals"]
