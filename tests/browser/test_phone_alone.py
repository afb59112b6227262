"""The static site: a phone with no server at all."""

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, FOUR, SECOND
from .lobby import press, says, start
from .static_host import PATH, static_host
from .table import Table
from .test_everyone import faults_of


@pytest.mark.slow
def test_games_played_with_no_server_ever_end_up_once_in_a_group(browser_run, tmp_path, api):
    known = api.start(
        ["ada", "Ben", "Gus", "Hana"], final_totals=[4, 3, 2, 1], played_on="2020-01-01"
    )
    with static_host(tmp_path / "host") as port, browser_run() as page:
        address, asked = f"http://127.0.0.1:{port}{PATH}", []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(address)
        says(page, "This page opens with no connection.")
        errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert errors["installabilityErrors"] == []
        start(page, FOUR, rounds=1).score(FIRST)
        says(page, "Dev wins")
        assert [url for url in asked if not url.startswith(address) or "api" in url] == []

    with browser_run() as page:
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 24 * 60 * 60)
        page.goto(address)
        press(page, "Same table again")
        press(page, "Start the game")
        Table(page, FOUR).score(SECOND)
        page.go_back()
        says(page, "Round 2 of 4", ".live-game")
        says(page, "Game 1: Dev wins")
        says(page, "Only in this browser, on this phone.")
        assert faults_of(page) == []
        with page.expect_download() as download:
            press(page, "Save as a file")
        file = download.value.path().read_bytes()

        press(page, "Delete all", "Delete them for good")
        expect(page.locator(".live-game, .finished-games")).to_have_count(0)
        press(page, "New game")
        expect(page.locator(".regular")).to_have_count(4)

    for _ in range(2):
        assert api.post("/api/import", data=file).status_code == 200
    games = api.get("/api/games").json["games"]
    assert [game["totals"] for game in games] == [[7, -30, 9, 10], [-4, -6, -3, 1], [4, 3, 2, 1]]
    ids = [[player["id"] for player in api.reload(game)["players"][:2]] for game in games]
    assert ids == [[player["id"] for player in known["players"][:2]]] * 3
