"""The same people never get a second live game unasked, and a lost game is put back."""

from uuid import uuid4

import pytest

from ...entries import NIGHT, Sender, cells
from ...rounds import FIRST, FOUR, NAMES, SECOND
from .test_numbers import asked


def games(api):
    return [game["id"] for game in api.get("/api/games").json["games"]]


def test_a_new_game_and_a_rematch_of_the_same_people_are_one_game(api, table):
    ada, ben = table
    ben.start(FOUR[::-1], follows=str(uuid4()))
    ben.numbers(1, {"bids.0": 5})
    assert ben.send() == ["applied", "applied"]
    assert {outcome["game"] for outcome in ben.news["outcomes"].values()} == {ada.game}
    ben.numbers(1, {"bids.1": 2})
    ben.send()
    assert games(api) == [ada.game]
    assert ada.look()["rounds"][0]["cells"] == {"bids.3": 5, "bids.2": 2}


@pytest.mark.parametrize(("use", "length"), [(True, (120, -50)), (False, (4, None))])
def test_a_second_start_with_another_length_joins_at_once_and_asks_about_that(table, use, length):
    ada, ben = table
    ada.enter("end", counted=False)
    ada.start()
    ada.send()
    ben.start(plannedRounds=120, target=-50)
    ben.save(1, FIRST)
    assert ben.send() == ["disputed", "applied"]
    assert asked(ada) == [("length", {"rounds": 4, "target": None}, ada.author, True)]
    ada.settle(use=use)
    ben.save(2, SECOND)
    assert ben.send() == ["applied"]
    game = ada.look()
    assert (game["plannedRounds"], game["target"], len(game["rounds"])) == (*length, 2)


def test_a_late_start_does_not_question_a_length_that_was_changed_since(table):
    ada, ben = table
    ada.enter("length", rounds=8, target=None, saw={"rounds": 4, "target": None, "ended": None})
    ada.send()
    ben.start()
    assert (ben.send(), ada.look()["plannedRounds"]) == (["applied"], 8)


def test_a_start_from_a_copy_that_joins_another_brings_its_rounds(table):
    ada, ben = table
    ben.start(rounds=[{"cells": cells(FIRST), "sitters": [], "dealer": 0, "scored": True}])
    assert ben.send() == ["applied"]
    assert [round["cells"] for round in ada.look()["rounds"]] == [cells(FIRST)]


@pytest.mark.parametrize(("use", "count"), [(True, 2), (False, 1)])
def test_a_rematch_of_people_who_are_playing_elsewhere_is_asked_about(api, table, use, count):
    ada, ben = table
    ben.start(NAMES[2:], tableNumber=3)
    ben.save(1, FIRST)
    assert ben.send() == ["disputed", "waiting"]
    assert asked(ada)[0] == (
        "playing",
        {"game": ada.game, "names": FOUR, "same": False},
        None,
        True,
    )
    ada.enter("end", counted=False)
    ada.send()
    assert games(api) == [ada.game]
    ada.settle(use=use)
    ben.save(2, SECOND)
    assert ben.send() == ["applied" if use else "set_aside"]
    assert (len(games(api)), asked(ada)) == (count, [])


def test_leaving_out_a_second_game_of_the_same_people_joins_the_first(api, table):
    ada, ben = table
    ada.save(1, FIRST)
    ada.send()
    ben.start()
    ben.save(1, FIRST)
    ben.save(2, SECOND)
    assert ben.send() == ["disputed", "waiting", "waiting"]
    ada.settle(use=False)
    assert (games(api), len(ada.look()["rounds"]), asked(ada)) == ([ada.game], 2, [])


def test_whoever_was_asked_on_the_phone_is_not_asked_again(api, table):
    ada, ben = table
    ben.start(despite=[ada.game])
    assert ben.send() == ["applied"]
    assert len(games(api)) == 2


def test_a_game_that_was_played_out_offline_is_in_nobodys_way(api, table):
    _, ben = table
    ben.start(NAMES[2:], plannedRounds=1)
    ben.save(1, FIRST)
    assert ben.send() == ["applied", "applied"]


def test_a_start_can_make_its_rules_the_groups(api, new_table):
    new_table(rules={"made": 20}, rememberRules=True)
    assert api.get("/api/phone").json["group"]["rules"]["made"] == 20


def test_a_refused_start_adds_no_players(api):
    phone = Sender(api)
    phone.start(plannedRounds=0)
    assert phone.send() == ["disputed"]
    assert api.get("/api/phone").json["group"]["players"] == []


def copy_of(game):
    """The fields of a start that is made from a phone's copy."""
    names = ("playedOn", "startedAt", "plannedRounds", "rules", "dealer", "rounds", "adjustments")
    return {name: game[name] for name in names}


def test_a_start_from_a_copy_puts_back_a_lost_game_or_its_lost_rounds(api):
    phone = Sender(api)
    original = api.start(rounds=[FIRST, SECOND], played_on="2020-01-01")
    copy = copy_of(phone.look(original["id"])) | {"playedOn": NIGHT}
    for phone.game in (api.start(rounds=[FIRST], played_on="2020-01-02")["id"], str(uuid4())):
        phone.enter("start", **copy)
        assert phone.send() == ["applied"]
        assert api.reload({"id": phone.game})["totals"] == original["totals"]


def test_a_start_from_a_copy_does_not_bring_back_a_round_that_was_taken_back(api):
    phone, game = Sender(api), api.start(rounds=[FIRST, SECOND])
    phone.enter("start", **copy_of(phone.look(game["id"])))
    api.delete(f"/api/games/{game['id']}/rounds/2", json={"version": 1})
    assert phone.send() == ["applied"]
    assert [round["cells"] for round in phone.look()["rounds"]] == [cells(FIRST)]


def test_a_person_can_stop_the_wait_for_entries_that_are_lost_for_good(table):
    ada, _ = table
    ada.after = ["lost"]
    ada.save(1, FIRST)
    ada.save(2, SECOND, after=["lost too"])
    assert ada.send() == ["waiting", "waiting"]
    assert asked(ada)[0] == ("missing", None, None, True)
    ada.settle(use=True)
    assert (len(ada.look()["rounds"]), asked(ada)) == (2, [])
