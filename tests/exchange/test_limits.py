"""No file can take the server's memory, and no group's files can keep another group's waiting."""

import io
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from threading import Event

import pytest
from xlsxwriter import Workbook

from scorekeeper.exchange import imports, worker
from scorekeeper.exchange.choices import Choices
from scorekeeper.exchange.limits import UNLIMITED, UPLOADS
from scorekeeper.exchange.reading import read_file
from scorekeeper.exchange.turns import PLACES_A_GROUP
from scorekeeper.play.groups import create_group

from ..visitors import Script
from .spreadsheets import BY_GAME, CLEAN, as_workbook, problems_in, rezipped, table

pytestmark = [pytest.mark.engines("sqlite"), pytest.mark.slow]
LAST_ROW = '<row r="1048576"><c r="J1048576"><v>1</v></c></row>'


def with_rows(xml, **tabs):
    book = as_workbook(**tabs or {"Games": table()})
    return rezipped(book, lambda _, part: part.replace("</sheetData>", f"{xml}</sheetData>"))


def formatted_rows():
    return with_rows("".join(f'<row r="{n}" s="0" customFormat="1"/>' for n in range(10, 1048577)))


def very_wide_row():
    return with_rows(f'<row r="10">{"<c/>" * 2_000_000}</row>')


def very_long_text():
    """One shared string of 5 MB, in 500 cells."""
    file = io.BytesIO()
    with Workbook(file) as book:
        book.add_worksheet().write_row(0, 0, ["long"] * 500)
    return rezipped(file.getvalue(), lambda _, xml: xml.replace(">long<", f">{'a' * 5_000_000}<"))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on memory.")
@pytest.mark.parametrize(
    ("build", "status"), [(formatted_rows, 200), (very_wide_row, 200), (very_long_text, 413)]
)
def test_a_workbook_that_unpacks_hugely_costs_the_server_little(api, real_worker, build, status):
    file = build()
    tracemalloc.start()
    try:
        answer = api.post("/api/import", data=file)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (answer.status_code, peak < 30_000_000) == (status, True)
    assert "600 MB of memory" in answer.text or answer.json["games_added"] == 1


def test_a_file_that_takes_too_long_is_refused(api, real_worker, monkeypatch):
    monkeypatch.setattr(worker, "SECONDS", 0.001)
    answer = api.post("/api/import", data=CLEAN)
    assert (answer.status_code, "0.001 seconds" in answer.text) == (413, True)


def test_a_worker_s_problems_reach_the_caller(api, real_worker):
    (problem,) = api.post("/api/import", data=CLEAN.replace("Ben,4", "Ben,?")).json["problems"]
    assert problem["message"] == "Row 3, column E (bid): “?” is not a whole number."


def test_tabs_that_reach_the_last_row_use_up_the_cells():
    book = with_rows(LAST_ROW, **{f"Tab {n}": [] for n in range(60)})
    assert problems_in(book)[0].startswith("An upload can have 50,000,000 cells")


@pytest.mark.parametrize(
    ("file", "limit"),
    [
        (BY_GAME.encode(), "games"),
        (BY_GAME.encode(), "rows"),
        (as_workbook(Games=table()), "cells"),
        (b'{"format": "sparts-scorekeeper", "version": 2, "games": [], "nights": []}', "brackets"),
    ],
    ids=range(4),
)
def test_what_is_too_much_for_an_upload_is_left_to_the_command(file, limit):
    (problem,) = read_file(file, Choices(), UPLOADS | {limit: 2}).problems
    assert "scorekeeper import" in problem.message
    assert read_file(file, Choices(), UNLIMITED).archive


def test_one_group_s_slow_files_keep_no_other_group_waiting(app, group, api, monkeypatch):
    release, arrived, worker_for = Event(), SimpleQueue(), imports.worker_for

    def slow_if_clean(data, *options):
        if data == CLEAN.encode():
            assert release.wait(60)
        return read_file(data, *options)

    def noting_the_arrival(group_id):
        arrived.put(group_id)
        return worker_for(group_id)

    def send():
        return Script(app, group.score_key).post("/api/import", data=CLEAN).json["games_added"]

    monkeypatch.setattr(imports, "read_in_worker", slow_if_clean)
    monkeypatch.setattr(imports, "worker_for", noting_the_arrival)
    with app.app_context():
        rivals = Script(app, create_group("Rivals").score_key)
    with ThreadPoolExecutor(PLACES_A_GROUP) as pool:
        try:
            slow = [pool.submit(send) for _ in range(PLACES_A_GROUP)]
            assert [arrived.get(timeout=60) for _ in slow] == [group.id] * len(slow)
            assert api.post("/api/import", data=CLEAN).status_code == 429
            assert api.get("/api/export.csv").status_code == 429
            assert rivals.post("/api/import", data=BY_GAME).json["games_added"] == 3
        finally:
            release.set()
        assert sum(sent.result() for sent in slow) == 1
