"""Walks every route that writes, sending it twice at once and then once more.

A new route fails `test_every_writing_route_is_walked` until it has a line in tests/writes.py.
"""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from uuid import uuid4

import pytest
from flask import request

from scorekeeper.play import receipts

from ...databases import contents
from ...routes import routes
from ...visitors import Page, Script, text_of
from ...writes import CALLS, FORMS, WRITES_NOTHING, Scene


@pytest.fixture
def scene(app, group, api, organiser, monkeypatch, no_import_worker):
    monkeypatch.setattr(receipts, "ANSWERED_WITHIN", timedelta(seconds=120))
    return Scene(app, group, api, organiser)


@pytest.fixture
def writes(monkeypatch):
    """For each request that is carried out: its route, and whether its receipt was committed."""
    seen, keep_answer = [], receipts.keep_answer

    def noting(attempt, answer):
        seen.append((request.endpoint, receipts.wrote(attempt)))
        keep_answer(attempt, answer)

    monkeypatch.setattr(receipts, "keep_answer", noting)
    return seen


def at_once(send, senders):
    with ThreadPoolExecutor(len(senders)) as pool:
        return list(pool.map(send, senders))


def essence(answer):
    cookies = answer.headers.getlist("Set-Cookie")
    keys = [cookie for cookie in cookies if cookie.startswith(("organiser-", "score-"))]
    return answer.status_code, answer.location, answer.data, keys


def messages(visitor, answer):
    page = visitor.get(answer.location)
    assert page.status_code == 200
    return re.findall(r'<p class="notice good" role="status">(.*)</p>', page.text)


def test_every_writing_route_is_walked(app):
    writing_routes = {route.endpoint for route in routes(app) if route.method != "GET"}
    assert writing_routes == FORMS.keys() | CALLS.keys() | WRITES_NOTHING


@pytest.mark.slow
@pytest.mark.parametrize("endpoint", FORMS)
def test_a_form_is_carried_out_once(app, scene, writes, endpoint):
    form, scorer = FORMS[endpoint](scene), scene.scorer
    page = scorer.get(form.page) if isinstance(form.page, str) else form.page

    def send(visitor):
        agreed = Page(page.text).questions
        return visitor.submit(page, form.action, follow=False, agreed=agreed, **form.typed)

    for _preview_or_question in range(3):
        writes.clear()
        twins = [scorer.twin(), scorer.twin()]
        first, second = at_once(send, twins)
        if first.status_code != 200:
            break
        page = first
    assert first.status_code == 303, text_of(first)
    after = contents(app)
    late = send(scorer)

    assert writes == [(endpoint, True)]
    assert contents(app) == after
    assert essence(first) == essence(second) == essence(late)
    assert messages(twins[0], first) == messages(twins[1], second) == messages(scorer, late)


@pytest.mark.parametrize("endpoint", CALLS)
def test_an_api_call_is_carried_out_once(app, group, scene, writes, endpoint):
    method, path, body = CALLS[endpoint](scene)
    headers = {"Idempotency-Key": str(uuid4())}

    def send(script):
        return getattr(script, method)(f"/api/{path}", headers=headers, **body)

    first, second = at_once(send, [Script(app, group.score_key) for _ in range(2)])
    assert first.status_code < 300, first.text
    after = contents(app)
    late = send(scene.api)

    assert writes == [(endpoint, True)]
    assert contents(app) == after
    assert essence(first) == essence(second) == essence(late)
