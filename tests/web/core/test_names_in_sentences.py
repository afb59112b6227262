"""No page lets a name turn the rest of its line round."""

import re

import pytest

from ...rounds import FIRST, SECOND
from ...routes import routes

REVERSING = "\u202e"
PLAYERS = [f"{name}{REVERSING}" for name in ("Ada", "Ben", "Cleo", "Dev")]
# Tags with their attributes, and the elements that keep their text apart from its neighbours.
APART = re.compile(r"<(bdi|script|option|textarea)\b.*?</\1>|<[^>]*>", re.DOTALL)


@pytest.mark.slow
@pytest.mark.usefixtures("no_pango")
def test_a_name_that_forces_a_direction_is_isolated_on_every_page(app, group, api, scorer):
    games = [
        api.start(PLAYERS, [FIRST, SECOND], planned_rounds=rounds, played_on="2026-03-14")
        for rounds in (2, 2, 2, 2, 2, 4)
    ]
    for game in games[-2:]:
        api.put_round(game, 1, SECOND, version=1)
    scorer.submit("name", name=f"Us{REVERSING}")
    scorer.submit("nights/2026-03-14/edit", title=f"Pizza{REVERSING}", place=f"Here{REVERSING}")
    ids = {"group_id": group.id, "player_id": games[0]["players"][0]["id"]}
    pages = {
        route.path: route.endpoint
        for game in games[-2:]
        for route in routes(app, **ids, game_id=game["id"])
        if route.method == "GET" and not re.search(r"^/api/|\.\w+$", route.path)
    }
    leaks = {}
    for path, endpoint in pages.items():
        answer = scorer.get(path)
        if answer.mimetype == "text/html":
            text = " ".join(APART.sub("", answer.text).split())
            if found := re.findall(f".{{0,30}}{REVERSING}.{{0,20}}", text):
                leaks[endpoint] = found[0]
    assert not leaks, "\n".join(f"{endpoint}: {text!r}" for endpoint, text in leaks.items())
