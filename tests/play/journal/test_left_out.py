"""Whatever a person leaves out is one line in the group's changes, and can be put back."""

from ...rounds import FIRST, NAMES, SECOND
from ...visitors import text_of
from ...web.group.test_changes import listed, revert_latest
from .test_numbers import OTHER_BID, asked

LEFT_OUT = "A phone’s entries left out"


def test_a_dispute_that_was_settled_against_an_entry_is_asked_again(table, scorer):
    ada, ben = table
    ada.save(1, FIRST)
    ada.send()
    ben.save(1, OTHER_BID)
    assert ben.send() == ["disputed"]
    questions = ada.questions()
    ada.settle(use=False)
    revision = ada.look()["revision"]

    revert_latest(scorer)
    assert ada.questions() == questions
    assert ada.look()["revision"] > revision, "Or the phones at the table would not hear of it."
    ada.settle(use=True)
    assert ada.look()["rounds"][0]["cells"]["bids.2"] == OTHER_BID["bids"][2]


def test_a_whole_game_comes_back_with_the_entries_that_came_after_it_was_left_out(table, scorer):
    ada, ben = table
    ben.start(NAMES[2:])
    ben.save(1, FIRST)
    assert ben.send() == ["disputed", "waiting"]
    ada.settle(use=False)
    ben.save(2, SECOND)
    assert ben.send() == ["set_aside"]
    assert listed(scorer).count(LEFT_OUT) == 1
    assert NAMES[-1] in text_of(scorer.get("changes"))

    revert_latest(scorer)
    assert ben.send(ben.made) == ["disputed", "waiting", "waiting"]
    ada.settle(use=True)
    assert [round["scored"] for round in ben.look()["rounds"]] == [True, True]


def test_the_rounds_after_one_that_was_left_out_come_back_with_it(table, scorer):
    ada, ben = table
    ada.enter("end", counted=False)
    ada.send()
    ben.save(1, FIRST)
    ben.save(2, SECOND)
    assert ben.send() == ["disputed", "waiting"]
    ada.settle(use=False)
    assert asked(ada) == []
    revert_latest(scorer)
    ada.settle(use=True)
    assert ben.send(ben.made) == ["applied", "applied"]


def test_one_tap_is_one_line_with_the_name_of_whoever_tapped(table, scorer):
    ada, ben = table
    ben.after = ["lost"]
    ben.numbers(1, {"bids.0": 3})
    ben.save(1, FIRST)
    assert ben.send() == ["waiting", "waiting"]
    questions = ada.questions()
    for entry in ben.made:
        ada.enter("settle", entry=entry["id"], use=False)
    ada.send()
    assert ben.send(ben.made) == ["set_aside", "set_aside"]
    assert (asked(ada), listed(scorer).count(LEFT_OUT)) == ([], 1)
    line = scorer.get("changes").text.split(LEFT_OUT)[1]
    assert "Ada" in line.split("<small>")[1].split("</small>")[0]
    revert_latest(scorer)
    assert ada.questions() == questions


def test_numbers_for_a_deal_that_has_been_thrown_in_since_cannot_come_back(table, scorer):
    ada, ben = table
    ada.numbers(1, {"bids.0": 3})
    ada.send()
    ben.numbers(1, {"bids.0": 4})
    assert ben.send() == ["disputed"]
    ada.settle(use=False)
    ada.enter("takeBack", deal=0, saw={"bids.0": 3})
    assert ada.send() == ["applied"]
    answer = revert_latest(scorer)
    assert (answer.status_code, asked(ada)) == (422, [])
    assert "cannot be put back" in answer.text


def test_joining_two_games_is_not_listed(table, scorer):
    ada, ben = table
    ada.save(1, FIRST)
    ada.send()
    ben.start()
    assert ben.send() == ["disputed"]
    ada.settle(use=False)
    assert LEFT_OUT not in listed(scorer)
