import csv
import io

from openpyxl import load_workbook

from ..rounds import FIRST, SECOND

AWKWARD = ["=1+1", "-5", "007", "<r>&</r>"]


def csv_rows(api):
    return list(csv.DictReader(io.StringIO(api.get("/api/export.csv").data.decode("utf-8-sig"))))


def test_a_spreadsheet_has_a_row_for_each_player_in_each_round_with_its_scores(api):
    api.start(rounds=[FIRST, SECOND], played_on="2026-03-14")
    rows = csv_rows(api)
    columns = ("round", "player", "bid points", "card points", "points", "total")
    assert len(rows) == 8
    assert [rows[1][column] for column in columns] == ["1", "Ben", "11", "-17", "-6", "-6"]
    assert [rows[5][column] for column in columns] == ["2", "Ben", "-10", "-20", "-30", "-36"]
    assert [row["queen of spades"] for row in rows[:4]] == ["", "x", "", ""]


def test_in_a_workbook_names_are_text_and_scores_and_dates_are_not(api):
    api.start(AWKWARD, rounds=[FIRST], played_on="2026-03-14")
    rows = list(load_workbook(io.BytesIO(api.get("/api/export.xlsx").data)).active)[1:]
    assert [(row[3].value, row[3].data_type) for row in rows] == [(n, "s") for n in AWKWARD]
    assert [row[13].value for row in rows] == [-4, -6, -3, 1]
    assert str(rows[0][0].value) == "2026-03-14 00:00:00"


def test_no_name_in_a_csv_file_can_run_as_a_formula(api):
    api.start(["=1+1", "@Ada", "007", "Dev"], rounds=[FIRST])
    assert [row["player"] for row in csv_rows(api)] == ["'=1+1", "'@Ada", "'007", "Dev"]


def test_the_bin_is_in_the_backup_but_not_in_a_spreadsheet(api):
    api.delete(f"/api/games/{api.start(rounds=[FIRST])['id']}")
    assert csv_rows(api) == []
    assert api.get("/api/export.json").json["games"][0]["binned_at"]


def test_a_watcher_can_take_a_backup_since_it_holds_no_key(api, watcher, group):
    api.start(rounds=[FIRST])
    backup = watcher.get("data/export.json")
    assert backup.headers["Content-Disposition"].startswith("attachment; filename=thursday-sparts-")
    assert backup.json["games"][0]["rounds"][0]["bids"] == FIRST["bids"]
    assert group.score_key not in backup.text
    assert group.watch_key not in backup.text
