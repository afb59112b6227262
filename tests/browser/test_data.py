import json
from datetime import date

import pytest
from playwright.sync_api import expect

from ..exchange.spreadsheets import BY_GAME, CLEAN


@pytest.mark.slow
def test_a_file_is_imported_and_backed_up(phone):
    page = phone.url + "data"
    phone.goto(page)
    file = {"name": "spring.csv", "mimeType": "text/csv", "buffer": CLEAN.encode()}
    phone.locator("#file").set_input_files(file)
    phone.get_by_role("button", name="Check the file").click()
    phone.get_by_role("button", name="Import 1 game").click()
    phone.get_by_role("link", name="See the nights").wait_for()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Imported")

    phone.goto(page)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download a backup").click()
    assert '"name":"Zoë"' in download.value.path().read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_column_is_left_out_in_the_preview_of_a_narrow_phone(phone, api):
    phone.set_viewport_size({"width": 320, "height": 560})
    phone.goto(phone.url + "data")
    file = {"name": "ours.csv", "mimeType": "text/csv", "buffer": BY_GAME.encode()}
    phone.locator("#file").set_input_files(file)
    phone.get_by_role("button", name="Check the file").click()
    expect(phone.get_by_role("button", name="Import 3 games")).to_be_in_viewport(timeout=20_000)
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    phone.get_by_label("Esme").select_option("skip")
    phone.get_by_role("button", name="Show the preview").click()
    phone.get_by_role("button", name="Import 3 games").click()
    phone.get_by_role("link", name="See the nights").wait_for()
    assert [len(game["players"]) for game in api.get("/api/games").json["games"]] == [3, 4, 4]


HOME_SCREEN = "navigator.standalone = true;"
# The first tap has lapsed by the time the file comes, as it does for a large group.
SHARE_SHEET = """let taps = 0, deliver;
window.shared = new Promise((resolve) => { deliver = resolve; });
navigator.share = async ({ files: [file] }) => {
  if (!taps++) throw new DOMException("", "NotAllowedError");
  deliver([file.name, await file.text()]);
};"""


def test_a_home_screen_app_hands_an_export_to_the_share_sheet(phone):
    page = phone.url + "data"
    phone.add_init_script(HOME_SCREEN + SHARE_SHEET)
    phone.goto(page)
    phone.get_by_role("link", name="Download a backup").click()
    phone.get_by_text("The file is ready.").wait_for()
    phone.get_by_role("link", name="Download a backup").click()
    name, text = phone.evaluate("shared")
    assert name == f"thursday-sparts-{date.today()}.json"
    assert (json.loads(text)["format"], phone.url) == ("sparts-scorekeeper", page)


def test_a_home_screen_app_with_no_share_sheet_stays_on_its_page(phone):
    phone.add_init_script(HOME_SCREEN)
    phone.goto(phone.url + "data")
    phone.get_by_role("link", name="CSV file").first.click()
    expect(phone.get_by_text("Open the group’s link in Safari")).to_be_visible()
