from threading import Event

import pytest
from playwright.sync_api import expect

from scorekeeper.exchange import background

from ..exchange.spreadsheets import CLEAN


@pytest.mark.slow
def test_an_import_shows_its_progress_then_its_result_and_can_be_backed_up(phone, monkeypatch):
    seen, import_file = Event(), background.import_file

    def waiting_to_be_seen(*arguments, progress, **options):
        def slowly(stage, done):
            progress(stage, done)
            if stage == "saving":
                seen.wait(30)

        return import_file(*arguments, progress=slowly, **options)

    monkeypatch.setattr(background, "import_file", waiting_to_be_seen)
    monkeypatch.setattr(background, "SECONDS_BETWEEN_NEWS", 0.2)
    monkeypatch.setattr(background, "SECONDS_TO_WAIT", 0)

    page = phone.url + "data"
    phone.goto(page)
    file = {"name": "spring.csv", "mimeType": "text/csv", "buffer": CLEAN.encode()}
    phone.get_by_label("A backup or a spreadsheet").set_input_files(file)
    phone.get_by_role("button", name="Check the file").click()
    phone.get_by_role("button", name="Import 1 game").click()
    phone.get_by_role("progressbar", name="Saving").wait_for()
    seen.set()
    phone.get_by_role("link", name="See the nights").wait_for()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Imported")

    phone.goto(page)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download a backup").click()
    assert '"name":"Zoë"' in download.value.path().read_text(encoding="utf-8")
