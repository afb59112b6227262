"""Whatever is thrown at the API, it answers with a problem or a success, and never fails."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ..rounds import FIRST, FOUR
from ..routes import routes

GOOD = {
    **FIRST,
    "as_called": True,
    "first_dealer": 0,
    "id": None,
    "name": "Club",
    "planned_rounds": 4,
    "played_on": "2026-03-14",
    "players": FOUR,
    "rules": {},
    "setup_version": 1,
    "version": 1,
}
AWKWARD = st.sampled_from(["\x00", "\ud800", "", "0001-01-01", 2**31, 2**63, -(10**30), 1.0, True])
scalars = AWKWARD | st.none() | st.integers(-1, 14) | st.floats() | st.text(max_size=50)
values = st.one_of(
    scalars,
    st.lists(scalars, min_size=4, max_size=4),
    scalars.map(lambda odd_one: [odd_one, *FOUR[1:]]),
    st.dictionaries(st.sampled_from(["made", "heart", "kitty", "bid_scoring", "x"]), scalars),
    st.recursive(scalars, st.lists, max_leaves=5),
)
# Mostly right, so that a wrong value gets past the first check to where it could do harm.
bodies = st.dictionaries(st.sampled_from(list(GOOD)), values, max_size=2).map(GOOD.__or__)
queries = st.dictionaries(
    st.sampled_from(["since", "page", "year", "from", "to", "paper"]), scalars
)
requests = st.one_of(
    st.fixed_dictionaries({"json": bodies}),
    st.fixed_dictionaries({"json": bodies}),
    st.fixed_dictionaries({"json": values}),
    st.fixed_dictionaries(
        {
            "data": st.binary(),
            "query_string": queries.map(
                lambda q: {name: str(value).encode(errors="replace") for name, value in q.items()}
            ),
        }
    ),
)


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(asked=requests)
def test_no_request_makes_the_api_fail(app, api, asked):
    game = api.start(rounds=[FIRST])
    found = [route for route in routes(app, game_id=game["id"]) if route.path.startswith("/api/")]
    for route in sorted(found, key=lambda route: route.endpoint == "games_api.delete"):
        if "." not in route.path:  # Files are slow to make, and take no body.
            answer = getattr(api, route.method.lower())(route.path, **asked)
            assert answer.status_code < 300 or answer.json["problems"], route
            assert answer.status_code < 500, route
