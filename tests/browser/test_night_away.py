"""A whole night with only a phone, whose browser is restarted, and the way home again."""

import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, FOUR, SECOND
from ..servers import CHECKOUT, Server
from ..visitors import text_of
from .conftest import SMALL_PHONE, chromium_options
from .lobby import home_of, press, says, start, wait_until, wait_until_kept

pytestmark = pytest.mark.slow

# For Ada, Ben, Cleo, Zoë and Esme. Bids score 10, 10, 11, −10, 10 and cards −13, −14, −3, −2, 7.
WITH_FIVE = {
    "bids": [2, 2, 1, 3, 2],
    "tricks": [2, 2, 2, 2, 2],
    "hearts": [0, 5, 3, 2, 3],
    "queen_of_spades": 0,
    "ten_of_hearts": 1,
    "jack_of_diamonds": 4,
}
# FIRST with Cleo's bid corrected to the 3 that she took, and then WITH_FIVE.
GAME_ONE = {"Ada": -7, "Ben": -10, "Cleo": 25, "Zoë": -11, "Esme": 17}
GAME_TWO = {"Ada": 7, "Ben": -30, "Cleo": 9, "Zoë": 10}


@pytest.fixture
def browser_run(chromium, tmp_path):
    """`with browser_run() as page:` starts the same phone's browser, and quits it at the end."""

    @contextmanager
    def run():
        errors = []
        with chromium.browser_type.launch_persistent_context(
            tmp_path / "profile",
            **chromium_options(),
            viewport=SMALL_PHONE,
            has_touch=True,
        ) as context:
            context.on("weberror", lambda error: errors.append(error.error.stack))
            yield context.pages[0]
        assert errors == []

    return run


@pytest.fixture
def release(tmp_path):
    """A copy of the app, which a test can turn into a new release."""
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(CHECKOUT / folder, tmp_path / "release" / folder)
    return tmp_path / "release"


@pytest.fixture
def server(app, api, release):
    """The real server, for a group that has played once before."""
    api.start([*FOUR, "Esme"], final_totals=[5, 4, 3, 2, 1], played_on="2020-01-02")
    with Server(app.config["SETTINGS"].data_dir, cwd=release) as server:
        yield server


@pytest.fixture(params=["secure", "plain"])
def origin(request, server):
    return server.url if request.param == "secure" else server.site


def visit_once(browser_run, link):
    with browser_run() as page:
        page.goto(link)
        wait_until_kept(page)
        return home_of(page)


def play_two_games(page):
    table = start(page, ["Ada", "Ben", "Cleo", "Zoë"], rounds=2)
    table.score(FIRST)
    table.arrives("Esme", after="Zoë")
    table.names = list(GAME_ONE)
    table.press("Nothing")
    table.menu("Put something right", "Fix a round", "Round 1")
    table.tap(table.cell("bids", 2))
    table.keys(3)
    table.save()
    table.press("Save correction")
    table.score(WITH_FIVE)
    table.says("Cleo wins")
    table.menu("Tonight")
    table = start(page, list(GAME_TWO), rounds=1)
    table.score(SECOND)
    table.says("Zoë wins")
    table.menu("Tonight")
    says(page, "2 games only on this phone", "#top")


def assert_both_games_are_there_once(api, scorer):
    *tonight, _ = api.get("/api/games").json["games"]
    games = [api.reload(game) for game in reversed(tonight)]
    totals = [dict(zip((p["name"] for p in g["players"]), g["totals"], strict=True)) for g in games]
    assert totals == [GAME_ONE, GAME_TWO]
    day = games[0]["played_on"]
    night = text_of(scorer.get(f"nights/{day}")).replace("−", "-")
    for name, total in [*GAME_ONE.items(), *GAME_TWO.items()]:
        assert re.search(rf"{name}\W+{total}\b", night), night
    players = api.get(f"/api/stats?from={day}").json["players"]
    assert {p["name"]: (p["games"], p["wins"]) for p in players} == {
        "Ada": (2, 0),
        "Ben": (2, 0),
        "Cleo": (2, 1),
        "Zoë": (2, 1),
        "Esme": (1, 0),
    }


def test_two_games_played_with_no_server_arrive_once(
    browser_run, server, origin, group, api, scorer
):
    home = visit_once(browser_run, f"{origin}/join/{group.score_key}")
    server.kill()
    with browser_run() as page:
        page.goto(f"{home}table")
        play_two_games(page)
    with browser_run() as page:
        page.goto(f"{home}table")
        says(page, "Game 2: Zoë wins")
        server.start()
        says(page, "✓ Saved", "#top")
    assert_both_games_are_there_once(api, scorer)


def test_an_old_pages_games_arrive_after_a_release_which_then_replaces_it(
    browser_run, server, origin, release, group, api, scorer
):
    home = visit_once(browser_run, f"{origin}/join/{group.score_key}")
    server.kill()
    with browser_run() as page:
        page.goto(f"{home}table")
        play_two_games(page)
    lobby = release / "static/js/shell/lobby/lobby.js"
    lobby.write_text(lobby.read_text().replace('"Tonight"', '"This evening"'))
    server.start()
    with browser_run() as page:
        page.goto(f"{home}table")
        says(page, "This evening")
        says(page, "✓ Saved", "#top")
        wait_until(page, "async () => !window.caches || (await caches.keys()).length === 1")
    server.kill()
    with browser_run() as page:
        page.goto(f"{home}table")
        says(page, "This evening")
        loaded = page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
        assert len(set(re.findall(r"/static/(\w+)/", " ".join(loaded)))) == 1
    assert_both_games_are_there_once(api, scorer)


def test_games_that_come_home_by_file_are_not_doubled_when_the_phone_follows(
    browser_run, server, origin, group, api, scorer
):
    home = visit_once(browser_run, f"{origin}/join/{group.score_key}")
    server.kill()
    with browser_run() as page:
        page.goto(f"{home}table")
        play_two_games(page)
        with page.expect_download() as download:
            press(page, "Save as a file")
        file = download.value.path().read_bytes()
    assert api.post("/api/import", data=file).status_code == 200
    assert_both_games_are_there_once(api, scorer)
    server.start()
    with browser_run() as page:
        page.goto(f"{home}nights")
        says(page, "has sent its entries for 2 games", "#unsent")
        expect(page.locator(".unsent")).to_have_count(0)
    assert_both_games_are_there_once(api, scorer)
