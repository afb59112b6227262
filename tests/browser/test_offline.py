"""The server stops, freezes or is restored under an open page, and the page is kept for then."""

import shutil

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, FOUR, SECOND
from ..servers import Server
from .lobby import home_of, press, says, start, wait_until, wait_until_kept, wait_until_stored
from .table import Table

pytestmark = pytest.mark.slow


@pytest.fixture
def server(app):
    """The real server, on the same database as `api`."""
    with Server(app.config["SETTINGS"].data_dir) as server:
        yield server


def test_a_frozen_server_is_noticed_and_caught_up_with(server, new_phone, group, api):
    game = api.start()
    table = Table.open(new_phone(f"{server.site}/join/{group.score_key}"), game)
    page, home = table.page, home_of(table.page)
    assert page.evaluate("[navigator.serviceWorker, navigator.wakeLock]") == [None, None]
    # Pulling down would reload the page, which plain HTTP cannot do with no server.
    assert page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY") == "none"
    wait_until_kept(page)
    server.freeze()
    table.score(FIRST)
    says(page, "Offline", "#top")
    # A browser that discards the tab could not load the game's own address again.
    assert page.url == f"{home}table#{game['id']}"
    server.thaw()
    table.saved()
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_a_secure_origin_installs_and_opens_any_address_with_no_server(
    server, new_phone, group, api
):
    game = api.start()
    page = new_phone(f"{server.url}/join/{group.score_key}")
    wait_until_stored(page, "past")
    page.add_init_script("navigator.wakeLock.request = async (kind) => (window.held = {kind})")
    table, home, address = Table.open(page, game), home_of(page), page.url
    wait_until(page, "window.held?.kind === 'screen'")
    wait_until_kept(page)
    errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}

    server.kill()
    page.goto(address)
    table.score(FIRST)
    page.goto(f"{home}nights")
    says(page, "A copy from", "#top")
    page.goto(server.url)  # Where the installed app starts.
    says(page, "1 game is not sent yet")
    server.start()
    says(page, "✓ Saved", "#top")
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_a_kept_page_whose_storage_was_cleared_still_starts_a_game(server, new_phone, group, api):
    before = api.start(final_totals=[4, 3, 2, 1], played_on="2020-01-01")
    page = new_phone(f"{server.site}/join/{group.score_key}")
    wait_until_kept(page)
    server.kill()
    page.evaluate("localStorage.clear()")
    page.goto(f"{home_of(page)}table")
    says(page, "This phone has no copy of the group’s players")
    table = start(page, FOUR, rounds=1)
    table.score(SECOND)
    server.start()
    table.saved()
    game = api.reload(api.get("/api/games").json["games"][0])
    assert game["totals"] == [7, -30, 9, 10]
    assert [one["id"] for one in game["players"]] == [one["id"] for one in before["players"]]


def test_after_a_restore_the_home_page_says_what_the_phone_put_back(tmp_path, new_phone):
    with Server(tmp_path / "data") as server:
        key = server.call("POST", "/api/groups", body={"name": "Sparts"})[1]["score_key"]
        shutil.copytree(tmp_path / "data", tmp_path / "earlier")
        page = new_phone(f"{server.site}/join/{key}")
        home, table = home_of(page), start(page, FOUR, rounds=1)
        table.score(FIRST)
        table.saved()
        page.goto("about:blank")
        server.kill()
        shutil.copytree(tmp_path / "earlier", tmp_path / "data", dirs_exist_ok=True)
        server.start()
        page.goto(home)
        says(page, "This phone has put back", "#unsent")
        says(page, "Ada, Ben, Cleo and Dev", "#unsent")
        [game] = server.call("GET", "/api/games", key)[1]["games"]
        assert game["totals"] == [-4, -6, -3, 1]
        press(page, "OK")
        expect(page.locator("#unsent")).to_be_empty()


@pytest.mark.keeps_the_page
def test_the_lobby_says_that_it_is_kept_only_if_every_file_is_really_cached(phone):
    phone.goto(f"{home_of(phone)}table")
    says(phone, "This page opens with no connection.")
    browser = phone.context.new_cdp_session(phone)
    browser.send("Network.enable")
    browser.send("Network.clearBrowserCache")
    browser.send("Network.setCacheDisabled", {"cacheDisabled": True})
    phone.reload(wait_until="networkidle")
    says(phone, "New game")
    assert "opens with no connection" not in phone.inner_text("main")


@pytest.mark.keeps_the_page
def test_the_past_is_fetched_once_and_never_during_a_game(site, new_phone, group, api):
    api.start(FOUR, [FIRST], planned_rounds=1, played_on="2020-01-01")
    page = new_phone(f"{site}/join/{group.watch_key}")
    wait_until_stored(page, "past")
    home, asked = home_of(page), []
    page.on("request", lambda request: "/api/kept" in request.url and asked.append(request.url))
    page.reload(wait_until="networkidle")
    assert len(asked) == 1

    game = api.start(FOUR, [SECOND], planned_rounds=1, played_on="2020-02-02")
    page.goto(f"{home}table#{game['id']}", wait_until="networkidle")
    assert len(asked) == 1
    page.goto(f"{home}table#")
    wait_until_stored(page, "past page night/2020-02-02")
    assert "2020-01-01" not in "".join(asked)
