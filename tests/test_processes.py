"""Real servers: killed in the middle of saves, and several at once on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from .rounds import FIRST, FOUR, SECOND
from .scorers import kill_during_saves
from .servers import Server
from .visitors import Visitor

pytestmark = [pytest.mark.engines("sqlite", "postgresql"), pytest.mark.slow]


def test_a_killed_server_keeps_every_acknowledged_round_whole(tmp_path, database_url, group):
    with Server(tmp_path / "data", database_url=database_url) as server:
        for saves in (5, 18):
            scorers = kill_during_saves(server, group.score_key, after_saves=saves)
            server.start()
            assert sum(scorer.saves for scorer in scorers) >= saves
            assert [game for scorer in scorers for game in scorer.faults()] == []


def test_servers_that_start_together_act_as_one(tmp_path, database_url):
    servers = [Server(tmp_path / "data", database_url=database_url) for _ in range(3)]
    with ExitStack() as stack, ThreadPoolExecutor(12) as pool:
        first, second, third = pool.map(stack.enter_context, servers)
        key = first.call("POST", "/api/groups", body={"name": "Club"})[1]["score_key"]
        _, game = second.call("POST", "/api/games", key, {"players": FOUR, "planned_rounds": 1})
        path = f"/api/games/{game['id']}"

        def put(server, calls, version):
            return server.call("PUT", f"{path}/rounds/1", key, {"version": version, **calls})[0]

        def winners(server):
            players = server.call("GET", "/api/stats", key)[1]["players"]
            return [player["name"] for player in players if player["wins"]]

        rivals = [{"bids": [bid, None, None, None]} for bid in range(12)]
        assert sorted(pool.map(put, servers * 4, rivals, [0] * 12)) == [200] + [409] * 11
        assert third.call("GET", f"{path}?since={game['revision']}", key)[1]["rounds"]

        assert put(first, FIRST, 1) == 200
        assert [winners(server) for server in servers] == [["Dev"]] * 3
        assert put(second, SECOND | {"bids": [3, 6, 5, 1]}, 2) == 200
        assert [winners(server) for server in servers] == [["Cleo"]] * 3


@pytest.mark.engines("postgresql")
def test_a_form_from_one_machine_is_taken_by_another(app, group, new_app, tmp_path):
    visitor = Visitor(app, group.score_key)
    form = visitor.get("/groups")
    visitor.client.application = new_app(tmp_path / "another machine")
    assert visitor.submit(form, name="Club").status_code == 200
