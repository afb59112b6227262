"""No request to any route of the API, however wrong, is a 500. A new route is tested unasked."""

import json
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.sparts.rules import Rules
from scorekeeper.web.core.access import GROUP_HEADER

from ...anything import NASTY, damaged, examples, json_values, paths_in, texts, with_part
from ...rounds import FIRST, FOUR, SECOND
from ...routes import routes

pytestmark = pytest.mark.slow

# Every route finds a good request in this, so that one bad part gets as far as it can.
BODY = {
    **SECOND,
    "name": "Anything",
    "id": None,
    "players": FOUR,
    "planned_rounds": 4,
    "first_dealer": 1,
    "played_on": "2026-03-14",
    "rules": Rules().to_dict(),
    "version": 1,
    "setup_version": 1,
    "as_called": True,
    "sitting_out": [],
    "seat": 2,
    "follows": None,
    "final_totals": None,
}
PARAMETERS = ("page", "since", "dates", "night", "last", "year", "from", "to")

# These take a second each to draw, so they have a test of their own.
PRINTOUTS = (".pdf", ".png")
WRITES = ("POST", "PUT", "DELETE")


@pytest.fixture
def app(new_app, no_import_worker):
    return new_app(new_groups_per_hour=100_000)


def ask_every_route(app, api, methods, game=None, **request):
    game = game or api.start(rounds=[FIRST])
    known = [route for route in routes(app, game_id=game["id"]) if route.method in methods]
    # Last comes the one that bins the game.
    for route in sorted(known, key=lambda route: route.endpoint == "games_api.delete"):
        if route.path.startswith("/api/") and not route.path.endswith(PRINTOUTS):
            answer = getattr(api, route.method.lower())(route.path, **request)
            assert answer.status_code < 500, route
            if answer.status_code >= 400:
                assert all(p["code"] and p["message"] for p in answer.json["problems"]), route


@examples(10)
@given(st.binary() | damaged(json.dumps(BODY).encode()) | json_values.map(json.dumps))
def test_any_body_gets_an_answer(app, api, body):
    ask_every_route(app, api, WRITES, data=body)


@examples(30)
@given(st.sampled_from(list(paths_in(BODY))), json_values)
def test_any_part_of_a_good_body_may_be_anything(app, api, path, part):
    body = json.dumps(with_part(BODY, path, part))
    ask_every_route(app, api, WRITES, data=body)


@pytest.fixture
def game(api):
    return api.start(rounds=[FIRST])


@examples(15)
@given(st.dictionaries(st.sampled_from(PARAMETERS), st.sampled_from(NASTY).map(str) | texts))
def test_any_query_string_gets_an_answer(app, api, game, parameters):
    query = urlencode(parameters, errors="surrogatepass")
    ask_every_route(app, api, ("GET", "POST"), game, query_string=query)


def test_odd_options_for_a_printout_get_an_answer(api, game):
    for name in ("scoresheet.pdf", "result.png"):
        answer = api.get(f"/api/games/{game['id']}/{name}?paper=%00&qr=%ff&language=%00")
        assert answer.status_code in (200, 400, 422)


@examples(30)
@given(st.binary(max_size=40))
def test_any_key_or_id_gets_an_answer(app, api, junk):
    header = "".join(filter(str.isprintable, junk.decode("latin-1")))
    for headers in ({"Authorization": f"Bearer {header}"}, {GROUP_HEADER: header}):
        assert app.test_client().get("/api/games", headers=headers).status_code == 401
    assert api.get(f"/api/games/x{quote(junk, safe='')}").status_code in (308, 404)
