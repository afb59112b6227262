"""One phone keeps score."""

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, NAMES, SECOND
from .table import Table

# Everyone has tricks and hearts, and every card is claimed, so no pile can leave anything out.
FULL = {
    4: FIRST,
    5: FIRST | {"bids": [2] * 5, "tricks": [2] * 5, "hearts": [3, 3, 3, 2, 2]},
    6: FIRST | {"bids": [1] * 6, "tricks": [2, 2, 1, 1, 1, 1], "hearts": [3, 2, 2, 2, 2, 2]},
    # The last of seven deals, and sits out.
    7: FIRST
    | {"bids": [1] * 6 + [0], "tricks": [2, 2, 1, 1, 1, 1, 0], "hearts": [3, 2, 2, 2, 2, 2, 0]},
}


def calls_of(round):
    return {name: round[name] for name in FIRST}


@pytest.mark.parametrize(
    ("players", "in_turn", "by_piles"), [(4, 16, 20), (5, 19, 24), (6, 22, 28), (7, 22, 28)]
)
def test_a_round_takes_three_taps_a_player_and_four_more(phone, api, players, in_turn, by_piles):
    assert not phone.evaluate("isSecureContext")
    calls, backwards = FULL[players], range(min(players, 6))[::-1]
    for taps, fill in (
        (in_turn, Table.fill),
        (by_piles, lambda table, calls: table.fill_piles(calls, backwards)),
    ):
        game = api.start([*NAMES, "Gus"][:players], first_dealer=players - 1)
        table = Table.open(phone, game)
        assert not table.scrolls()
        fill(table, calls)
        assert not table.scrolls()
        table.tap(table.key("Save round"))
        table.saved()
        assert table.taps == taps
        assert calls_of(api.reload(game)["rounds"][0]) == calls


def test_a_double_tap_does_not_run_into_a_name_or_the_next_round(phone, api):
    table = Table.open(phone, api.start())
    table.keys(4, 6, 0, 3, 5, 3, 2, 3, 4, 3, 1)
    five = table.key(5).bounding_box()
    table.touch(five)
    table.touch(five)
    table.says("Who has the Q♠?", ".prompt")
    table.keys("Ben", "Ada", "Cleo")
    save = table.key("Save round").bounding_box()
    table.touch(save)
    table.touch(save)
    table.says("Cleo bids first", ".prompt")


def test_the_screen_says_who_deals_passes_and_bids(phone, api):
    table = Table.open(phone, api.start(NAMES[:5], [FULL[5]], first_dealer=3))
    table.says("Esme deals 10 each, 2 to the kitty", "#top")
    table.says("Ada passes to Cleo", ".row")
    table.says("Ada bids first", ".prompt")
    table.keys(3, 0)
    table.says("Cleo bids 3 of 10 bid so far", ".prompt")
    expect(table.column("bids")).to_have_text(["3", "0", "", "", ""])
    table.saved()
    assert phone.locator("input:visible, textarea:visible").count() == 0


def test_bids_and_totals_are_large_during_the_hand_and_totals_stay_in_view(phone, api):
    table = Table.open(phone, api.start(rounds=[FIRST]))
    table.keys(4, 0, 3, 6)
    assert table.totals() == [-4, -6, -3, 1]
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    assert table.cell("bids", 0).evaluate(size) >= 32
    assert phone.locator(".total").first.evaluate(size) >= 24
    table.keys(3)
    expect(phone.locator(".running")).to_have_text(["−4", "−6", "−3 → −13", "1"])
    table.fill(SECOND)
    table.menu()
    assert "kitty" not in phone.inner_text("body").lower()


def test_a_miscount_is_named_at_once_and_can_be_saved_as_called(phone, api):
    game = api.start()
    table = Table.open(phone, game)
    table.keys(4, 6, 0, 3, 5, 3, 2)
    expect(phone.locator(".key.expected")).to_have_text(["3"])
    table.keys(4)
    table.says("That makes 14 tricks, not 13.", ".alert")
    table.says("Ben’s hearts count the ten too", ".prompt")
    expect(phone.locator(".clash")).to_have_text(["4", "5", "3", "2"])
    table.score(FIRST)
    assert api.reload(game)["totals"] == [0] * 4
    table.press("Save as called")
    table.saved()
    [round] = api.reload(game)["rounds"]
    assert (round["tricks"], round["as_called"]) == ([4, 5, 3, 2], True)


def test_a_reload_keeps_what_was_half_entered_and_undo_walks_it_back(phone, api):
    game = api.start()
    table = Table.open(phone, game)
    table.keys(4, 6, 0, 3, 3, 5)
    phone.reload()
    expect(table.column("tricks")).to_have_text(["", "3", "5", ""])
    table.state_is("Bids saved")
    for _ in range(3):
        table.press("Undo")
    table.says("Ada bids", ".prompt")
    table.saved()
    assert api.reload(game)["rounds"][0]["bids"] == [None, 4, 6, 0]


def test_a_correction_shows_the_new_totals_and_winner_first(phone, api):
    game = api.start(rounds=[FIRST], planned_rounds=1)
    table = Table.open(phone, game)
    table.press("Scoresheet")
    table.press("−6")
    table.says("Bid 4, took 5 +10 1 extra trick +1 Q♠ −13 4 hearts −4 This round −6", "#dialog")
    table.press("Fix round 1")
    for seat, tricks in ((2, 6), (1, 2)):
        table.cell("tricks", seat).click()
        table.keys(tricks)
    table.press("Save correction")
    table.says("Cleo −3 17", "#dialog")
    table.says("The winner changes from Dev to Cleo.", "#dialog")
    assert api.reload(game) == game
    table.press("Save correction")
    table.saved()
    table.says("Corrected", ".sheet")
    assert api.reload(game)["totals"] == [-4, -27, 17, 1]


def test_back_leaves_a_correction_and_then_the_scoresheet(phone, api):
    table = Table.open(phone, api.start(rounds=[FIRST]))
    table.press("Scoresheet")
    table.press("Fix round 1")
    phone.go_back()
    table.says("Back to round 2")
    table.press("Fix round 1")
    table.press_labelled("Ada’s cards")
    table.press("J♦")
    phone.go_back()
    table.says("Your changes to round 1 are not saved.", "#dialog")
    table.press("Drop them")
    phone.wait_for_function("() => history.state.table.depth === 1")
    phone.go_back()
    table.says("Cleo bids first", ".prompt")
    table.saved()


def test_the_scoresheet_names_every_line_and_draws_only_cards_as_cards(phone, api):
    table = Table.open(phone, api.start(rounds=[FIRST | {"hearts": [10, 1, 1, 1]}]))
    table.press("Scoresheet")
    lines = [
        "Bid 3 4 6 0",
        "Took 3 5 3 2",
        "points +10 +11 −10 +2",
        "Hearts 10 1 1 1",
        "Cards 10♥ Q♠ J♦",
        "points −19 −14 +9 −1",
        "Total −9 −3 −1 1",
    ]
    table.says(" ".join(lines), ".sheet")
    expect(phone.locator(".sheet .mini-card")).to_have_count(3)


def test_a_game_is_scored_by_keyboard_and_each_step_is_announced(site, new_phone, group, api):
    game = api.start(planned_rounds=2)
    laptop = new_phone(f"{site}/join/{group.score_key}", viewport={"width": 1280, "height": 720})
    table = Table.open(laptop, game)
    table.says("Round 1. Ada deals 13 each. pass 1 to the left. Ben bids first", "#voice")
    laptop.keyboard.type("4")
    table.says("Ben’s bid: 4. Cleo bids, 4 of 13 bid so far.", "#voice")
    laptop.keyboard.type("69")
    laptop.keyboard.press("Backspace")
    laptop.keyboard.type("03" + "5323" + "4315" + "213")
    table.says("Ready to save.", "#voice")
    laptop.keyboard.press("Enter")
    table.says("Totals: Ada −4, Ben −6, Cleo −3, Dev 1.", "#voice")
    table.says("Total −4 −6 −3 1", ".sheet")
    laptop.keyboard.type("4036" + "p52" + "p0" + "p3qj" + "p5+1t\n")
    table.says("Dev wins.", "#voice")
    table.saved()
    assert [calls_of(round) for round in api.reload(game)["rounds"]] == [FIRST, SECOND]


def test_a_round_with_no_pass_says_so_while_the_rows_show_the_gaps(phone, api):
    table = Table.open(phone, api.start(rounds=[SECOND] * 3, planned_rounds=4))
    expect(phone.locator(".gap")).to_have_count(4)
    table.says("Ada bids first no pass", ".prompt")
    table.keys(3)
    table.says("Ben bids 3 of 13 bid so far", ".prompt")


def test_the_last_round_shows_who_is_out_of_reach(phone, api):
    table = Table.open(phone, api.start(rounds=[SECOND] * 2, planned_rounds=3))
    table.says("Ada passes to Dev", ".row")
    table.keys(3)
    expect(phone.locator(".gap")).to_have_text(
        ["6 behind", "out of reach", "2 behind", "in the lead"]
    )
