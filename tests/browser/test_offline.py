"""The server stops, freezes or is upgraded under an open page."""

import shutil

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, SECOND
from ..servers import CHECKOUT, Server
from .table import Table

WORKER_HAS_THE_PAGE = "async () => Boolean(await caches.match(location.href, {ignoreVary: true}))"


@pytest.fixture
def server(app):
    """The real server, on the same database as `api`."""
    with Server(app.config["SETTINGS"].data_dir) as server:
        yield server


def wait_until(page, script):
    for _ in range(200):
        if page.evaluate(script):
            return
        page.wait_for_timeout(100)
    raise AssertionError(script)


def test_rounds_scored_with_the_server_stopped_arrive_once_each(server, new_phone, group, api):
    game = api.start()
    table, watcher = (
        Table.open(new_phone(f"{server.site}/join/{key}"), game)
        for key in (group.score_key, group.watch_key)
    )
    home, phone = table.page.url.split("games/")[0], table.page.context
    server.kill()
    for calls in (FIRST, SECOND, FIRST):
        table.score(calls)
    assert table.totals() == [-1, -42, 3, 12]
    table.state_is("Offline · 3 rounds unsent")
    watcher.state_is("Offline")
    table.page.close()

    server.start()
    page = phone.new_page()
    page.goto(home)
    page.get_by_role("link", name="Open the game to send them").click()
    Table(page).saved()
    watcher.says("Round 4 of 4", "#top")
    game = api.reload(game)
    assert game["totals"] == [-1, -42, 3, 12]
    assert [round["corrected"] for round in game["rounds"]] == [False] * 3


def test_a_frozen_server_is_noticed_and_caught_up_with(server, new_phone, group, api):
    game = api.start()
    table = Table.open(new_phone(f"{server.site}/join/{group.score_key}"), game)
    assert table.page.evaluate("[navigator.serviceWorker, navigator.wakeLock]") == [None, None]
    server.freeze()
    table.score(FIRST)
    table.state_is("Offline · 1 round unsent")
    table.menu("Home")
    expect(table.page.get_by_text("These need the server")).to_be_visible()
    server.thaw()
    table.saved()
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_a_secure_origin_reopens_a_game_with_no_network(server, new_phone, group, api):
    game = api.start()
    table = Table.open(new_phone(f"{server.url}/join/{group.score_key}"), game)
    wait_until(table.page, WORKER_HAS_THE_PAGE)
    table.score(FIRST)
    table.saved()
    server.kill()
    table.page.reload()
    table.says("Round 2 of 4", "#top")
    table.score(SECOND)
    table.page.goto(server.url)  # Where the installed app starts.
    table.state_is("Offline · 1 round unsent")
    server.start()
    table.saved()
    assert api.reload(game)["totals"] == [3, -36, 6, 11]


def test_a_secure_origin_can_be_installed_and_keeps_the_screen_awake(server, new_phone, group, api):
    phone = new_phone(f"{server.url}/join/{group.score_key}")
    phone.add_init_script("navigator.wakeLock.request = async (kind) => (window.held = {kind})")
    Table.open(phone, api.start())
    assert phone.evaluate("window.held") == {"kind": "screen"}
    errors = phone.context.new_cdp_session(phone).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}


def test_a_new_release_replaces_the_cached_one(app, new_phone, group, api, tmp_path):
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(CHECKOUT / folder, tmp_path / "release" / folder)
    with Server(app.config["SETTINGS"].data_dir, cwd=tmp_path / "release") as server:
        table = Table.open(new_phone(f"{server.url}/join/{group.score_key}"), api.start())
        wait_until(table.page, WORKER_HAS_THE_PAGE)
        [old] = table.page.evaluate("caches.keys()")
        server.kill()
        header = tmp_path / "release/static/js/table/views/header.js"
        header.write_text(header.read_text().replace("Round ${", "Hand ${"))
        server.start()
        table.page.reload()
        table.says("Hand 1 of 4", "#top")
        wait_until(table.page, f"async () => !(await caches.has({old!r}))")
        server.kill()
        table.page.reload()
        table.says("Hand 1 of 4", "#top")
