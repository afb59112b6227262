"""What a person is told and asked about a phone's entries. tests/js simulates the syncing."""

import json

import pytest
from playwright.sync_api import expect

from scorekeeper.play.groups import create_group, replace_link

from ..rounds import FIRST, FOUR, SECOND
from ..visitors import Script
from .lobby import home_of, press, says, start, wait_until_stored
from .table import Table
from .test_everyone import faults_of


def cut_off(page):
    page.context.route("**/api/**", lambda route: route.abort())


def reconnect(page):
    page.context.unroute("**/api/**")


@pytest.fixture
def away(phone):
    """A phone that has played a game of one round with no server."""
    wait_until_stored(phone, "group")
    cut_off(phone)
    start(phone, FOUR, rounds=1).score(FIRST)
    return phone


def totals_of(api):
    return [game["totals"] for game in api.get("/api/games").json["games"]]


def test_any_page_of_the_group_sends_what_the_phone_holds_and_says_so(away, api):
    away.goto(f"{home_of(away)}players")
    says(away, "1 game is not sent yet", "#unsent")
    reconnect(away)
    says(away, "This phone has sent 1 game.", "#unsent")
    assert totals_of(api) == [[-4, -6, -3, 1]]


def test_a_phone_that_is_locked_out_forgets_the_group_and_can_save_its_file(away, app, group):
    with app.app_context():
        replace_link(group, "score")
    reconnect(away)
    away.goto(home_of(away))
    says(away, "The link has been replaced")
    says(away, "Sending needs the group’s current score link", "#unsent")
    assert not [name for name in away.evaluate("Object.keys(localStorage)") if " group" in name]
    with away.expect_download() as download:
        press(away, "Save as a file")
    file = download.value.path().read_bytes()
    assert json.loads(file)["format"] == "sparts-entries"
    with app.app_context():
        elsewhere = Script(app, create_group("Elsewhere").score_key)
    assert elsewhere.post("/api/import", data=file).status_code == 200
    assert totals_of(elsewhere) == [[-4, -6, -3, 1]]


@pytest.mark.parametrize(
    ("answer", "totals"),
    [("Change the sheet", [-4, -6, -3, 1]), ("Keep the sheet", [7, -30, 9, 10])],
)
def test_a_dispute_says_who_said_what_and_any_scorer_settles_it(
    phone, site, new_phone, group, api, answer, totals
):
    game = api.start()
    phone.reload()
    press(phone, "Ada")
    table = Table.open(phone, game)
    cut_off(phone)
    table.score(FIRST)
    api.put_round(game, 1, SECOND)
    reconnect(phone)
    press(phone, "1 thing to settle")
    says(phone, "This phone said")

    other = new_phone(f"{site}/join/{group.score_key}")
    press(other, "1 thing to settle")
    says(other, "Round 1 has two versions")
    said, stands = other.locator(".side").all()
    expect(said).to_contain_text("Ada said")
    expect(said).to_contain_text("Ben’s bid: 4")
    expect(stands).to_contain_text(f"Ben’s bid: {SECOND['bids'][1]}")
    assert faults_of(other) == []
    press(other, answer)
    says(phone, "Nothing is left to settle.")
    assert totals_of(api) == [totals]


def test_entries_for_a_game_in_the_bin_wait_until_it_is_restored(phone, api):
    game = api.start()
    table = Table.open(phone, game)
    cut_off(phone)
    table.score(FIRST)
    api.delete(f"/api/games/{game['id']}")
    reconnect(phone)
    phone.goto(home_of(phone))
    press(phone, "Some entries are waiting")
    says(phone, "Their game is in the bin.")
    press(phone, "Restore the game")
    says(phone, "✓ Saved", "#top")
    says(phone, "Nothing is left to settle.")
    assert totals_of(api) == [[-4, -6, -3, 1]]
