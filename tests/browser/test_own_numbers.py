"""Players enter their own numbers, each on their own phone."""

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, FOUR, SECOND
from .table import CARDS, Table

pytestmark = pytest.mark.slow


@pytest.fixture
def sit_down(site, new_phone, group):
    def sit(game, name=None):
        table = Table.open(new_phone(f"{site}/join/{group.score_key}"), game)
        if name:
            table.menu("Phones and TV", "Just my numbers", name)
            table.page.locator("#own").wait_for()
        table.taps = 0
        return table

    return sit


def confirm_pile(table, seat, calls):
    table.says("Your tricks", ".prompt")
    cards = [face for card, face in CARDS.items() if calls[card] == seat]
    table.keys(calls["tricks"][seat], calls["hearts"][seat], *cards)
    table.save()


def test_four_phones_play_a_game_with_no_scorer_and_one_drops_out(sit_down, api):
    game = api.start(planned_rounds=2)
    phones = ada, ben, cleo, dev = [sit_down(game, name) for name in FOUR]
    ada.says("You pass to Ben", ".concern")
    ben.says("Your turn to bid", ".prompt")
    for seat, table in enumerate(phones):
        table.keys(FIRST["bids"][seat])
    for seat, table in enumerate(phones):
        confirm_pile(table, seat, FIRST)
    assert [table.taps for table in phones] == [5, 5, 5, 4]

    for table in phones:
        table.says("Round 2 of 2", "#top")
    dev.page.route("**/api/**", lambda route: route.abort())
    for seat, table in enumerate(phones):
        table.keys(SECOND["bids"][seat])
    for seat, table in enumerate(phones):
        table.press("Enter my pile")
        confirm_pile(table, seat, SECOND)
    cleo.says("Waiting for bids Dev", ".prompt")
    cleo.says("5 tricks, 11 hearts, 10♥", ".standings")
    dev.page.unroute_all()
    for table in phones:
        table.says("Dev wins", ".winner")
        table.saved()
        expect(table.page.locator(".strip")).to_have_count(0)
    assert api.reload(game)["totals"] == [3, -36, 6, 11]
    expect(cleo.page.locator(".standings .mine")).to_contain_text("Cleo (you)")


def test_a_scorer_enters_for_the_rest_and_anyone_mends_piles_that_do_not_add_up(sit_down, api):
    game = api.start()
    scorer, ada = sit_down(game), sit_down(game, "Ada")
    ada.keys(3)
    expect(scorer.cell("bids", 0)).to_have_text("3")
    scorer.fill_piles(FIRST | {"tricks": [3, 6, 3, 2]}, [1, 2, 3])
    scorer.press("Send these piles")
    confirm_pile(ada, 0, FIRST)
    for table in (scorer, ada):
        table.says("That makes 14 tricks, not 13.", ".alert")
    ada.press("Put it right")
    ada.press_labelled("Ben’s tricks")
    ada.keys(5)
    ada.save()
    ada.says("You pass to Cleo", ".concern")
    ada.saved()
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]


def test_a_change_from_another_phone_is_announced_and_can_be_reverted(sit_down, api):
    game = api.start(rounds=[FIRST, SECOND])
    scorer, ben = sit_down(game), sit_down(game, "Ben")
    ben.press("Scoresheet")
    ben.press("Fix round 1")
    ben.press_labelled("Dev’s bid")
    ben.keys(2)
    ben.save()
    ben.press("Save correction")
    ben.menu("Put something right", "Take back round 2", "Take back round 2")
    ben.menu("Put something right", "Adjust points", "Cleo", "Gains")
    ben.page.get_by_label("Points").last.fill("30")
    ben.page.get_by_label("Reason").fill("<b>Friendship")
    ben.press("Save the adjustment")
    ben.saved()
    expect(ben.page.locator(".announcement")).to_have_count(0)

    for news in ("Ben corrected round 1.", "Ben took back round 2."):
        scorer.says(news, ".announcement")
        scorer.press("OK")
    scorer.says("Ben gave Cleo +30: <b>Friendship", ".announcement")
    scorer.press("Revert")
    scorer.page.get_by_role("button", name="Revert").click()
    scorer.says("Reverted.")
    assert api.reload(game)["totals"] == [-4, -6, -3, 9]
