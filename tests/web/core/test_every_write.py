"""Walks every route that writes, sending it twice at once and then once more.

A new route fails `test_every_writing_route_is_walked` until it has a line in `FORMS` or `CALLS`.
"""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from io import BytesIO
from pathlib import Path
from uuid import uuid4

import pytest
from flask import request

from scorekeeper.exchange import background
from scorekeeper.play import receipts
from scorekeeper.play.roster import Roster
from scorekeeper.play.transaction import writing

from ...databases import contents
from ...rounds import FIRST, FOUR, SECOND
from ...routes import routes
from ...visitors import Page, Script, text_of

NIGHT = "2025-03-06"
SPREADSHEET = (Path(__file__).parents[2] / "exchange/version-1/games.csv").read_bytes()
# It only sets a cookie.
WRITES_NOTHING = {"welcome.paste"}


@dataclass
class Scene:
    """Makes whatever a route needs to act on, when it is first asked for."""

    app: object
    group: object
    api: object
    scorer: object

    @cached_property
    def playing(self):
        return self.api.start(rounds=[FIRST], played_on=NIGHT)

    @property
    def game(self):
        return f"games/{self.playing['id']}"

    @cached_property
    def finished(self):
        return f"games/{self.api.start(rounds=[FIRST], planned_rounds=1, played_on=NIGHT)['id']}"

    @cached_property
    def result(self):
        return f"games/{self.api.start(final_totals=[1, 2, 3, 4], played_on=NIGHT)['id']}"

    @property
    def ada(self):
        return f"players/{self.playing['players'][0]['id']}"

    @cached_property
    def newcomer(self):
        with self.app.app_context(), writing(self.group):
            return Roster(self.group).find_or_add("Esme").id

    @property
    def season(self):
        return self.done("seasons.create").request.path

    def upload(self, data=SPREADSHEET):
        return self.scorer.submit("data", "uploads", file=(BytesIO(data), "games.csv"))

    def corrected(self):
        self.api.put_round(self.playing, 1, SECOND, version=1)
        return self.game

    def done(self, endpoint):
        """Send another route's form first, and give the page that it leads to."""
        form = FORMS[endpoint](self)
        return self.scorer.submit(form.page, form.action, **form.typed)


@dataclass
class Form:
    page: object
    action: str = ""
    typed: dict = field(default_factory=dict)


def form(page, action="", **typed):
    return Form(page, action, typed)


def seats(prefix, values):
    return {f"{prefix}-{seat}": value for seat, value in enumerate(values)}


FORMS = {
    "bin.add": lambda s: form(f"{s.game}/settings", f"bin/{s.playing['id']}"),
    "bin.restore": lambda s: form(s.done("bin.add")),
    "deleting.group": lambda _: form("group/delete", name="Thursday Sparts"),
    "group.rename": lambda _: form("name", name="Fridays"),
    "group.rules": lambda _: form("house-rules", made="20"),
    "invite.replace": lambda _: form("invite", "score"),
    "night_editing.edit": lambda s: (
        s.playing and form(f"nights/{NIGHT}/edit", played_on="2025-04-01")
    ),
    "player_editing.delete": lambda s: form(f"players/{s.newcomer}/edit", "delete"),
    "player_editing.edit": lambda s: form(f"{s.ada}/edit", name="Adelaide"),
    "player_editing.forget_name": lambda s: (
        s.done("player_editing.edit") and form(f"{s.ada}/edit", "forget")
    ),
    "player_editing.merge": lambda s: form(f"{s.ada}/merge", into=s.newcomer, sure="y"),
    "welcome.groups": lambda _: form("/groups", name="Fridays"),
}
CALLS = {
    "data_api.receive": lambda _: ("post", "import", {"data": SPREADSHEET}),
    "games_api.arrive": lambda s: ("post", f"{s.game}/players", {"json": {"name": "Esme"}}),
    "games_api.create": lambda _: ("post", "games", {"json": {"players": FOUR}}),
    "games_api.delete": lambda s: ("delete", s.game, {}),
    "games_api.put_round": lambda s: (
        "put",
        f"{s.game}/rounds/2",
        {"json": {"version": 0, **SECOND}},
    ),
    "games_api.take_back": lambda s: ("delete", f"{s.game}/rounds/1", {"json": {"version": 1}}),
    "groups_api.create": lambda _: ("post", "groups", {"json": {"name": "Fridays"}}),
    "table_api.enter": lambda s: (
        "post",
        f"table/{s.game}/entries",
        {"json": {"kind": "length", "rounds": 9}},
    ),
}


@pytest.fixture
def scene(app, group, api, scorer, monkeypatch):
    # Uploads are worked on by a thread. Waiting for it keeps the database still afterwards.
    monkeypatch.setattr(background, "SECONDS_TO_WAIT", 120)
    monkeypatch.setattr(receipts, "ANSWERED_WITHIN", timedelta(seconds=120))
    return Scene(app, group, api, scorer)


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
    keys = [cookie for cookie in cookies if cookie.startswith(("score-", "watch-"))]
    return answer.status_code, answer.location, answer.data, keys


def messages(visitor, answer):
    page = visitor.get(answer.location)
    assert page.status_code == 200
    return re.findall(r'<p class="notice good" role="status">(.*)</p>', page.text)


def test_every_writing_route_is_walked(app):
    writing_routes = {route.endpoint for route in routes(app) if route.method != "GET"}
    assert writing_routes == FORMS.keys() | CALLS.keys() | WRITES_NOTHING


@pytest.mark.parametrize("endpoint", FORMS)
def test_a_form_is_carried_out_once(app, scene, scorer, writes, endpoint):
    form = FORMS[endpoint](scene)
    page = scorer.get(form.page) if isinstance(form.page, str) else form.page

    def send(visitor):
        files = {
            name: (BytesIO(data), "games.csv")
            for name, data in form.typed.items()
            if isinstance(data, bytes)
        }
        agreed = Page(page.text).questions
        return visitor.submit(page, form.action, follow=False, agreed=agreed, **form.typed | files)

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
