"""Walks every route as each kind of visitor who must be kept out of it."""

import pytest

from scorekeeper.play.groups import create_group, replace_link
from scorekeeper.web.core.access import GROUP_HEADER

from ...databases import contents
from ...rounds import FIRST
from ...routes import routes
from ...visitors import Page, Script, Visitor

pytestmark = pytest.mark.slow

# Adding to this list opens a route to the whole world.
PUBLIC = {
    "assets.file",
    "groups_api.create",
    "groups_api.health",
    "offline.manifest",
    "offline.page",
    "offline.worker",
    "welcome.front",
    "welcome.groups",
    "welcome.join",
    "welcome.paste",
}
PLAYERS = ["Wilhelmina", "Xerxes", "Yolanda", "Zebedee"]


@pytest.fixture
def group(app):
    """With a name that no page uses as an example."""
    with app.app_context():
        return create_group("Quiet Quartet")


@pytest.fixture
def ids(api, group):
    game = api.start(PLAYERS, [FIRST], planned_rounds=1, played_on="2026-03-14")
    return {"group_id": group.id, "game_id": game["id"], "player_id": game["players"][0]["id"]}


@pytest.fixture
def guarded(app, ids):
    """The routes that are not public. Whatever the test asks of them must change nothing."""
    before = contents(app)
    yield [route for route in routes(app, **ids) if route.endpoint not in PUBLIC]
    assert contents(app) == before


@pytest.fixture
def rivals(app):
    with app.app_context():
        return create_group("Rivals")


def asker(visitor, **headers):
    """Sends a good CSRF token, or a round that would be accepted, so that only access can fail."""
    token = Page(visitor.get("/groups").text).forms[0][1]
    a_round = {"kind": "round", "number": 1, "version": 1, **FIRST, "bids": [1] * 4}

    def ask(route):
        api = route.path.startswith("/api/")
        body = {"json": a_round} if api else {"data": token}
        return visitor.client.open(route.path, method=route.method, headers=headers, **body)

    return ask


def secrets_in(answer, group):
    secrets = (group.name, group.score_key, group.watch_key, *PLAYERS)
    return [secret for secret in secrets if secret.encode() in answer.data]


def test_a_stranger_gets_nothing(app, group, guarded):
    ask = asker(Visitor(app, "no-such-key"), **{GROUP_HEADER: group.id})
    for route in guarded:
        answer = ask(route)
        assert (answer.status_code, secrets_in(answer, group)) == (401, []), route


def test_public_routes_give_nothing_away(app, group, ids):
    ask = asker(Visitor(app, "no-such-key"))
    for route in routes(app, **ids):
        assert secrets_in(ask(route), group) == [], route


@pytest.mark.parametrize("by", ["cookie", "header"])
def test_a_watcher_changes_nothing_and_never_sees_the_score_key(watcher, group, guarded, by):
    headers = {"Authorization": f"Bearer {group.watch_key}"} if by == "header" else {}
    ask = asker(watcher, **{GROUP_HEADER: group.id}, **headers)
    for route in guarded:
        if by == "cookie" or route.path.startswith("/api/"):
            answer = ask(route)
            assert answer.status_code == 403 or route.method == "GET", route
            assert answer.status_code != 401, route
            assert group.score_key not in secrets_in(answer, group), route


def test_another_group_s_scorekeeper_is_a_stranger(app, group, rivals, guarded):
    ask = asker(Visitor(app, rivals.score_key), **{GROUP_HEADER: group.id})
    for route in guarded:
        assert ask(route).status_code == 401, route


def test_another_group_cannot_reach_our_ids_through_its_own(app, group, rivals, ids, guarded):
    ask = asker(Visitor(app, rivals.score_key), **{GROUP_HEADER: rivals.id})
    for route in routes(app, **ids | {"group_id": rivals.id}):
        if route.arguments & {"game_id", "player_id"}:
            assert ask(route).status_code == 404, route
        elif route.method == "GET":
            assert secrets_in(ask(route), group) == [], route


def test_no_form_is_taken_without_its_token(scorer, guarded):
    for route in guarded:
        if route.method != "GET" and not route.path.startswith("/api/"):
            assert scorer.client.open(route.path, method=route.method).status_code == 400, route


def test_cookies_alone_do_not_open_the_api(scorer, guarded):
    """Another site's page could send those, but not the header that names the group."""
    for route in guarded:
        if route.path.startswith("/api/"):
            assert scorer.client.open(route.path, method=route.method).status_code == 401, route


def test_a_replaced_link_locks_out_only_those_who_came_by_it(app, group, scorer, watcher):
    with app.app_context():
        replace_link(group, "watch")
    assert (scorer.get().status_code, watcher.get().status_code) == (200, 401)
    assert Script(app, group.watch_key).get("/api/games").status_code == 401


def test_opening_the_watch_link_lowers_no_rights(group, scorer):
    scorer.get(f"/join/{group.watch_key}")
    answer = scorer.client.post(
        "/api/games", json={"players": PLAYERS}, headers={GROUP_HEADER: group.id}
    )
    assert answer.status_code == 201
