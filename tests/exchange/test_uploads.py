"""Importing on the web without JavaScript, and through the API."""

import io
import json
import re

import pytest

from scorekeeper.exchange.spreadsheets.columns import TEMPLATE, columns_named
from scorekeeper.locale.catalogues import LANGUAGES
from scorekeeper.locale.pseudo import PSEUDO
from scorekeeper.play.groups import create_group

from ..databases import contents
from ..rounds import FIRST, FOUR, SECOND
from ..visitors import Page, Visitor, text_of
from .spreadsheets import BY_GAME, BY_ROUND, CLEAN, spreadsheet_of, with_cell
from .test_completing import on_a_phone, phone_s_file

pytestmark = pytest.mark.slow

EITHER = CLEAN.replace("2026-03-14", "03/04/2026")


def upload(visitor, text):
    return visitor.submit("data", "/uploads", file=(io.BytesIO(text.encode()), "<spring>.csv"))


def dates(api):
    return [game["played_on"] for game in api.get("/api/games").json["games"]]


def test_an_import_is_previewed_first_and_a_double_tap_makes_one(app, api, scorer):
    api.start(["Ben", "Cleo", "Dev", "Esme"], played_on="2026-01-01")
    preview = upload(scorer, CLEAN)
    assert (
        "<spring>.csv Games to add 1 Here already 0 New players 1 New to the group: Zoë."
        in text_of(preview)
    )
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
    assert "This could be 3 Apr 2026 or 4 Mar 2026." in text_of(question)
    scorer.submit(scorer.submit(question, "/check", dates="mdy"), "/confirm")
    assert dates(api) == ["2026-03-04"]


def test_a_file_with_problems_lists_them_and_cannot_be_confirmed(api, scorer):
    page = upload(scorer, with_cell(3, "bid", "<b>"))
    assert "Row 3, column E (bid): “<b>” is not a whole number." in text_of(page)
    token = Page(page.text).forms[0][1]
    assert scorer.client.post(f"{page.request.path}/confirm", data=token).status_code == 422
    assert "Nothing was imported" in text_of(scorer.get(page.request.path))
    assert dates(api) == []


def test_a_cancelled_or_replaced_upload_is_not_kept(app, scorer):
    first = upload(scorer, CLEAN)
    scorer.submit(upload(scorer, CLEAN), "/cancel")
    assert scorer.submit(first, "/confirm").status_code == 404
    assert contents(app)["upload_files"][1] == []


@pytest.mark.parametrize("file", [with_cell(3, "bid", "x"), EITHER, BY_GAME, CLEAN + "Ours"])
def test_each_reader_gets_the_preview_in_their_own_language(app, scorer, file):
    path = upload(scorer, file).request.path
    english, other = (scorer.get(f"{path}?language={tag}").text for tag in ("en", PSEUDO))
    main = " ".join(Page(re.search("(?s)<main.*</main>", other)[0]).words)
    theirs = {*re.findall("[A-Za-z]{4,}", file), "spring"}
    assert set(re.findall(r"\b[A-Za-z]{4,}\b", main)) <= theirs
    assert "Show the preview" in english or "Ready to import" in english
    assert "left out" not in str(contents(app)["uploads"])


@pytest.mark.parametrize("tag", LANGUAGES)
def test_the_headings_that_the_page_suggests_are_understood(scorer, tag):
    page = scorer.get(f"data?language={tag}").text
    headings = re.findall("<li>(.*?)</li>", re.search('<ul class="headings">.*', page)[0])
    assert columns_named(headings) == list(TEMPLATE)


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
        {"games_added": 1, "games_skipped": 0, "players_added": ["Zoë", *FOUR[1:]], "warnings": []},
        {"games_added": 0, "games_skipped": 1, "players_added": [], "warnings": []},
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


def totals(api):
    return [game["totals"] for game in api.get("/api/games").json["games"]]


def test_the_page_and_the_api_ask_what_a_round_s_figures_are(api, scorer):
    (problem,) = api.post("/api/import", data=BY_ROUND).json["problems"]
    assert problem["code"] == "ambiguous_rows"
    assert problem["message"].endswith("Say which with ?rows=points or ?rows=running.")
    question = upload(scorer, BY_ROUND.replace("2019-04-04", "3/4/2019"))
    assert "What does each round’s row hold?" in text_of(question)
    preview = scorer.submit(question, "/check", dates="mdy", rows="points")
    assert "4 Mar 2019 totals only Ada 18 Ben −2 Cleo −19 Dev −12" in text_of(preview)
    scorer.submit(preview, "/confirm")
    assert totals(api) == [[18, -2, -19, -12]]
    again = api.post("/api/import?rows=points", data=BY_ROUND.replace("04-04", "03-04"))
    assert (again.json["games_added"], again.json["games_skipped"]) == (0, 1)


def test_the_page_asks_about_a_lookalike_and_the_api_skips_it_unless_told(api, scorer):
    api.start(rounds=[FIRST, SECOND], planned_rounds=2, played_on="2026-03-14")
    question = upload(scorer, CLEAN)
    assert "Are these games here already?" in text_of(question)
    assert "In the file 14 Mar 2026 2 rounds Zoë 3" in text_of(question)
    assert "Nothing new in this file" in text_of(scorer.submit(question, "/confirm"))
    assert "is here already." in api.post("/api/import", data=CLEAN).json["warnings"][0]
    assert len(dates(api)) == 1
    again = scorer.submit(upload(scorer, CLEAN), "/confirm", **{"lookalike-0": "add"})
    assert "Games added 1" in text_of(scorer.submit(again, "/confirm"))
    moved = CLEAN.replace("03-14", "03-15")
    assert api.post("/api/import?lookalikes=add", data=moved).json["games_added"] == 1


def test_lookalikes_beyond_the_first_ten_are_answered_together(api, scorer):
    def nights(year):
        days = (f"{year}-01-{day:02}" for day in range(1, 14))
        return "".join(spreadsheet_of([FIRST, SECOND], day=day) for day in days)

    api.post("/api/import", data=nights(2024))
    question = upload(scorer, nights(2025))
    assert "The file has 3 more games like these" in text_of(question)
    answered = scorer.submit(question, "/confirm", lookalikes="add", **{"lookalike-4": "add"})
    assert "Games added 4 Here already 9" in text_of(scorer.submit(answered, "/confirm"))


def test_the_preview_says_which_rules_it_scored_with_and_lets_them_be_chosen(api, scorer):
    preview = upload(scorer, CLEAN)
    assert "scored with: As published." in text_of(preview)
    preview = scorer.submit(f"{preview.request.path}/rules", jack_of_diamonds="0")
    assert "As published" not in text_of(preview)
    scorer.submit(preview, "/confirm")
    assert totals(api) == [[-7, -36, -4, 11]]
    assert api.start()["rules"]["jack_of_diamonds"] == 10


@pytest.mark.parametrize("binned", [True, False])
def test_a_backup_s_name_and_rules_are_offered(api, scorer, binned):
    trial = api.start()
    if binned:
        api.delete(f"/api/games/{trial['id']}")
    about = {"name": "Old Boys", "rules": {"made": 20}}
    backup = json.dumps({"format": "sparts-scorekeeper", "version": 2, "group": about, "games": []})
    preview = upload(scorer, backup)
    assert "The group’s name Old Boys" in text_of(preview)
    ticked = Page(preview.text).forms[0][1]
    assert ticked["take_name"] == ticked["take_rules"] == ("add" if binned else "skip")
    if not binned:
        assert (
            "keeps its own house rules" in api.post("/api/import", data=backup).json["warnings"][0]
        )
    preview = scorer.submit(preview, "/confirm", take_name="skip", take_rules="add")
    scorer.submit(preview, "/confirm")
    group = api.get("/api/export.json").json["group"]
    assert (group["name"], group["rules"]["made"]) == ("Thursday Sparts", 20)


def test_a_name_in_the_last_release_s_phone_file_is_matched_to_a_player(api, scorer):
    ben = api.start(["Ada", "Benedict", "Cleo", "Dev"], played_on="2026-01-01")["players"][1]
    file = phone_s_file(on_a_phone([FIRST, SECOND]))
    matched = scorer.submit(upload(scorer, file), "/confirm", **{"name-Ben": ben["id"]})
    done = scorer.submit(matched, "/confirm")
    assert "Games added 1 Here already 0 New players 0" in text_of(done)
    assert "Nothing new in this file" in text_of(upload(scorer, file))


def test_an_import_by_any_way_in_is_undone_in_one_step(app, api, scorer):
    api.start(played_on="2026-01-01")
    imported = scorer.submit(upload(scorer, CLEAN), "/confirm")
    api.post("/api/import?rows=points", data=BY_ROUND)
    assert "1 game went into the bin." in text_of(scorer.submit(imported, "/undo"))
    assert dates(api) == ["2026-01-01", "2019-04-04"]
    page = scorer.get("data")
    assert "<spring>.csv" not in text_of(page)
    assert "API 1 game" in text_of(page)
    scorer.submit(re.search(r'href="([^"]*/uploads/[^"]*)"', page.text)[1], "/undo")
    assert dates(api) == ["2026-01-01"]
