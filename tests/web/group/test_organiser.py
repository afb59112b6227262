"""Who is in charge, and what only they can do."""

import re

import pytest

from ...databases import execute
from ...visitors import Script, Visitor, text_of


@pytest.fixture
def players(api):
    return api.start(["Ada", "Ben", "Cleo", "Dev"])["players"]


@pytest.fixture
def from_an_earlier_release(app, group):
    execute(app, "UPDATE groups SET organisers = NULL")


def key_on(page, link):
    found = re.search(rf'id="{link}-link"[^>]*/join/(\w+)', page.text)
    return found and found[1]


def test_whoever_starts_a_group_is_its_organiser(app):
    founder = Visitor(app, "none")
    founder.home = founder.submit("/groups", name="Fridays").request.path
    assert key_on(founder.get("organiser"), "organiser")
    guest = Visitor(app, key_on(founder.get("invite"), "score"))
    assert "Become the organiser" not in text_of(guest.get("organiser"))
    assert key_on(founder.get("invite"), "organiser") is None, "Guests scan that page."


def test_the_api_gives_an_organiser_s_key_that_scores_and_opens(app):
    keys = app.test_client().post("/api/groups", json={"name": "Fridays"}).json
    assert Script(app, keys["organiser_key"]).start()["id"]
    assert Visitor(app, keys["organiser_key"]).get("group/delete").status_code == 200
    scorer = Visitor(app, keys["score_key"])
    assert "Become the organiser" not in text_of(scorer.get("organiser"))


def test_a_scorer_is_told_whom_to_ask(app, group, players, organiser, scorer):
    assert "has not said who they are" in text_of(scorer.get("group/delete"))
    organiser.say_who(players[0])
    refused = scorer.get("group/delete")
    assert refused.status_code == 403
    assert "The organiser is Ada." in text_of(refused)

    deputy = Visitor(app, group.score_key)
    deputy.say_who(players[1])
    deputy.get(f"/join/{group.organiser_key}")
    assert "The organisers are Ada and Ben." in text_of(scorer.get("organiser"))
    organiser.say_who(players[2])
    assert "The organiser Ben and Cleo" in text_of(scorer.get("group"))


def test_a_name_chosen_on_the_phone_is_known_from_the_next_save(group, players, organiser, watcher):
    organiser.client.set_cookie(f"me-{group.id}", players[3]["id"])
    organiser.submit("name", name="Fridays")
    assert "The organiser is Dev." in text_of(watcher.get("organiser"))


def test_replacing_the_score_link_locks_out_no_organiser(app, group, organiser, scorer, watcher):
    deputy = Visitor(app, group.score_key)
    deputy.get(f"/join/{group.organiser_key}")
    page = organiser.submit("invite", "score")
    assert "There are new score and watch links." in text_of(page)
    statuses = [visitor.get().status_code for visitor in (organiser, deputy, scorer, watcher)]
    assert statuses == [200, 200, 401, 401]
    assert Visitor(app, key_on(page, "watch")).get().status_code == 200


def test_whoever_replaces_the_organiser_link_stays_in_without_seeing_the_answer(
    app, group, players, organiser
):
    deputy = Visitor(app, group.organiser_key)
    deputy.say_who(players[1])
    organiser.say_who(players[0])
    organiser.twin().submit(organiser.get("organiser"), "invite/organiser")

    page = organiser.get("organiser")
    assert "The organiser is Ada." in text_of(page)
    assert organiser.client.get_cookie(f"organiser-{group.id}").value == key_on(page, "organiser")
    assert deputy.get().status_code == 401

    Visitor(app, key_on(page, "organiser")).submit("organiser", "invite/organiser")
    assert organiser.get().status_code == 401


@pytest.mark.engines("sqlite", "postgresql")
@pytest.mark.usefixtures("from_an_earlier_release")
def test_in_an_older_group_the_first_scorer_who_asks_is_the_organiser(
    app, group, players, scorer, watcher
):
    late = Visitor(app, group.score_key)
    offered = late.get("group/delete")
    assert "Become the organiser" not in text_of(watcher.get("organiser"))
    scorer.say_who(players[2])
    assert key_on(scorer.submit("organiser"), "organiser")
    assert scorer.get("group/delete").status_code == 200

    too_late = late.submit(offered, "organiser")
    assert too_late.status_code == 422
    assert "The organiser is Cleo." in text_of(too_late)
    assert late.get("group/delete").status_code == 403
    assert "First organiser chosen Cleo" in text_of(watcher.get("changes"))


@pytest.mark.usefixtures("from_an_earlier_release")
def test_opening_the_link_that_the_server_printed_settles_it_too(app, group, scorer):
    assert "Become the organiser" in text_of(scorer.get("organiser"))
    Visitor(app, group.organiser_key).get()
    assert "Become the organiser" not in text_of(scorer.get("organiser"))
