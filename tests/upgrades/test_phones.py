"""What the phones of earlier releases hold when the server is upgraded.

Those releases wrote the fixtures, in a browser with its server stopped. Never write them again.
database-2.sql, storage-2.json and file-2.json are from one evening, in which the phone queued every
kind of entry, and then saved its file.
"""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.web.core.access import GROUP_HEADER

from ..entries import Sender
from ..rounds import FIRST
from ..visitors import Script

HERE = Path(__file__).parent
STORAGE_1 = json.loads((HERE.parent / "browser/released-storage.json").read_bytes())
STORAGE_2 = json.loads((HERE / "storage-2.json").read_bytes())
GROUP_1, GAME_1 = "02d701d5-1170-40e5-91c0-cf8cd2d73ec0", "4ed3b11f-be92-4a90-ab5d-76e22840f0b7"
GROUP_2, KEY_2 = "45f074c5-6872-444b-9cd1-4a036528299d", "1d26ea2ee59a75a0b93d184845641986"

# As the old page showed them, oldest first.
SHOWN_2 = [
    "Ada 11, Ben -66, Cleo 14, Dev 16",  # A correction, an adjustment and a take-back.
    "Esme -1, Finn -27, Quin -12, Gus -14, Hana 0",  # People came and went.
    "Ivo -1, Jo -42, Kit 3, Lou 12",  # A misdeal, an early end, and one more round.
    "Max -4, Nia -6, Oli -3, Pia 1",  # The server has another bid for Nia.
    "Tia 0, Uma 0, Vic 0, Wes 0",  # A half-entered round was thrown in from another phone.
    "Ivo -4, Jo -6, Kit -3, Lou 1",  # A rematch.
    "Ada 7, Ben -30, Rae 9, Sol 10",  # Started while Ada and Ben were in the first game.
    "Ada 0, Ben 0, Rae 0, Sol 0",  # Its rematch, with one bid.
]


def reopened(group, stored, **options):
    given = json.dumps({"group": group, "stored": stored, **options})
    output = subprocess.check_output(["node", HERE / "reopen.js"], input=given.encode())
    return json.loads(output)


def totals_in(api):
    return [
        ", ".join(f"{p['name']} {n}" for p, n in zip(game["players"], game["totals"], strict=True))
        for game in reversed(api.get("/api/games").json["games"])
    ]


@pytest.fixture(scope="module")
def phone_2():
    return reopened(GROUP_2, STORAGE_2)


@pytest.fixture
def upgraded(new_app, tmp_path, no_import_worker):
    with closing(sqlite3.connect(tmp_path / "scorekeeper.sqlite3")) as database:
        database.executescript((HERE / "database-2.sql").read_text("utf-8"))
    return Script(new_app(tmp_path), KEY_2)


def test_version_1_shows_and_sends_its_rounds_and_keeps_its_draft(api):
    game = api.start(rounds=[FIRST], id=GAME_1)
    phone = reopened(GROUP_1, STORAGE_1)
    [shown] = phone["games"]
    assert set(Sender(api).send(phone["unsent"])) == {"applied"}
    assert [shown["totals"]] == totals_in(api) == ["Ada 3, Ben -36, Cleo 6, Dev 11"]
    assert api.reload(game)["rounds"][2]["bids"] == [3, 3, 3, 3]
    assert shown["drafts"]["3"]["typed"] == {"tricks.0": 4, "tricks.1": 5}
    assert not phone["stored"].keys() & STORAGE_1.keys()


def test_version_2_shows_what_the_old_page_did(phone_2):
    assert [game["totals"] for game in phone_2["games"]] == SHOWN_2
    assert not phone_2["stored"].keys() & STORAGE_2.keys()
    in_play, thrown_in = phone_2["games"][0]["drafts"]["4"], phone_2["games"][4]["drafts"]["1"]
    assert in_play["typed"] == {"tricks.0": 4, "tricks.1": 5}
    assert thrown_in["deal"] == 0
    assert list(thrown_in["typed"].values()) == [1, 2, 3, 4, 5, 6]


def test_a_correction_that_was_begun_is_kept_even_without_a_copy_of_its_game():
    drafts = {name: text for name, text in STORAGE_2.items() if '"fix"' in text}
    [migrated] = reopened(GROUP_2, drafts)["stored"].values()
    fix = json.loads(migrated)["fix"]
    assert (fix["people"][4]["name"], fix["base"]["bids.4"], fix["typed"]["bids.4"]) == (
        "Quin",
        5,
        7,
    )


def test_old_values_stay_while_the_new_ones_do_not_fit():
    room = sum(len(name + text) for name, text in STORAGE_2.items()) + 5000
    phone = reopened(GROUP_2, STORAGE_2, room=room)
    assert [game["totals"] for game in phone["games"]] == SHOWN_2
    assert STORAGE_2.items() <= phone["stored"].items()


@pytest.mark.parametrize(
    ("ways", "asked"), [("network network", 1), ("network file", 1), ("file network", 2)]
)
def test_version_2_arrives_once_and_its_conflict_is_still_asked(upgraded, phone_2, ways, asked):
    """That file holds sheets, which never change a stored round. So if it comes first, a round that
    was taken back and entered again is asked about too."""
    phone = Sender(upgraded)
    for way in ways.split():
        if way == "file":
            answer = upgraded.post("/api/import", data=(HERE / "file-2.json").read_bytes())
            assert answer.status_code == 200, answer.json
        else:
            phone.send(phone_2["unsent"])
    questions = phone.questions()
    assert (len(questions), questions[0]["theirs"]) == (asked, {"bids.1": 5})
    for _ in questions:
        phone.settle(use=True)
    assert totals_in(upgraded) == SHOWN_2

    for shown in phone_2["games"]:
        game = phone.look(shown["id"])
        assert {name: game[name] for name in shown["play"]} == shown["play"]
        assert [round["cells"] for round in game["rounds"]] == shown["cells"]


def test_an_old_page_that_is_still_open_is_told_to_keep_its_entries(scorer, group, api):
    game = api.start()
    first, second = f"/api/games/{game['id']}", f"/api/table/games/{game['id']}"
    named = {GROUP_HEADER: group.id}
    for poll in (f"{first}?since=1", second, "/api/table"):
        assert scorer.client.get(poll, headers=named).json == {"revision": 0}
    round = FIRST | {"version": 0, "setup_version": game["setup_version"]}
    for method, path in (("PUT", f"{first}/rounds/1"), ("POST", f"{second}/entries")):
        answer = scorer.client.open(path, method=method, json=round, headers=named)
        assert answer.status_code == 503
        assert "Reload" in answer.json["problems"][0]["message"]
    assert api.put(f"{first}/rounds/1", json=round).status_code == 200
