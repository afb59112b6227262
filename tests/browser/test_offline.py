"""The server stops, freezes or is upgraded under an open page, and the page is kept for then."""

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, SECOND
from ..servers import Server
from .lobby import home_of, press, says, wait_until, wait_until_kept
from .table import Table

pytestmark = pytest.mark.slow


@pytest.fixture
def server(app):
    """The real server, on the same database as `api`."""
    with Server(app.config["SETTINGS"].data_dir) as server:
        yield server


def test_rounds_scored_with_the_server_stopped_arrive_once_each(server, new_phone, group, api):
    game = api.start()
    table, watcher = (
        Table.open(new_phone(f"{server.site}/join/{key}"), game)
        for key in (group.score_key, group.watch_key)
    )
    home, phone = home_of(table.page), table.page.context
    for page in (table.page, watcher.page):
        wait_until_kept(page)
    server.kill()
    for calls in (FIRST, SECOND, FIRST):
        table.score(calls)
    assert table.totals() == [-1, -42, 3, 12]
    table.state_is("Offline · 3 rounds unsent")
    watcher.state_is("Offline")
    # A browser that discards the tab could not load the game's own address again.
    assert table.page.url == f"{home}table#{game['id']}"
    table.page.close()

    server.start()
    page = phone.new_page()
    page.goto(home)
    says(page, "Round 4 of 4", ".live-game")
    watcher.says("Round 4 of 4", "#top")
    game = api.reload(game)
    assert game["totals"] == [-1, -42, 3, 12]
    assert [round["corrected"] for round in game["rounds"]] == [False] * 3


def test_a_frozen_server_is_noticed_and_caught_up_with(server, new_phone, group, api):
    game = api.start()
    table = Table.open(new_phone(f"{server.site}/join/{group.score_key}"), game)
    assert table.page.evaluate("[navigator.serviceWorker, navigator.wakeLock]") == [None, None]
    wait_until_kept(table.page)
    server.freeze()
    table.score(FIRST)
    table.state_is("Offline · 1 round unsent")
    table.menu("Rules")
    table.says("Tricks and trumps")
    table.press("Back")
    server.thaw()
    table.saved()
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_a_secure_origin_reopens_a_games_own_address_with_no_server(server, new_phone, group, api):
    game = api.start()
    table = Table.open(new_phone(f"{server.url}/join/{group.score_key}"), game)
    page, address = table.page, table.page.url
    wait_until_kept(page)
    table.score(FIRST)
    table.saved()
    server.kill()
    page.goto(address)
    table.says("Round 2 of 4", "#top")
    table.score(SECOND)
    page.goto(f"{home_of(page)}nights")
    says(page, "No connection")
    press(page, "Go to the table", "Keep score")  # By way of where the installed app starts.
    table.state_is("Offline · 1 round unsent")
    server.start()
    table.saved()
    assert api.reload(game)["totals"] == [3, -36, 6, 11]


def test_a_secure_origin_can_be_installed_and_keeps_the_screen_awake(server, new_phone, group, api):
    phone = new_phone(f"{server.url}/join/{group.score_key}")
    phone.add_init_script("navigator.wakeLock.request = async (kind) => (window.held = {kind})")
    Table.open(phone, api.start())
    wait_until(phone, "window.held?.kind === 'screen'")
    errors = phone.context.new_cdp_session(phone).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}


def test_a_new_worker_keeps_the_table_of_each_group_that_the_first_release_had_kept(
    server, new_phone, group, api
):
    page = new_phone(f"{server.url}/join/{group.watch_key}")
    home = home_of(page)
    page.evaluate(
        """async (game) => {
            const old = await caches.open(`sparts ${location.origin}/ 0123456789`);
            await old.put(game, new Response("The first release's screen"));
            await navigator.serviceWorker.register("/worker.js");
        }""",
        f"{home}games/{api.start()['id']}",
    )
    wait_until(page, "navigator.serviceWorker.controller !== null")
    assert "0123456789" not in "".join(page.evaluate("caches.keys()"))
    server.kill()
    page.goto(home)
    expect(page).to_have_url(f"{home}table")
    says(page, "Offline", "#top")


@pytest.mark.keeps_the_page
def test_take_it_with_you_says_ready_only_if_every_file_is_really_cached(site, new_phone, group):
    page = new_phone(f"{site}/join/{group.score_key}")
    press(page, "Take it with you")
    says(page, "This phone is ready")
    says(page, "best effort")
    assert page.url == f"{home_of(page)}table"  # What a bookmark would hold.
    press(page, "Done")
    browser = page.context.new_cdp_session(page)
    browser.send("Network.enable")
    browser.send("Network.clearBrowserCache")
    browser.send("Network.setCacheDisabled", {"cacheDisabled": True})
    press(page, "Take it with you")
    says(page, "This browser did not keep the page")


def test_a_page_that_has_lost_a_script_says_so(site, new_phone, group):
    page = new_phone(f"{site}/join/{group.watch_key}")
    page.route("**/phone/outbox.js", lambda route: route.abort())
    page.goto(f"{home_of(page)}table")
    expect(page.get_by_role("alert")).to_contain_text("Part of this page is missing")


def test_pulling_down_does_not_reload_the_page(phone, api):
    Table.open(phone, api.start())
    behaviour = "getComputedStyle(document.documentElement).overscrollBehaviorY"
    assert phone.evaluate(behaviour) == "none"
