"""One phone keeps score."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, FOUR, NAMES, SECOND, played_round
from .table import Table, loosely

# Nothing can be skipped in these: everyone takes tricks and hearts, and every card is claimed.
SLOWEST = {
    4: FIRST,
    5: FIRST | {"bids": [2] * 5, "tricks": [2] * 5, "hearts": [3, 3, 3, 2, 2]},
    6: FIRST | {"bids": [1] * 6, "tricks": [2, 2, 1, 1, 1, 1], "hearts": [3, 2, 2, 2, 2, 2]},
}


def calls_of(round):
    return {name: round[name] for name in FIRST}


@pytest.mark.parametrize(("players", "most_taps"), [(4, 14), (5, 18), (6, 21)])
def test_a_whole_game_is_scored_in_few_taps_without_scrolling(phone, api, players, most_taps):
    assert not phone.evaluate("isSecureContext")
    phone.get_by_role("link", name="New game").click()
    for seat, name in enumerate(NAMES[:players], 1):
        phone.get_by_label(f"Seat {seat}", exact=True).fill(name)
    phone.get_by_label("Number of rounds", exact=True).fill("3")
    phone.get_by_role("button", name="Start the game").click()
    table = Table(phone)
    rounds = [SLOWEST[players], *(played_round(seed, players).to_dict() for seed in (1, 2))]
    taps = []
    for number, calls in enumerate(rounds, 1):
        table.says(f"Round {number} of 3", "#top")
        assert not table.scrolls()
        table.taps = 0
        table.fill(calls)
        assert not table.scrolls()
        table.tap(phone.locator(".save"))
        taps.append(table.taps)
    assert max(taps) == most_taps
    table.saved()

    game = api.reload(api.get("/api/games").json["games"][0])
    assert [calls_of(round) for round in game["rounds"]] == rounds
    assert table.totals() == sorted(game["totals"], reverse=True)
    table.says(NAMES[game["places"].index(1)], ".winner")
    expect(phone.locator("svg.chart polyline")).to_have_count(players)


def test_the_screen_says_who_deals_passes_and_bids(phone, api):
    table = Table.open(phone, api.start(NAMES[:5], [SLOWEST[5]], first_dealer=3))
    table.says("Esme deals 10 each, 2 to the kitty · pass 2 seats left", "#top")
    table.says("Ada bids first passes to Cleo", ".row")
    table.keys(3, 0)
    table.says("Cleo bids 3 of 10 bid so far", ".prompt")
    expect(table.column("bids")).to_have_text(["3", "0", "", "", ""])
    table.saved()
    assert phone.locator("input:visible, textarea:visible").count() == 0


def test_what_follows_is_worked_out_and_read_back(phone, api):
    table = Table.open(phone, api.start())
    table.keys(6, 4, 0, 3, 3, 5, 5, 0, 11)
    expect(phone.locator(".worked")).to_have_text(["2", "0", "0"])
    table.says("Dev took 0? Cleo has 2 hearts?", ".readback")
    expect(phone.locator(".preview")).to_have_text(["+10 +0", "−10 −11", "+11 −2", "+10 +0"])
    expect(phone.locator(".key.dim")).to_have_text([loosely("Dev"), "Nobody"])


def test_the_save_button_says_what_must_be_in_the_kitty(phone, api):
    table = Table.open(phone, api.start(NAMES))
    table.fill(SLOWEST[6] | {"hearts": [3, 2, 2, 2, 1, 1], "jack_of_diamonds": None})
    table.says("Save with J♦ and 2 hearts in the kitty", ".save")


def test_a_dimmed_key_points_at_the_clash_and_a_miscount_is_saved_as_called(phone, api):
    game = api.start()
    table = Table.open(phone, game)
    table.keys(4, 6, 0, 3, 9, 5)
    table.says("That makes 14 tricks, not 13.", ".prompt")
    expect(phone.locator(".clash")).to_have_text(["9"])
    expect(table.cell("tricks", 1)).to_have_text("")
    table.keys(5)
    table.score(FIRST | {"tricks": [9, 5, 1, 1]})
    assert api.reload(game)["totals"] == [0] * 4
    table.confirm("Save as called")
    table.saved()
    [round] = api.reload(game)["rounds"]
    assert (round["tricks"], round["as_called"]) == ([9, 5, 1, 1], True)


def test_a_reload_keeps_what_was_half_entered_and_undo_walks_it_back(phone, api):
    game = api.start()
    table = Table.open(phone, game)
    table.keys(4, 6, 0, 3, 3, 5)
    phone.reload()
    expect(table.column("tricks")).to_have_text(["3", "5", "", ""])
    table.state_is("Bids saved")
    for _ in range(3):
        table.press("Undo")
    table.says("Ada bids", ".prompt")
    table.saved()
    assert api.reload(game)["rounds"][0]["bids"] == [None, 4, 6, 0]


def test_a_correction_shows_the_new_totals_and_winner_first(phone, api):
    game = api.start(rounds=[FIRST], planned_rounds=1)
    table = Table.open(phone, game)
    phone.locator("td .score").nth(1).click()
    table.says("Bid 4, took 5 +10 1 extra trick +1 Q♠ −13 4 hearts −4 This round −6", "#dialog")
    table.press("Fix round 1")
    for seat, tricks in ((2, 6), (1, 2)):
        table.cell("tricks", seat).click()
        table.keys(tricks)
    table.press("Save correction")
    table.says("Cleo −3 17", "#dialog")
    table.says("The winner changes from Dev to Cleo.", "#dialog")
    assert api.reload(game) == game
    table.confirm("Save correction")
    table.saved()
    table.says("1*", ".sheet")
    assert api.reload(game)["totals"] == [-4, -27, 17, 1]


def test_a_game_is_scored_by_keyboard_and_each_step_is_announced(site, new_phone, group, api):
    game = api.start(planned_rounds=2)
    laptop = new_phone(f"{site}/join/{group.score_key}", viewport={"width": 1280, "height": 720})
    table = Table.open(laptop, game)
    laptop.keyboard.type("4")
    table.says("Ben’s bid: 4. Cleo bids, 4 of 13 bid so far.", "#voice")
    laptop.keyboard.type("69")
    laptop.keyboard.press("Backspace")
    laptop.keyboard.type("03" + "353" + "543" + "213")
    table.says("Dev took 2? Dev has 1 heart? Save round?", "#voice")
    laptop.keyboard.press("Enter")
    table.says("Totals: Ada −4, Ben −6, Cleo −3, Dev 1.", "#voice")
    laptop.keyboard.type("4036" + "355" + "0+1" + "121\n")
    table.says("Dev wins.", "#voice")
    table.saved()
    assert [calls_of(round) for round in api.reload(game)["rounds"]] == [FIRST, SECOND]


def test_a_round_is_entered_with_javascript_off(site, new_phone, group, api):
    game = api.start()
    phone = new_phone(f"{site}/join/{group.score_key}", java_script_enabled=False)
    phone.get_by_role("link", name="Keep score").click()
    for field, noun in (("bids", "bid"), ("tricks", "tricks"), ("hearts", "hearts")):
        for name, count in zip(FOUR, FIRST[field], strict=True):
            phone.get_by_label(f"{name}’s {noun}").fill(str(count))
    for card in ("queen_of_spades", "ten_of_hearts", "jack_of_diamonds"):
        phone.locator(f"#{card}").select_option(label=FOUR[FIRST[card]])
    phone.get_by_role("button", name="Save round").click()
    expect(phone.get_by_role("heading", name="Round 2 of 4")).to_be_visible()
    assert calls_of(api.reload(game)["rounds"][0]) == FIRST


def test_the_last_round_shows_who_is_out_of_reach(phone, api):
    table = Table.open(phone, api.start(rounds=[SECOND] * 2, planned_rounds=3))
    gaps = ["6 behind", "80 behind, out of reach", "2 behind", "in the lead"]
    expect(table.page.locator(".gap")).to_have_text(gaps)


def test_known_players_are_tapped_in_and_the_night_is_the_phones(site, new_phone, group, api):
    api.start()
    phone = new_phone(f"{site}/join/{group.score_key}", timezone_id="Pacific/Auckland")
    phone.clock.set_fixed_time(datetime(2031, 3, 1, 4, 59, tzinfo=ZoneInfo("Pacific/Auckland")))
    phone.get_by_role("link", name="New game").click()
    for name in reversed(FOUR):
        phone.get_by_role("button", name=name).click()
    phone.get_by_label("Seat 3 deals first").check()
    phone.get_by_text("8 rounds").click()
    phone.get_by_role("button", name="Start the game").click()
    Table(phone).says("Round 1 of 8", "#top")
    game = api.reload(api.get("/api/games").json["games"][0])
    assert [player["name"] for player in game["players"]] == FOUR[::-1]
    assert (game["played_on"], game["dealer"]) == ("2031-02-28", 2)


def test_a_rematch_is_one_tap_but_not_the_second_half_of_a_double_tap_on_save(phone, api):
    table = Table.open(phone, api.start(planned_rounds=1))
    table.fill(FIRST)
    spot = phone.locator(".save").bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(spot["x"] + spot["width"] - 30, spot["y"] + 20)
        phone.wait_for_timeout(350)
    table.saved()
    table.says("Dev wins", ".winner")
    phone.wait_for_timeout(1500)
    table.press("Rematch")
    table.says("Round 1 of 1", "#top")
    table.says("Ben deals", "#top")
    assert len(api.get("/api/games").json["games"]) == 2
