"""Several phones have one game open. tests/js/simulation tries what they send, at random."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import event

from scorekeeper.play.groups import replace_link

from ..rounds import FIRST
from ..web.core.test_database import reconnect
from .table import Table

pytestmark = pytest.mark.slow


@pytest.fixture
def game(api):
    return api.start()


@pytest.fixture
def sit_down(site, new_phone, group, game):
    return lambda key=group.score_key: Table.open(new_phone(f"{site}/join/{key}"), game)


def stop_timers(table):
    """From now on the page polls, and moves on by itself, only when its clock is run."""
    table.page.clock.pause_at(table.page.evaluate("Date.now() / 1000 + 60"))


def poll(table):
    table.page.evaluate("dispatchEvent(new Event('online'))")
    table.page.clock.run_for(1)


def test_a_tap_lands_on_the_player_who_was_asked_about_as_the_thumb_set_off(phone, api, game):
    phone.clock.install()
    table = Table.open(phone, game)
    table.saved()
    stop_timers(table)
    api.put_round(game, 1, {"bids": [None, 4, None, None]})
    poll(table)
    table.says("Ben bids 4, from another phone", ".prompt")
    table.keys(4)
    expect(table.column("bids")).to_have_text(["", "4", "", ""])
    table.says("Cleo bids", ".prompt")
    phone.clock.resume()
    table.saved()

    # With no tap, the keypad moves on by itself.
    api.put_round(game, 1, FIRST, version=api.reload(game)["rounds"][0]["version"])
    poll(table)
    table.says("Round 1 has been saved on another phone.", ".alert")
    phone.clock.run_for(1500)
    table.says("Round 2 of 4", "#top")


def test_a_round_that_another_phone_saves_first_is_finished_here_and_questioned(
    sit_down, api, game
):
    table = sit_down()
    table.keys(4, 6, 0, 3, 5)
    table.state_is("Bids saved")
    api.put_round(game, 1, FIRST, version=api.reload(game)["rounds"][0]["version"])
    table.says("Round 1 has been saved on another phone.", ".alert")
    table.score(FIRST | {"queen_of_spades": 2})
    table.says("1 thing to settle", "#top")
    assert table.totals() == [-4, -6, -3, 1]


def test_a_server_that_cannot_save_is_named_and_not_called_offline(app, sit_down, game, api):
    def read_only(connection, _record):
        connection.execute("PRAGMA query_only = ON")

    table = sit_down()
    event.listen(reconnect(app), "connect", read_only)
    table.score(FIRST)
    table.says("The server’s database cannot be read or written.", "#top")
    table.state_is("1 round unsent")
    event.remove(reconnect(app), "connect", read_only)
    table.saved()
    expect(table.page.locator(".strip")).to_have_count(0)
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_bids_and_rounds_show_live_and_a_watcher_has_no_controls(sit_down, group):
    scorer, watcher = sit_down(), sit_down(group.watch_key)
    scorer.keys(4)
    expect(watcher.page.locator("td.bid")).to_have_text(["–", "4", "–", "–"])
    scorer.score(FIRST)
    watcher.says("Round 2 of 4", "#top")
    assert watcher.totals() == [1, -3, -4, -6]
    assert watcher.page.locator(".key, .cell, .actions *").count() == 0

    watcher.page.set_viewport_size({"width": 360, "height": 320})
    scroller = watcher.page.locator(".scrolls")
    scroller.evaluate("box => box.scrollTo(0, 40)")
    scorer.keys(2)
    expect(watcher.page.locator("td.bid")).to_have_text(["–", "2", "–", "–"])
    assert scroller.evaluate("box => box.scrollTop") == 40


def test_polling_pauses_while_hidden_and_resumes_at_once(phone, api, game):
    phone.clock.install()
    phone.add_init_script("""{
        const send = fetch;
        asked = answered = 0;
        fetch = (...all) => (asked++, send(...all).finally(() => answered++));
    }""")
    table = Table.open(phone, game)
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    phone.wait_for_function("() => answered > 1")
    phone.evaluate(hide, True)
    phone.clock.run_for(1000)
    phone.wait_for_function("() => asked === answered")
    before = phone.evaluate("asked")
    phone.clock.run_for(30_000)
    assert phone.evaluate("asked") == before
    api.put_round(game, 1, FIRST)
    phone.evaluate(hide, False)
    table.says("Round 1 has been saved on another phone.", ".alert")


def test_leaving_asks_first_when_entries_are_only_in_memory(phone, api, game):
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    table = Table.open(phone, game)
    table.says("This browser’s storage is full or off.", "#top")
    table.keys(4, 6, 0, 3, 5)
    with phone.expect_event("dialog") as asked:
        phone.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    table.score(FIRST)
    table.saved()


def test_a_round_waits_while_its_game_is_in_the_bin(sit_down, scorer, api, game):
    table = sit_down()
    table.page.route("**/api/**", lambda route: route.abort())
    table.score(FIRST)
    api.delete(f"/api/games/{game['id']}")
    table.page.unroute_all()
    table.says("This game is in the bin")
    scorer.submit("bin")
    table.says("Round 2 of 4", "#top")
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_a_replaced_link_locks_a_phone_out(app, sit_down, group):
    guest = sit_down()
    with app.app_context():
        replace_link(group, "score")
    guest.says("This phone’s link no longer works")
    assert "Ada" not in guest.page.locator("main").inner_text()
    assert "Ada" not in guest.page.evaluate("JSON.stringify(localStorage)")


def test_a_link_is_copied_on_plain_http(phone, site, group):
    phone.get_by_role("link", name="Invite").click()
    phone.get_by_role("button", name="Copy").first.click()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    phone.goto(f"{site}/groups")
    phone.get_by_label("Group name").evaluate("box => box.removeAttribute('maxlength')")
    phone.get_by_label("Group name").press("ControlOrMeta+v")
    expect(phone.get_by_label("Group name")).to_have_value(f"{site}/join/{group.watch_key}")
