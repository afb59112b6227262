"""The phones' three routes. tests/play/journal has what comes of each entry."""

from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ...entries import NIGHT, Sender, cells
from ...rounds import FIRST, FOUR, SECOND
from ...visitors import Script


@pytest.fixture
def phone(api):
    phone = Sender(api)
    phone.start()
    phone.save(1, FIRST)
    assert phone.send() == ["applied", "applied"]
    return phone


@pytest.mark.engines("sqlite", "postgresql")
def test_the_same_entries_again_change_nothing(api, phone):
    assert [outcome["fresh"] for outcome in phone.news["outcomes"].values()] == [True, True]
    before = api.get("/api/phone").json
    assert phone.send(phone.made * 2) == ["applied"] * 4
    assert [outcome["fresh"] for outcome in phone.news["outcomes"].values()] == [False, False]
    assert api.get("/api/phone").json == before
    assert before["games"][0]["heads"] == [phone.made[-1]["id"]]
    assert before["games"][0]["rounds"][0]["cells"] == cells(FIRST)


def test_a_batch_stores_nothing_if_the_server_has_lost_the_phones_last_entry(api, phone):
    phone.save(2, SECOND)
    assert phone.send(phone.outbox, last="gone") == [None]
    assert phone.news["lost"]
    assert phone.send(last=phone.made[0]["id"]) == ["applied"]
    assert not phone.news["lost"]
    for url in ("/api/phone", f"/api/phone/games/{phone.game}", f"/api/phone/games/{uuid4()}"):
        assert api.get(url, query_string={"last": "gone"}).json["lost"]


def test_a_poll_gets_only_what_is_new(api, phone):
    news = api.get("/api/phone").json
    since, game_since = {"since": news["revision"]}, {"since": news["revisions"][phone.game]}
    assert api.get("/api/phone", query_string=since).json == {"revision": news["revision"]}
    other = api.start(played_on=NIGHT)
    assert [g["id"] for g in api.get("/api/phone", query_string=since).json["games"]] == [
        other["id"]
    ]
    url = f"/api/phone/games/{phone.game}"
    assert list(api.get(url, query_string=game_since).json) == ["revision"]
    phone.save(3, SECOND)
    phone.send()
    assert len(api.get(url, query_string=game_since).json["questions"]) == 1


def test_a_phone_gets_the_night_the_games_in_play_the_latest_and_the_one_it_asks_for(api):
    def game(day, **fields):
        return api.start(played_on=day, **fields)["id"]

    done = {"final_totals": [1, 2, 3, 4]}
    game("2020-01-01", **done)
    wanted = [game("2020-01-02", **done), game("2020-01-03"), game(NIGHT, **done)]
    wanted.append(game("2026-04-01", **done))
    news = api.get(f"/api/phone?night={NIGHT}&game={wanted[0]}").json
    assert set(news["revisions"]) == {game["id"] for game in news["games"]} == set(wanted)
    assert [player["name"] for player in news["group"]["players"]] == FOUR


def test_a_watcher_gets_the_news_and_cannot_send(app, group):
    watcher = Script(app, group.watch_key)
    assert watcher.get("/api/phone").json["canScore"] is False
    assert watcher.post("/api/phone/entries", json={"entries": []}).status_code == 403


@pytest.mark.parametrize(
    "entries", [None, [1], [{"id": "a"}], [{"game": str(uuid4())}], [{}] * 301]
)
def test_a_batch_is_refused_only_if_an_entry_cannot_be_told_from_others(api, entries):
    assert api.post("/api/phone/entries", json={"entries": entries}).status_code == 422


@pytest.mark.engines("sqlite", "postgresql")
@pytest.mark.parametrize("odd", [float("nan"), "\x00", "\ud800"], ids=["NaN", "NUL", "surrogate"])
def test_an_entry_that_cannot_be_read_is_kept_for_a_person_and_the_rest_go_in(phone, odd):
    phone.enter("adjust", 2, seat=0, points=5, reason=odd, known=[])
    phone.save(2, SECOND)
    assert phone.send() == ["disputed", "applied"]
    assert [question["reason"] for question in phone.questions()] == ["refused"]


ODD = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.sampled_from(["", "Ada", "bids.0", 1.5]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["id", "name", "bids.0", "cells", "made"]), inner)
    ),
    max_leaves=6,
)
KINDS = {
    "start": {"rounds": [], "adjustments": [], "despite": [], "away": [], "follows": None},
    "round": {
        "deal": 0,
        "cells": cells(SECOND),
        "saw": {},
        "sitters": [],
        "sawSitters": [],
        "save": True,
    },
    "takeBack": {"deal": 0, "saw": {}},
    "arrive": {"player": {"id": None, "name": "Esme"}, "leftOf": 0},
    "away": {"seat": 0, "away": False},
    "unseat": {"seat": 0},
    "adjust": {"seat": 0, "points": 1, "reason": "Luck", "known": []},
    "end": {"counted": True},
    "length": {"rounds": 5, "target": None, "saw": {}},
    "rules": {"rules": {"made": 5}, "saw": {}},
    "dealer": {"seat": 0},
    "settle": {"entry": "a", "use": True},
}


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(kind=st.sampled_from(list(KINDS)), odd=ODD, data=st.data())
def test_any_value_in_any_field_gets_an_outcome(phone, kind, odd, data):
    entry = phone.made[0] | {"kind": kind, "number": 2, "id": str(uuid4())} | KINDS[kind]
    entry |= {"game": str(uuid4())} if kind == "start" else {}
    name = data.draw(st.sampled_from(sorted(entry.keys() - {"id", "game"})))
    assert all(phone.send([entry | {name: odd}]))
    while phone.news["questions"]:
        phone.settle(use=True)
        if phone.news["questions"]:
            phone.settle(use=False)
