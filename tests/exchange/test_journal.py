"""The journal through a backup, and a phone's file of entries."""

import json
from io import BytesIO
from pathlib import Path
from uuid import uuid4

import pytest

from scorekeeper.play.groups import create_group

from ..entries import Sender, cells
from ..rounds import FIRST, FOUR, SECOND
from ..visitors import Script, text_of

VERSION_3 = Path(__file__).parent / "version-3/backup.json"


def new_group(app):
    with app.app_context():
        return Script(app, create_group("Moved").score_key)


def imported(api, file):
    answer = api.post("/api/import", data=file if isinstance(file, bytes) else json.dumps(file))
    assert answer.status_code == 200, answer.text
    return answer.json


def as_phones_see_it(api):
    news = api.get("/api/phone").json
    return [game | {"revision": 0, "heads": []} for game in news["games"]], news["questions"]


def an_evening(api):
    """A joined start, a correction, a throw-in, a pile, a dispute, and an entry with no game."""
    ada, ben = Sender(api), Sender(api)
    ada.start()
    ada.send()
    ada.author, ben.author = (player["id"] for player in ada.look()["players"][:2])
    ben.start()
    ben.send()
    ada.save(1, FIRST)
    ada.correct(1, FIRST, bids_1=2)
    ada.enter("takeBack", 2, deal=0, saw={})
    ada.numbers(2, {"bids.0": 1, "tricks.0": 2, "queen_of_spades": 0}, deal=1)
    ada.send()
    ben.numbers(1, {"bids.0": 5})
    ben.numbers(1, {"bids.0": 5}, game=str(uuid4()))
    assert ben.send() == ["disputed", "waiting"]
    return ada, ben


@pytest.mark.engines("sqlite", "postgresql")
def test_a_backup_carries_piles_authors_and_disputes_and_knows_entries_that_come_again(app, api):
    ada, ben = an_evening(api)
    moved = new_group(app)
    imported(moved, api.get("/api/export.json").data)
    assert as_phones_see_it(moved) == as_phones_see_it(api)

    for phone in (ada, ben):
        phone.api = moved
        phone.send(phone.made)
        assert not any(outcome["fresh"] for outcome in phone.news["outcomes"].values())
    assert as_phones_see_it(moved) == as_phones_see_it(api)

    ben.numbers(2, {"bids.1": 4}, deal=1)
    assert ben.send() == ["applied"]
    ada.settle(use=True)
    rounds = ada.look()["rounds"]
    assert (rounds[0]["cells"]["bids.0"], rounds[1]["cells"]["bids.1"]) == (5, 4)


def test_entries_that_reached_a_new_server_before_its_backup_go_in_after_it(app, api):
    ada, _ = an_evening(api)
    backup, ada.api = api.get("/api/export.json").data, new_group(app)
    ada.numbers(2, {"bids.1": 4}, deal=1)
    assert set(ada.send(ada.made[1:])) == {"waiting"}
    imported(ada.api, backup)
    assert ada.look()["rounds"][1]["cells"]["bids.1"] == 4
    assert len(ada.questions()) == 2


def test_a_backup_of_version_3_still_opens(api):
    """Never write this file again: it stands for the ones that groups have kept."""
    assert imported(api, VERSION_3.read_bytes())["warnings"] == []
    assert api.get("/api/export.json").json == json.loads(VERSION_3.read_bytes())
    assert [question["reason"] for question in Sender(api).questions()] == ["numbers", "game"]


@pytest.mark.parametrize("ways", ["file file network", "network file", "half file network"])
def test_file_and_network_in_any_order_give_the_same_game(api, ways):
    phone = Sender(api)
    phone.start()
    phone.save(1, FIRST)
    phone.enter("adjust", 2, seat=1, points=-10, reason="Renege", known=[])
    phone.correct(1, FIRST, bids_1=2)
    phone.save(2, SECOND)
    for way in ways.split():
        if way == "file":
            imported(api, phone.file())
        else:
            phone.send(phone.made[: 2 if way == "half" else None])
    game = phone.look()
    assert [r["cells"] for r in game["rounds"]] == [cells(FIRST) | {"bids.1": 2}, cells(SECOND)]
    assert (len(game["adjustments"]), phone.questions()) == (1, [])
    assert [change["device"] for change in game["changes"]] == [phone.device] * 2


def test_a_correction_made_after_a_phones_file_came_in_stands_when_the_phone_returns(api):
    phone = Sender(api)
    phone.start()
    phone.save(1, FIRST)
    phone.correct(1, FIRST, bids_1=3)
    report = imported(api, phone.file())
    assert (report["games_added"], report["players_added"]) == (1, FOUR)
    game = api.reload({"id": phone.game})
    api.put_round(game, 1, FIRST, version=game["rounds"][0]["version"])
    assert phone.send() == ["applied"] * 3
    assert (phone.look()["rounds"][0]["cells"], phone.questions()) == (cells(FIRST), [])


def test_the_preview_of_a_phones_file_matches_names_and_its_import_can_be_undone(api, scorer):
    ben = api.start(["Ada", "Benedict", "Cleo", "Dev"], final_totals=[1, 2, 3, 4])["players"][1]
    phone = Sender(api)
    phone.start()
    phone.save(1, FIRST)

    def upload():
        file = BytesIO(json.dumps(phone.file()).encode()), "sparts-games.json"
        return scorer.submit("data", "uploads", file=file)

    preview = upload()
    assert "New to the group: Ben." in text_of(preview)
    preview = scorer.submit(preview, "confirm", **{"name-Ben": ben["id"]})
    assert "New to the group" not in text_of(preview)
    assert len(api.get("/api/games").json["games"]) == 1
    done = scorer.submit(preview, "confirm")
    assert phone.look()["players"][1]["id"] == ben["id"]
    assert "Nothing new in this file" in text_of(upload())

    scorer.submit(done, "undo")
    assert phone.look()["binned"]
    scorer.submit(upload(), "confirm")
    assert (phone.look()["binned"], len(phone.look()["rounds"])) == (False, 1)


def test_a_file_with_an_entry_that_has_no_id_is_refused_whole(api):
    phone = Sender(api)
    phone.start()
    del phone.save(1, FIRST)["id"]
    answer = api.post("/api/import", json=phone.file())
    assert answer.json["problems"][0]["message"].startswith("Entry 2: An entry’s id must be")
    assert api.get("/api/games").json["games"] == []


def upload_and_undo(scorer, file):
    preview = scorer.submit("data", "uploads", file=(BytesIO(file), "sparts.json"))
    scorer.submit(scorer.submit(preview, "confirm"), "undo")


def test_a_game_taken_out_of_the_bin_after_an_undo_is_not_imported_twice(api, scorer):
    phone = Sender(api)
    phone.start(plannedRounds=1)
    phone.save(1, FIRST)
    upload_and_undo(scorer, json.dumps(phone.file()).encode())
    scorer.submit("bin", "restore")
    assert imported(api, phone.file())["games_added"] == 0
    assert [game["id"] for game in api.get("/api/games").json["games"]] == [phone.game]


def test_a_backup_that_is_undone_and_imported_again_keeps_its_disputes(app, api, scorer):
    elsewhere = new_group(app)
    an_evening(elsewhere)
    backup = elsewhere.get("/api/export.json").data
    upload_and_undo(scorer, backup)
    imported(api, backup)
    assert sorted(question["reason"] for question in Sender(api).questions()) == ["game", "numbers"]


def test_a_phones_file_gives_a_group_house_rules_only_if_it_has_none(api):
    for sit_out in ("lowest", "average"):
        phone = Sender(api)
        phone.start(rules={"sit_out": sit_out}, rememberRules=True, plannedRounds=1)
        phone.save(1, FIRST)
        assert imported(api, phone.file())["games_added"] == 1
        assert api.get("/api/phone").json["group"]["rules"]["sit_out"] == "lowest"
