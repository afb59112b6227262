"""The New game form that the server draws, where one-off house rules are chosen."""

import pytest
from playwright.sync_api import expect

from ..rounds import NAMES

SEVEN = [*NAMES, "Gita"]


@pytest.mark.slow
def test_seven_are_tapped_in_with_start_in_view_and_the_examples_follow_the_typing(
    api, scorer, site, phone
):
    api.start(SEVEN, played_on="2025-03-14")
    phone.goto(f"{site}{scorer.home}games/new")
    start = phone.get_by_role("button", name="Start the game")
    for name in SEVEN:
        phone.get_by_role("button", name=name, exact=True).click()
    expect(start).to_be_in_viewport(ratio=1)
    expect(phone.get_by_label("Seat 8", exact=True)).to_be_visible()

    phone.get_by_text("More house rules").click()
    phone.get_by_label("Bid made").fill("7")
    expect(phone.locator("[data-example=per_trick]")).to_contain_text("take 4: +28. Take 5: +29.")
    phone.get_by_label("Number of rounds", exact=True).fill("999")
    phone.get_by_text("One turn").click()
    start.click()
    phone.wait_for_url(lambda url: not url.endswith("/new"))
    game = api.reload(api.get("/api/games").json["games"][0])
    assert [player["name"] for player in game["players"]] == SEVEN
    assert (game["planned_rounds"], game["rules"]["made"]) == (7, 7)
