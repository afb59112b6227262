"""The question "Who are you?"."""

import re

import pytest

from scorekeeper.play.players import merge_players

from ...databases import contents
from ...visitors import text_of


@pytest.fixture
def players(api):
    return api.start(["Ada", "Ben", "Cleo", "Dev"])["players"]


def offered(page):
    return re.findall(r'name="player" value="[\w-]{36}".*<span>(.*)</span></button>', page.text)


def test_nobody_is_asked_until_there_are_names(scorer):
    assert "Who are you?" not in text_of(scorer.get())


@pytest.mark.parametrize("visitor", ["scorer", "watcher"])
def test_a_browser_is_asked_once_and_can_change_its_answer(app, group, players, request, visitor):
    visitor = request.getfixturevalue(visitor)
    before = contents(app)
    assert offered(visitor.get()) == ["Ada", "Ben", "Cleo", "Dev"]
    assert offered(visitor.submit("", "who", player=players[1]["id"])) == []
    assert "This browser is Ben’s." in text_of(visitor.get("group"))
    visitor.say_who(players[2])
    cookie = visitor.client.get_cookie(f"me-{group.id}")
    assert (cookie.value, cookie.http_only, cookie.path) == (players[2]["id"], False, "/")
    assert contents(app) == before


def test_the_home_page_makes_answers_given_to_a_script_last(group, players, scorer):
    answers = {f"me-{group.id}": players[0]["id"], "language": "de", "device": "made-by-a-script"}
    for name, value in answers.items():
        scorer.client.set_cookie(name, value, max_age=60)
    scorer.get()
    for name, value in answers.items():
        cookie = scorer.client.get_cookie(name)
        assert (cookie.value, cookie.max_age) == (value, 400 * 24 * 60 * 60)


def test_skipping_is_an_answer(group, players, scorer):
    assert offered(scorer.submit("", "who", player="nobody")) == []
    assert scorer.client.get_cookie(f"me-{group.id}").value == "nobody"


def test_a_watcher_s_answer_leaves_no_receipt(app, players, watcher):
    before = contents(app)
    watcher.submit("who", player=players[0]["id"], once="one-off")
    assert contents(app) == before


def test_a_large_group_is_offered_those_who_played_last(api, players, scorer):
    api.start(["E", "F", "G", "H"])
    api.start(["I", "J", "K", "L"])
    assert offered(scorer.get()) == list("EFGHIJKL")
    assert "Someone else" in text_of(scorer.get())
    assert len(offered(scorer.get("who"))) == 12


def test_the_answer_follows_a_merge(app, api, group, players, scorer):
    kept = api.start(["Adelaide", "F", "G", "H"])["players"][0]
    scorer.say_who(players[0])
    with app.app_context():
        merge_players(group, players[0]["id"], into=kept["id"])
    assert "This browser is Adelaide’s." in text_of(scorer.get("group"))


@pytest.mark.parametrize("said", ["", "<b>", "00000000-0000-4000-8000-000000000000"])
def test_a_name_that_the_group_lacks_is_asked_for_again(group, players, scorer, said):
    assert "no longer in the group" in text_of(scorer.submit("who", player=said))
    scorer.client.set_cookie(f"me-{group.id}", said)
    assert offered(scorer.get())


def test_a_browser_keeps_the_device_id_that_it_was_given_or_made(scorer):
    scorer.get()
    given = scorer.client.get_cookie("device")
    assert not given.http_only
    scorer.get()
    assert scorer.client.get_cookie("device").value == given.value
    scorer.client.set_cookie("device", "made-on-the-phone")
    scorer.get()
    assert scorer.client.get_cookie("device").value == "made-on-the-phone"
    scorer.client.set_cookie("device", "api")
    scorer.get()
    assert scorer.client.get_cookie("device").value != "api"
