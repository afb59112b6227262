"""A write that is sent twice, or whose answer is lost, happens once."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from sqlalchemy import func, select, update

from scorekeeper.play import receipts
from scorekeeper.play.limits import RECEIPTS_KEPT_FOR
from scorekeeper.store.groups import all_groups
from scorekeeper.store.models import ReceiptRow, db, now

from ...databases import contents
from ...rounds import FOUR
from ...visitors import Script, Visitor, text_of

pytestmark = pytest.mark.engines("sqlite", "postgresql")


def groups(app):
    with app.app_context():
        return all_groups()


def age_receipts(app, by):
    with app.app_context():
        db.session.execute(update(ReceiptRow).values(at=now() - by))
        db.session.commit()


def count_receipts(app):
    with app.app_context():
        return db.session.scalar(select(func.count()).select_from(ReceiptRow))


def start(api, key="one", players=FOUR):
    return api.post("/api/games", json={"players": players}, headers={"Idempotency-Key": key})


def games(api):
    return len(api.get("/api/games").json["games"])


def at_once(*calls):
    barrier = Barrier(len(calls))

    def call_with_the_others(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(call_with_the_others, calls))


def test_a_lost_answer_to_replacing_the_score_link_locks_only_the_others_out(app, group, organiser):
    other = Visitor(app, group.score_key)
    page = organiser.get("invite")
    organiser.twin().submit(page, "score")
    new_key = groups(app)[0].score_key

    assert other.submit(page, "score").status_code == other.get().status_code == 401
    again = organiser.submit(page, "score")
    assert text_of(again).count("There are new score and watch links") == 1
    assert new_key in again.text
    assert groups(app)[0].score_key == new_key != group.score_key


def test_a_group_started_at_once_on_two_processes_is_one_group(app, new_app):
    visitor = Visitor(app, "none")
    page = visitor.get("/groups")
    twins = [visitor.twin(server) for server in (app, new_app(), app, new_app())]
    answers = at_once(*(lambda twin=twin: twin.submit(page, "groups", name="Us") for twin in twins))
    (group,) = groups(app)
    assert {(a.status_code, a.request.path) for a in answers} == {(200, f"/g/{group.id}/")}


def test_an_api_call_made_at_once_on_two_processes_is_one_write(app, new_app, group, api):
    scripts = [Script(server, group.score_key) for server in (app, new_app(), app, new_app())]
    answers = at_once(*(lambda script=script: start(script) for script in scripts))
    assert len({(answer.status_code, answer.text) for answer in answers}) == games(api) == 1
    assert answers[0].status_code == 201


def test_a_group_deleted_twice_says_so_once_and_leaves_no_scores_behind(app, api, organiser):
    start(api)
    page = organiser.get("group/delete")
    for visitor in (organiser.twin(), organiser, organiser):
        answer = visitor.submit(page, name="Thursday Sparts")
        assert (answer.status_code, text_of(answer).count("has been deleted")) == (200, 1)
    assert count_receipts(app) == 1


def test_a_message_is_shown_once_when_the_first_answer_s_cookies_did_arrive(organiser):
    page = organiser.get("invite")
    organiser.submit(page, "watch", follow=False)
    assert text_of(organiser.submit(page, "watch")).count("There is a new watch link") == 1


def test_other_content_or_another_key_is_a_new_write(app, api, scorer):
    page = scorer.get("/groups")
    for name in ("One", "Two", "One"):
        scorer.submit(page, "groups", name=name)
    scorer.submit("/groups", "groups", name="One")
    assert [group.name for group in groups(app)[1:]] == ["One", "Two", "One"]
    for answer in (start(api), start(api, "two"), start(api, players=[*FOUR, "Esme"])):
        assert answer.status_code == 201
    assert games(api) == 3


def test_a_refusal_leaves_no_receipt(app, api):
    before = contents(app)
    assert start(api, players=["Ada"]).status_code == 422
    assert contents(app) == before


def test_nobody_else_gets_an_api_answer(app, group, api):
    start(api)
    assert start(Script(app, group.watch_key)).status_code == 403

    def new_group(address):
        sent = {"json": {"name": "Us"}, "headers": {"Idempotency-Key": "1"}}
        client = app.test_client()
        return client.post("/api/groups", environ_base={"REMOTE_ADDR": address}, **sent).json

    assert new_group("192.0.2.1") == new_group("192.0.2.1") != new_group("192.0.2.2")


def test_a_server_that_stops_between_the_write_and_its_answer_does_not_write_again(
    app, api, monkeypatch
):
    with monkeypatch.context() as stopped:
        stopped.setattr(receipts, "keep_answer", lambda *_: None)
        start(api)
    age_receipts(app, timedelta(minutes=1))
    again = start(api)
    assert (again.status_code, again.json["problems"][0]["code"]) == (409, "already_done")
    assert games(api) == 1


def test_receipts_expire(app, api):
    start(api)
    start(api, "two")
    age_receipts(app, RECEIPTS_KEPT_FOR)
    assert start(api).status_code == 201
    assert (games(api), count_receipts(app)) == (3, 1)


def test_a_busy_group_pushes_out_only_its_own_oldest_receipts(app, api, monkeypatch):
    monkeypatch.setattr(receipts, "MOST_RECEIPTS", 3)
    quiet = Script(app, api.post("/api/groups", json={"name": "Quiet"}).json["score_key"])
    first = start(quiet).json
    latest = [start(api, str(number)).json for number in range(5)][-1]
    assert count_receipts(app) == 4
    assert (start(quiet).json, start(api, "4").json) == (first, latest)
