"""Walks every route as each kind of visitor who must be kept out of it."""

import pytest

from scorekeeper.play.groups import create_group, replace_link
from scorekeeper.web.core.access import GROUP_HEADER

from ...databases import contents
from ...rounds import FIRST
from ...routes import routes
from ...visitors import Page, Script, Visitor

# Drawing real PDFs and pictures would take most of the time.
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pango")]

# Adding to this list opens a route to the whole world.
PUBLIC = {
    "assets.file",
    "groups_api.create",
    "groups_api.health",
    "language.choose",
    "words.script",
    "offline.manifest",
    "offline.worker",
    "welcome.front",
    "welcome.groups",
    "welcome.join",
    "welcome.paste",
}
# What cannot be undone.
ORGANISERS_ONLY = {"group.delete", "invite.replace", "player_editing.merge"}
# It only sets a cookie.
WATCHERS_MAY_SEND = {"who.answer"}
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


def asker_by_key(app, key):
    client, headers = app.test_client(), {"Authorization": f"Bearer {key}"}
    return lambda route: client.open(route.path, method=route.method, headers=headers)


def secrets_in(answer, group):
    secrets = (group.name, group.score_key, group.watch_key, group.organiser_key, *PLAYERS)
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
def test_a_watcher_changes_nothing_and_sees_no_stronger_key(watcher, group, guarded, by):
    headers = {"Authorization": f"Bearer {group.watch_key}"} if by == "header" else {}
    ask = asker(watcher, **{GROUP_HEADER: group.id}, **headers)
    for route in guarded:
        if by == "cookie" or route.path.startswith("/api/"):
            answer = ask(route)
            allowed = route.method == "GET" or route.endpoint in WATCHERS_MAY_SEND
            assert answer.status_code == 403 or allowed, route
            assert answer.status_code != 401, route
            assert not {group.score_key, group.organiser_key} & {*secrets_in(answer, group)}, route


@pytest.mark.parametrize(("link", "refused"), [("score", ORGANISERS_ONLY), ("organiser", set())])
def test_only_what_cannot_be_undone_is_kept_from_a_scorer(
    app, group, ids, monkeypatch, link, refused
):
    # The views would change the group under the walk, so each is stopped just after the guard.
    visitor = Visitor(app, group.key_of(link))
    ask = asker(visitor, **{GROUP_HEADER: group.id})
    monkeypatch.setattr(app, "dispatch_request", lambda: ("", 204))
    for route in routes(app, **ids):
        assert ask(route).status_code == (403 if route.endpoint in refused else 204), route
    by_key = asker_by_key(app, group.key_of(link))
    for route in routes(app, **ids):
        if route.path.startswith("/api/"):
            assert by_key(route).status_code == 204, route


def test_a_scorer_never_sees_the_organiser_s_key(scorer, group, guarded):
    ask = asker(scorer, **{GROUP_HEADER: group.id})
    for route in guarded:
        if route.method == "GET" or route.endpoint in {*ORGANISERS_ONLY, "organiser.show"}:
            answer = ask(route)
            assert group.organiser_key not in secrets_in(answer, group), route
            assert group.organiser_key not in str(answer.headers), route


def test_another_group_s_organiser_is_a_stranger(app, group, rivals, guarded):
    ask = asker(Visitor(app, rivals.organiser_key), **{GROUP_HEADER: group.id})
    for route in guarded:
        assert ask(route).status_code == 401, route


def test_another_group_cannot_reach_our_ids_through_its_own(app, group, rivals, ids, guarded):
    ask = asker(Visitor(app, rivals.organiser_key), **{GROUP_HEADER: rivals.id})
    for route in routes(app, **ids | {"group_id": rivals.id}):
        # A phone may ask after a game that it has not sent yet, so an unknown one is no error.
        if (
            route.arguments & {"game_id", "player_id", "pk"}
            and route.endpoint != "phone_api.game_news"
        ):
            assert ask(route).status_code == 404, route
        elif route.method == "GET":
            assert secrets_in(ask(route), group) == [], route


def test_no_form_is_taken_without_its_token(organiser, guarded):
    for route in guarded:
        if route.method != "GET" and not route.path.startswith("/api/"):
            assert organiser.client.open(route.path, method=route.method).status_code == 400, route


def test_cookies_alone_do_not_open_the_api(scorer, guarded):
    """Another site's page could send those, but not the header that names the group."""
    for route in guarded:
        if route.path.startswith("/api/"):
            assert scorer.client.open(route.path, method=route.method).status_code == 401, route


@pytest.mark.parametrize(
    ("link", "statuses"),
    [("watch", [200, 200, 401]), ("score", [200, 401, 401]), ("organiser", [401, 401, 401])],
)
def test_a_replaced_link_takes_the_weaker_ones_with_it(app, group, link, statuses):
    keys = (group.organiser_key, group.score_key, group.watch_key)
    visitors = [Visitor(app, key) for key in keys]
    with app.app_context():
        replace_link(group, link)
    assert [visitor.get().status_code for visitor in visitors] == statuses
    assert [Script(app, key).get("/api/games").status_code for key in keys] == statuses


def test_opening_the_watch_link_lowers_no_rights(group, scorer):
    scorer.get(f"/join/{group.watch_key}")
    answer = scorer.client.post(
        "/api/games", json={"players": PLAYERS}, headers={GROUP_HEADER: group.id}
    )
    assert answer.status_code == 201
