"""Importing on the web without JavaScript, and through the API."""

import io
from datetime import timedelta

import pytest

from scorekeeper.exchange import background
from scorekeeper.play.groups import create_group
from scorekeeper.play.importing import uploads

from ..databases import contents, execute
from ..visitors import Page, Visitor, text_of
from .spreadsheets import CLEAN, with_cell

EITHER = CLEAN.replace("2026-03-14", "03/04/2026")


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """However slow the machine, an answer waits for the work."""
    monkeypatch.setattr(background, "SECONDS_TO_WAIT", 60)


def upload(visitor, text):
    return visitor.submit("data", "/uploads", file=(io.BytesIO(text.encode()), "<spring>.csv"))


def dates(api):
    return [game["played_on"] for game in api.get("/api/games").json["games"]]


def test_an_import_is_previewed_first_and_a_double_tap_makes_one(app, api, scorer):
    api.start(["Ben", "Cleo", "Dev", "Esme"], played_on="2026-01-01")
    preview = upload(scorer, CLEAN)
    assert "<spring>.csv Games to add 1 Here already 0 New players 1 New: Zoë." in text_of(preview)
    assert "14 Mar 2026 2 rounds Zoë 3 Ben −36 Cleo 6 Dev 11" in text_of(preview)
    assert dates(api) == ["2026-01-01"]
    for _ in range(2):
        assert "Games added 1" in text_of(scorer.submit(preview, "/confirm"))
    assert dates(api) == ["2026-03-14", "2026-01-01"]
    assert contents(app)["upload_files"][1] == []
    assert "Nothing new in this file" in text_of(upload(scorer, CLEAN))


def test_a_process_with_another_disk_can_confirm_the_preview(new_app, app, group, scorer, tmp_path):
    url = app.config["SETTINGS"].database_url.render_as_string(hide_password=False)
    elsewhere = Visitor(new_app(tmp_path / "other", database_url=url), group.score_key)
    assert "Games added 1" in text_of(
        elsewhere.submit(upload(scorer, CLEAN).request.path, "/confirm")
    )


def test_the_page_asks_which_way_round_the_dates_are(api, scorer):
    question = upload(scorer, EITHER)
    assert "This could be 3 April 2026 or 4 March 2026." in text_of(question)
    scorer.submit(scorer.submit(question, "/check", dates="mdy"), "/confirm")
    assert dates(api) == ["2026-03-04"]


def test_a_file_with_problems_lists_them_and_cannot_be_confirmed(api, scorer):
    page = upload(scorer, with_cell(3, "bid", "<b>"))
    assert "Row 3, column E (bid): “<b>” is not a whole number." in text_of(page)
    token = Page(page.text).forms[0][1]
    assert scorer.client.post(f"{page.request.path}/confirm", data=token).status_code == 303
    assert "Nothing was imported" in text_of(scorer.get(page.request.path))
    assert dates(api) == []


def test_a_cancelled_or_replaced_upload_is_not_kept(app, scorer):
    first = upload(scorer, CLEAN)
    scorer.submit(upload(scorer, CLEAN), "/cancel")
    assert scorer.submit(first, "/confirm").status_code == 404
    assert contents(app)["upload_files"][1] == []


def test_work_that_stopped_with_its_process_can_be_tried_again(app, scorer, monkeypatch):
    path = upload(scorer, CLEAN).request.path
    execute(app, """UPDATE uploads SET state = 'importing', news = '{"stage": "Saving"}'""")
    assert "Saving" in text_of(scorer.get(path))
    monkeypatch.setattr(uploads, "SILENT_AT_MOST", timedelta(0))
    assert "This was interrupted" in text_of(scorer.get(path))
    assert "Ready to import" in text_of(scorer.submit(path, "/check"))


def test_an_upload_is_its_group_s_scorekeepers_alone(app, scorer, watcher):
    path = upload(scorer, CLEAN).request.path
    with app.app_context():
        rival = Visitor(app, create_group("Rivals").score_key)
    assert rival.get(path.replace(scorer.home, rival.home)).status_code == 404
    assert watcher.get(path).status_code == 403
    assert "Check the file" not in text_of(watcher.get("data"))


def test_the_form_without_a_file_asks_for_one(scorer):
    assert "Choose a file first." in text_of(scorer.submit("data", "/uploads"))


def test_the_api_imports_a_raw_body_larger_than_other_requests(api):
    padded = CLEAN + "\n" * 100_000
    form = "application/x-www-form-urlencoded"  # As curl --data-binary says it is.
    answers = [api.post("/api/import", data=padded, content_type=form).json for _ in range(2)]
    assert answers == [
        {"games_added": 1, "games_skipped": 0, "warnings": []},
        {"games_added": 0, "games_skipped": 1, "warnings": []},
    ]


def test_the_api_refuses_dates_that_could_be_either_until_told_which(api):
    answer = api.post("/api/import", data=EITHER)
    assert (answer.status_code, answer.json["problems"][0]["code"]) == (422, "ambiguous_dates")
    assert "?dates=dmy" in answer.json["problems"][0]["message"]
    assert api.post("/api/import?dates=ymd", data=EITHER).status_code == 422
    assert api.post("/api/import?dates=dmy", data=EITHER).status_code == 200
    assert dates(api) == ["2026-04-03"]


def test_the_api_tells_unreadable_from_invalid_and_too_large(api):
    bodies = [b"", b'{"format"', b"PK\x03\x04", b"{}", with_cell(2, "bid", "99"), b" " * 51 * 2**20]
    statuses = [api.post("/api/import", data=body).status_code for body in bodies]
    assert statuses == [400, 400, 400, 422, 422, 413]
