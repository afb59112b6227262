"""Several phones have one game open."""

import subprocess

import pytest
from playwright.sync_api import expect
from sqlalchemy import event

from scorekeeper.sparts.round import Round

from ..moves import change_seating
from ..rounds import FIRST, FOUR, NAMES, SECOND
from ..servers import SCOREKEEPER, Server, environment
from ..web.core.test_database import reconnect
from .table import CARDS, Table

pytestmark = pytest.mark.slow


@pytest.fixture
def game(api):
    return api.start()


@pytest.fixture
def sit_down(site, new_phone, group, game):
    return lambda key=group.score_key: Table.open(new_phone(f"{site}/join/{key}"), game)


def lose_wifi(table):
    table.page.route("**/api/**", lambda route: route.abort())


def lose_wifi_during_a_bid(table, bid):
    table.page.route("**/entries", lambda route: route.abort())
    with table.page.expect_request("**/entries"):
        table.keys(bid)
    lose_wifi(table)
    table.page.unroute("**/entries")


def regain_wifi(table):
    table.page.unroute("**/api/**")


def test_a_server_that_cannot_save_is_named_and_not_called_offline(app, sit_down, game, api):
    def read_only(connection, _record):
        connection.execute("PRAGMA query_only = ON")

    table = sit_down()
    event.listen(reconnect(app), "connect", read_only)
    table.score(FIRST)
    table.says("The server’s database cannot be read or written.", "#top")
    # Polls still succeed, and must not hide the fault between two tries at saving.
    table.page.evaluate(
        """window.states = new Set();
        new MutationObserver(() => states.add(document.querySelector(".state").textContent))
            .observe(document.body, {subtree: true, childList: true, characterData: true})"""
    )
    for _ in range(2):
        table.page.wait_for_event("response", lambda response: response.status == 503)
    table.state_is("1 round unsent")
    assert table.page.evaluate("[...states]") in ([], ["1 round unsent"])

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


def test_an_update_leaves_what_is_being_entered_alone(sit_down):
    one, other = sit_down(), sit_down()
    one.keys(4, 6, 0, 3, 3, 5)
    other.cell("tricks", 0).wait_for()
    other.cell("bids", 0).click()
    other.keys(7)
    expect(one.cell("bids", 0)).to_have_text("7")
    expect(one.column("tricks")).to_have_text(["3", "5", "", ""])


def test_polling_pauses_while_hidden_and_resumes_at_once(sit_down, api, game):
    table = sit_down()
    page = table.page
    page.clock.install()
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    page.evaluate(
        "() => { const send = fetch; polls = 0; fetch = (...all) => (polls++, send(...all)); }"
    )
    page.clock.run_for(30_000)
    assert page.evaluate("polls") == 0
    api.put_round(game, 1, FIRST)
    page.evaluate(hide, False)
    table.says("Round 2 of 4", "#top")


def test_entries_for_different_cells_merge(sit_down, api, game):
    one, other = sit_down(), sit_down()
    lose_wifi(other)
    one.keys(4, 6)
    one.saved()
    other.cell("bids", 3).click()
    other.keys(0, 3)
    regain_wifi(other)
    other.saved()
    expect(one.column("bids")).to_have_text(["3", "4", "6", "0"])
    assert api.reload(game)["rounds"][0]["bids"] == [3, 4, 6, 0]


@pytest.mark.parametrize(("side", "bid", "queen"), [("This", 5, 3), ("Other", 4, 1)])
def test_cells_that_differ_are_put_to_a_person(sit_down, api, game, side, bid, queen):
    one, other = sit_down(), sit_down()
    lose_wifi(other)
    one.score(FIRST)
    one.saved()
    other.state_is("Offline")
    other.score(FIRST | {"bids": [3, 5, 6, 0], "queen_of_spades": 3})
    regain_wifi(other)
    other.says("Ben’s bid 5 4 Q♠ Dev Ben", ".sides")
    other.state_is("Not saved")
    other.press(f"{side} phone")
    other.press("Save these")
    other.saved()
    [round] = api.reload(game)["rounds"]
    assert (round["bids"][1], round["queen_of_spades"]) == (bid, queen)


def test_a_round_is_compared_once_though_its_first_bid_was_on_its_way(sit_down, api, game):
    table = sit_down()
    lose_wifi_during_a_bid(table, 5)
    table.score(FIRST | {"queen_of_spades": 3})
    api.put_round(game, 1, FIRST)
    regain_wifi(table)
    table.says("Ben’s bid 5 4 Q♠ Dev Ben", ".sides")
    table.press("This phone")
    table.press("Save these")
    table.saved()
    [round] = api.reload(game)["rounds"]
    assert (round["bids"][1], round["queen_of_spades"]) == (5, 3)


def test_a_half_entered_round_is_compared_when_another_phone_saves_it(sit_down, api, game):
    table = sit_down()
    table.keys(4, 6, 0, 3, 3, 6)
    table.state_is("Bids saved")
    api.put_round(game, 1, FIRST, version=api.reload(game)["rounds"][0]["version"])
    table.says("Another phone has saved round 1.")
    table.press("Compare")
    table.says("Ben’s tricks 6 5", ".sides")


def test_a_call_tapped_on_two_phones_is_not_entered_for_two_players(sit_down):
    one, other = sit_down(), sit_down()
    other.stop_clock()
    one.keys(3)
    other.says("Cleo bids", ".prompt")
    other.keys(3, 5)
    other.says("Another phone got there first. Tap again for round 1, Cleo’s bid.")
    expect(other.column("bids")).to_have_text(["", "3", "", ""])
    other.keys(5, 0)
    expect(one.column("bids")).to_have_text(["", "3", "5", "0"])


def test_undo_leaves_alone_what_another_phone_has_changed(sit_down, api, game):
    table = sit_down()
    table.keys(3)
    table.saved()
    api.put_round(game, 1, {"bids": [None, 4, None, None]}, version=1)
    expect(table.cell("bids", 1)).to_have_text("4")
    table.press("Undo")
    table.says("Another phone has changed Ben’s bid, so it stays.")
    expect(table.cell("bids", 1)).to_have_text("4")


def test_cards_not_yet_asked_about_take_the_other_phones_word(phone, api):
    calls = FIRST | {"bids": [1] * 6, "tricks": [2, 2, 1, 1, 1, 1], "hearts": [2] * 6}
    game = api.start(NAMES)
    table = Table.open(phone, game)
    table.fill(calls | dict.fromkeys(CARDS))
    table.state_is("Bids saved")
    game = api.put_round(game, 1, calls, version=api.reload(game)["rounds"][0]["version"]).json
    table.press("Compare")
    table.saved()
    assert api.reload(game) == game


def test_a_half_entered_round_outlives_an_early_end(sit_down, scorer, api, game):
    table, path = sit_down(), f"games/{game['id']}"
    table.fill(FIRST)
    table.state_is("Bids saved")
    assert "Round 1 has bids but is not saved" in scorer.get(f"{path}/end").text
    scorer.submit(f"{path}/end", count="no")
    table.says("Your round 1, not saved")
    scorer.submit(f"{path}/length")
    table.press("Carry on with it")
    table.press("Save round")
    table.saved()
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_later_rounds_wait_while_a_discarded_one_is_entered_again(sit_down, scorer, api, game):
    table = sit_down()
    table.keys(4)
    table.saved()
    lose_wifi(table)
    for calls in (FIRST, SECOND, SECOND):
        table.score(calls)
    scorer.submit(f"games/{game['id']}/take-back")
    regain_wifi(table)
    table.press("Discard my round 1")
    table.press("Yes, discard")
    table.press("Enter round 1 first")
    table.state_is("2 rounds unsent")
    table.score(SECOND)
    table.saved()
    assert api.reload(game)["totals"] == [21, -90, 27, 30]


def test_leaving_asks_first_when_entries_are_only_in_memory(phone, api, game):
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    table = Table.open(phone, game)
    table.says("This browser stores nothing.", "#top")
    table.keys(4, 6, 0, 3, 3)
    with phone.expect_event("dialog") as asked:
        phone.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    table.score(FIRST)
    table.saved()


def test_only_the_game_that_follows_replaces_the_rematch(phone, api):
    game = api.start(rounds=[FIRST], planned_rounds=1)
    table = Table.open(phone, game)
    with phone.expect_response(lambda answer: "/table?" in answer.url and "Ivo" in answer.text()):
        api.start(["Ada", "Hana", "Ivo", "Jo"])
    table.says("Rematch", ".actions")
    api.start(follows=game["id"])
    table.says("Next game", ".actions")


def test_a_lost_answer_is_retried_and_counts_once(sit_down, api, game):
    table, watching = sit_down(), sit_down()
    table.fill(FIRST)
    table.state_is("Bids saved")
    version = api.reload(game)["rounds"][0]["version"]
    table.page.evaluate(
        """() => {
            const send = fetch;
            window.fetch = async (url, options) => {
                const answer = await send(url, options);
                if (options?.body && !window.answersArrive) throw new TypeError("Lost");
                return answer;
            };
        }"""
    )
    table.press("Save round")
    watching.says("Round 2 of 4", "#top")
    table.state_is("Offline · 1 round unsent")
    table.page.evaluate("window.answersArrive = true")
    table.saved()
    [round] = api.reload(game)["rounds"]
    assert (round["version"], round["corrected"]) == (version + 1, False)


def test_a_late_entry_does_not_revive_a_round_that_was_taken_back(sit_down, api, game):
    one, late = sit_down(), sit_down()
    lose_wifi(late)
    late.score(FIRST)
    one.score(FIRST)
    one.saved()
    api.delete(f"/api/games/{game['id']}/rounds/1", json=api.reload(game)["rounds"][0])
    one.says("Round 1 of 4", "#top")
    regain_wifi(late)
    late.says("This round was wiped meanwhile")
    late.page.reload()
    late.says("Ben 4 5 4 Q♠")
    late.press("Discard my round 1")
    late.press("Yes, discard")
    late.saved()
    assert api.reload(game)["rounds"] == []


def test_a_double_tap_neither_discards_a_round_nor_lands_on_what_comes_next(sit_down, api, game):
    table = sit_down()
    lose_wifi(table)
    table.score(FIRST)
    api.put_round(game, 1, SECOND)
    api.delete(f"/api/games/{game['id']}/rounds/1", json={"version": 1})
    regain_wifi(table)
    for words in ("Discard my round 1", "Yes, discard"):
        table.says("Round 1, not saved")
        table.later()
        table.page.get_by_role("button", name=words).dblclick()
    table.saved()
    assert table.asked() == ("bids", 1)
    assert api.reload(game)["rounds"] == []


@pytest.mark.parametrize(("side", "sitters"), [("This", [4]), ("Other", [0])])
def test_rounds_with_different_players_are_kept_whole(sit_down, api, game, side, sitters):
    table = sit_down()
    lose_wifi_during_a_bid(table, FIRST["bids"][1])
    table.score(FIRST)
    api.post(f"/api/games/{game['id']}/players", json={"name": "Esme"})
    api.put_round(game, 1, Round.from_dict(SECOND).reseated([None, 0, 1, 2, 3]).to_dict())
    regain_wifi(table)
    table.says("Two phones differ on who played round 1")
    table.press(f"{side} phone")
    table.press("Save that one")
    table.saved()
    assert api.reload(game)["rounds"][0]["sitting_out"] == sitters


def test_a_correction_is_kept_when_its_round_is_taken_back_elsewhere(phone, api):
    game = api.start(rounds=[FIRST])
    table = Table.open(phone, game)
    table.menu("Put something right", "Fix a round", "Round 1")
    table.cell("bids", 2).click()
    table.keys(3)
    api.delete(f"/api/games/{game['id']}/rounds/1", json={"version": 1})
    table.says("Your correction of round 1, not saved")
    table.state_is("Not saved")
    table.press("Carry on with it")
    table.press("Save round")
    table.saved()
    assert api.reload(game)["totals"] == [-4, -6, 17, 1]


def test_a_late_misdeal_asks_before_it_wipes_another_phones_scores(sit_down, api, game):
    table = sit_down()
    table.keys(4)
    table.saved()
    lose_wifi(table)
    table.menu("Put something right", "Misdeal")
    table.page.locator("#dialog .danger").wait_for()
    table.later()
    table.page.locator("#dialog .danger").click()
    api.put_round(game, 1, FIRST, version=1)
    regain_wifi(table)
    table.says("Not saved: taking back round 1")
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]
    table.press("Take it back anyway")
    table.saved()
    assert api.reload(game)["rounds"] == []


def test_playing_on_saves_a_round_whose_game_was_ended_elsewhere(sit_down, scorer, api, game):
    table = sit_down()
    table.keys(4)
    table.saved()
    lose_wifi(table)
    table.score(FIRST)
    scorer.submit(f"games/{game['id']}/end", count="no")
    regain_wifi(table)
    table.press("Play on")
    table.saved()
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def reseat(app, group, game, names=FOUR, order=(0, 1, 2, 3)):
    with app.app_context():
        given = {"dealer": None, "redo_dealers": False, "setup_version": game["setup_version"]}
        change_seating(group, game["id"], names=names, order=order, **given)


def totals_by_name(game):
    return list(zip((player["name"] for player in game["players"]), game["totals"], strict=True))


def test_a_late_entry_follows_players_who_changed_places(sit_down, app, api, group, game):
    late = sit_down()
    lose_wifi(late)
    late.score(FIRST)
    reseat(app, group, game, order=(3, 1, 2, 0))
    regain_wifi(late)
    late.saved()
    assert totals_by_name(api.reload(game)) == [("Dev", 1), ("Ben", -6), ("Cleo", -3), ("Ada", -4)]


@pytest.mark.parametrize(
    ("choice", "ben"), [("Save under the new names", -4), ("Save under the old names", -6)]
)
def test_a_late_entry_asks_when_the_names_on_the_seats_were_swapped(
    sit_down, app, api, group, game, choice, ben
):
    late = sit_down()
    lose_wifi(late)
    late.score(FIRST)
    reseat(app, group, game, names=["Ben", "Ada", "Cleo", "Dev"])
    regain_wifi(late)
    late.says("Ada → now Ben")
    assert api.reload(game)["rounds"] == []
    late.press(choice)
    late.saved()
    assert totals_by_name(api.reload(game))[0] == ("Ben", ben)


@pytest.mark.parametrize("fate", ["ended", "binned"])
def test_an_entry_waits_on_screen_while_its_game_is_gone(sit_down, scorer, api, game, fate):
    table, path = sit_down(), f"games/{game['id']}"
    lose_wifi(table)
    table.score(FIRST)
    if fate == "ended":
        scorer.submit(f"{path}/end", count="no")
    else:
        api.delete(f"/api/{path}")
    regain_wifi(table)
    table.says("was ended meanwhile" if fate == "ended" else "is in the bin")
    table.says("Round 1, not saved")
    scorer.submit(f"{path}/length" if fate == "ended" else "bin")
    table.saved()
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_a_replaced_link_locks_a_phone_out(sit_down):
    host, guest = sit_down(), sit_down()
    host.menu("Other screens", "Invite")
    host.page.get_by_text("Replace the score link").click()
    host.press("Replace it")
    host.says("There is a new score link.")
    guest.says("This link was replaced")
    assert "Ada" not in guest.page.locator("main").inner_text()
    assert "Ada" not in guest.page.evaluate("JSON.stringify(localStorage)")
    assert guest.page.reload().status == 401


def test_a_link_is_copied_on_plain_http(phone, site, group):
    phone.get_by_role("link", name="Invite").click()
    phone.get_by_role("button", name="Copy").first.click()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    phone.goto(f"{site}/groups")
    phone.get_by_label("Group name").evaluate("box => box.removeAttribute('maxlength')")
    phone.get_by_label("Group name").press("ControlOrMeta+v")
    expect(phone.get_by_label("Group name")).to_have_value(f"{site}/join/{group.watch_key}")


@pytest.fixture
def run(tmp_path):
    variables = environment(tmp_path / "data")
    return lambda *arguments: subprocess.run([*SCOREKEEPER, *arguments], env=variables, check=True)


def test_a_game_that_a_restore_has_lost_comes_back_from_a_phones_file(new_phone, run, tmp_path):
    with Server(tmp_path / "data") as server:
        key = server.call("POST", "/api/groups", body={"name": "Thursday"})[1]["score_key"]
        run("backup", tmp_path / "copy")
        game = server.call("POST", "/api/games", key, {"players": FOUR})[1]
        table = Table.open(new_phone(f"{server.site}/join/{key}"), game)
        table.score(FIRST)
        table.saved()
        server.stop()
        run("restore", tmp_path / "copy")
        server.start()
        with table.page.expect_download() as saving:
            table.press("Save as a file")
        run("import", saving.value.path())
        table.saved()
        assert server.call("GET", f"/api/games/{game['id']}", key)[1]["totals"] == [-4, -6, -3, 1]


def test_after_a_restore_a_phone_takes_the_servers_word_and_asks_about_its_own(
    new_phone, run, tmp_path
):
    with Server(tmp_path / "data") as server:
        key = server.call("POST", "/api/groups", body={"name": "Thursday"})[1]["score_key"]
        game = server.call("POST", "/api/games", key, {"players": FOUR})[1]
        url = f"/api/games/{game['id']}/rounds/1"
        run("backup", tmp_path / "copy")
        server.call("PUT", url, key, FIRST | {"version": 0})
        table = Table.open(new_phone(f"{server.site}/join/{key}"), game)
        table.menu("Put something right", "Fix a round", "Round 1")
        lose_wifi(table)
        table.cell("bids", 2).click()
        table.keys(3)
        table.save()
        table.press("Save correction")
        server.stop()
        run("restore", tmp_path / "copy")
        server.start()
        server.call("PUT", url, key, FIRST | {"bids": [1, 4, 6, 0], "version": 0})
        regain_wifi(table)
        table.says("Ada’s bid 3 1", ".sides")
        table.press("Other phone")
        table.press("Save these")
        table.saved()
        assert table.totals() == [-2, -6, -3, 1]
