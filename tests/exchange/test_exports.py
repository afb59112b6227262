import csv
import io
import json
from datetime import date
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from werkzeug.http import parse_options_header

from scorekeeper.exchange import whole_group
from scorekeeper.exchange.exports import export_group
from scorekeeper.play.edits import Edit
from scorekeeper.play.groups import create_group
from scorekeeper.play.nights import describe_nights, edit_night

from ..rounds import FIRST, SECOND
from ..visitors import Script
from .histories import LATER, NIGHT, play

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


def test_a_download_is_named_after_its_group_in_any_alphabet(app):
    with app.app_context():
        api = Script(app, create_group('Четверг / "Ж"').score_key)
    api.start(rounds=[FIRST])
    answer = api.get("/api/export.json", headers={"Accept-Encoding": "gzip"})
    kind, options = parse_options_header(answer.headers["Content-Disposition"])
    assert (kind, options["filename"]) == ("attachment", f"четверг-ж-{date.today()}.json")
    assert (answer.cache_control.no_store, answer.content_encoding) == (True, "gzip")


def test_names_that_look_like_dates_or_numbers_stay_text_in_a_csv_file(api):
    api.start(["Jan 2", "1e5", "3 pm", "#N/A", "Jan", "Ben 2"])
    names = [row["player"] for row in csv_rows(api)]
    assert names == ["'Jan 2", "'1e5", "'3 pm", "'#N/A", "Jan", "Ben 2"]


def test_a_workbook_has_the_view_that_its_tab_refers_to(api):
    with ZipFile(io.BytesIO(api.get("/api/export.xlsx").data)) as parts:
        assert b'workbookViewId="0"' in parts.read("xl/worksheets/sheet1.xml")
        assert b"<workbookView " in parts.read("xl/workbook.xml")


def test_a_round_sat_out_has_no_bid_and_its_points_still_add_up(api):
    game = api.start(rounds=[FIRST], rules={"sit_out": "lowest"})
    api.post(f"/api/games/{game['id']}/players", json={"name": "Esme"})
    esme = csv_rows(api)[4]
    columns = ("player", "sat out", "bid", "tricks", "points", "total")
    assert [esme[column] for column in columns] == ["Esme", "x", "", "", "-6", "-6"]


@pytest.mark.parametrize("moves", [1, whole_group.TRIES_WITHOUT_THE_LOCK])
def test_a_backup_is_of_one_moment_even_if_a_night_keeps_moving(empty, monkeypatch, moves):
    play(empty)
    describe_nights(empty, {NIGHT: ("Pi day", "", "")})
    days, players_of = (
        [NIGHT, *(LATER.replace(day=n + 1) for n in range(moves))],
        whole_group.players_of,
    )

    def move_the_night_first(group):
        if len(days) > 1:
            edit_night(group, days.pop(0), Edit({"played_on": days[0]}))
        return players_of(group)

    monkeypatch.setattr(whole_group, "players_of", move_the_night_first)
    backup = json.loads(export_group(empty, "json"))
    assert backup["games"][0]["played_on"] == backup["nights"][0]["played_on"] == str(days[0])
    assert days == [LATER.replace(day=moves)]
