"""Changing a game from its menu, ending it, and passing its result on."""

import pytest
from playwright.sync_api import expect

from ..pdfs import Pdf
from ..rounds import FIRST, NAMES, SECOND, played_round
from .table import Table

NOTE_SHARES = """
navigator.canShare = () => true;
navigator.share = async ({text, files}) => {
  window.shared = text ?? [files[0].type, (await createImageBitmap(files[0])).width > 500];
};
"""


def cut_off(phone):
    phone.context.route("**/*", lambda route: route.abort())


def test_the_menu_changes_a_game_with_no_server(phone, api):
    game = api.start(rounds=[FIRST, SECOND])
    table = Table.open(phone, game)
    table.menu()
    cut_off(phone)
    table.press_labelled("Close")
    table.keys(1, 2, 3, 4, 5)
    table.menu("Put something right", "Misdeal", "Throw in round 3")
    table.says("Dev bids first", ".prompt")
    table.menu("Put something right", "Take back round 2", "Take back round 2")
    table.menu("Put something right", "Adjust points", "Dev")
    phone.get_by_label("Points").last.fill("five")
    phone.get_by_label("Reason").fill("Renege")
    table.press("Save the adjustment")
    table.says("The points must be a whole number from 1 to 999.", "#dialog")
    phone.get_by_label("Points").last.fill("5")
    table.press("Save the adjustment")
    table.keys(1)
    table.menu("This game", "End the game early", "Count it")
    table.says("Cleo wins by 1", ".podium")
    table.press("Play on")
    table.press("One more round")
    table.score(SECOND)
    table.press("Race chart and highlights")
    expect(phone.locator(".race")).to_be_in_viewport()
    table.press("Back to the result")
    table.press("Rematch")
    table.says("Only on this phone", "#top")
    table.menu("Phones and TV")
    expect(phone.get_by_role("button", name="Invite needs the server")).to_be_disabled()

    phone.context.unroute_all()
    table.saved()
    rematch, game = map(api.reload, api.get("/api/games").json["games"])
    assert (game["totals"], rematch["follows"]) == ([3, -36, 6, 6], game["id"])


def test_the_end_tells_how_it_was_won_and_how_the_night_stands(phone, api):
    for _ in range(5):
        api.start(rounds=[FIRST, FIRST], planned_rounds=2)
    phone.emulate_media(reduced_motion="reduce")
    game = api.start(rounds=[FIRST, SECOND], planned_rounds=2)
    table = Table.open(phone, game)
    recap = api.get(f"/api/games/{game['id']}/occasion").json
    assert recap["feats"]
    table.says(f"Dev wins {recap['how']} {' '.join(recap['feats'])}", ".podium")
    table.says("After 6 games, Dev leads the night with 360 league points.", ".night")
    assert phone.evaluate("document.getAnimations().length") == 0
    table.press("Race chart and highlights")
    phone.wait_for_url("**/review")


def test_playing_on_needs_more_rounds_and_the_rematch_does_not_inherit_them(phone, api):
    table = Table.open(phone, api.start(rounds=[FIRST], planned_rounds=1))
    table.press("Play on")
    phone.get_by_label("rounds in all").fill("1")
    table.press_labelled("Set the length")
    table.says("To play on, make it 2 or more.", "#dialog")
    table.press("One more round")
    table.score(SECOND)
    table.press("Rematch")
    table.says("Round 1 of 1", "#top")
    table.says("Cleo deals", "#top")


def test_a_double_tap_runs_neither_from_save_into_rematch_nor_on_from_there(phone, api):
    table = Table.open(phone, api.start(planned_rounds=1))
    table.fill(FIRST)
    spot = table.key("Save round").bounding_box()
    spot |= {"x": spot["x"] + spot["width"] - 60, "width": 60}
    table.touch(spot)
    table.later(1000)
    table.touch(spot)
    table.says("Dev wins", ".winner")
    table.later(1000)
    table.touch(spot)
    table.touch(spot)
    table.says("Cleo bids first", ".prompt")
    table.saved()
    assert len(api.get("/api/games").json["games"]) == 2


def test_starting_afresh_ends_the_game_and_offers_its_table(phone, api):
    game = api.start(NAMES[:5], [played_round(1, 5).to_dict()])
    table = Table.open(phone, game)
    table.steps_out("Ben")
    table.menu("This game", "Start afresh", "Do not count it", "Start")
    table.says("Round 1 of 4", "#top")
    table.saved()
    new, old = map(api.reload, api.get("/api/games").json["games"])
    assert (old["ended_early"], new["follows"]) == ("uncounted", game["id"])
    assert [player["name"] for player in new["players"]] == ["Ada", "Cleo", "Dev", "Esme"]


@pytest.mark.slow
def test_on_plain_http_the_picture_is_shown_and_the_text_is_copied(phone, group, api):
    game = api.start(rounds=[FIRST], planned_rounds=1, played_on="2026-03-14")
    table = Table.open(phone, game)
    table.press("Share")
    table.says("Press and hold the picture", ".share")
    assert phone.locator(".share img").evaluate("image => image.naturalWidth") > 500
    assert group.score_key not in phone.locator(".share").inner_html()
    table.press("Copy the text")
    phone.evaluate(
        "document.querySelector('.share div').append(document.createElement('textarea'))"
    )
    pasted = phone.locator(".share textarea").last
    pasted.press("Control+V")
    expect(pasted).to_have_value(
        "Thursday Sparts · Saturday, 14 March 2026 · 1 round\n"
        "Dev wins by 4.\n1. Dev: 1\n2. Cleo: −3\n3. Ada: −4\n4. Ben: −6"
    )


@pytest.mark.slow
def test_a_share_sheet_is_given_the_picture_or_the_text(phone, api):
    phone.add_init_script(NOTE_SHARES)
    table = Table.open(phone, api.start(rounds=[FIRST], planned_rounds=1))
    table.press("Share")
    table.press("Share the picture")
    expect(phone.locator(".share")).to_have_count(0)
    assert phone.evaluate("shared") == ["image/png", True]
    cut_off(phone)
    table.state_is("Offline")
    table.press("Share")
    table.press("Share the text")
    assert "Dev wins by 4" in phone.evaluate("shared")


def test_the_browser_prints_twelve_rounds_of_six_on_a_page_with_no_server(phone, api):
    rounds = [played_round(seed, 6).to_dict() for seed in range(12)]
    game = api.start(NAMES, rounds, planned_rounds=12)
    table = Table.open(phone, game)
    table.says("wins", ".winner")
    cut_off(phone)
    phone.emulate_media(color_scheme="dark")
    phone.evaluate("void (window.print = () => { window.printed = true; })")
    table.state_is("Offline")
    table.menu("Print")
    assert phone.evaluate("printed")
    pdf = Pdf(phone.pdf(format="Letter", margin=dict.fromkeys(("top", "bottom"), "12mm")))
    assert len(pdf.pages) == 1
    assert "Total " + " ".join(str(t).replace("-", "−") for t in game["totals"]) in pdf.text
    assert "Rematch" not in pdf.text
