"""What the table's phones ask of the server."""

from uuid import uuid4

import pytest

from scorekeeper.play.players import edit_player

from ...databases import contents
from ...rounds import FIRST, FOUR
from ...visitors import Script

ID = "0b9d7c1e-52f4-4a37-8c60-3e1f5a9d2b48"
URL = f"/api/table/games/{ID}"

# As pages of this release send them. Phones keep such pages, so never change these: only add.
EVENING = [
    {
        "kind": "start",
        "players": [{"id": None, "name": name} for name in FOUR],
        "rules": {"bid_scoring": "flat", "kitty": "aside", "sit_out": "nothing", "made": 10},
        "follows": "7f3a1c52-9e04-4b8d-a6f1-2c5d8e0b9a74",
        "first_dealer": 1,
        "played_on": "2026-03-14",
        "started_at": "2026-03-14T19:30:00.000Z",
        "planned_rounds": 2,
        "table_number": 2,
        "sit_out_chosen": False,
    },
    {"kind": "dealer", "seat": 2, "setup_version": 1},
    {"kind": "arrive", "player": {"id": None, "name": "Esme"}, "seat": 4, "setup_version": 1},
    {"kind": "arrive", "player": {"id": None, "name": "Oops"}, "seat": 0, "setup_version": 2},
    {"kind": "unseat", "seat": 0, "setup_version": 3},
    {"kind": "away", "seat": 4, "away": True, "setup_version": 4},
    {
        "kind": "round",
        "number": 1,
        "version": 0,
        "as_called": False,
        "bids": [3, 4, 6, 0, None],
        "tricks": [3, 5, 3, 2, None],
        "hearts": [5, 4, 3, 1, None],
        "queen_of_spades": 1,
        "ten_of_hearts": 0,
        "jack_of_diamonds": 2,
        "sitting_out": [4],
        "setup_version": 5,
    },
    {"kind": "round", "number": 2, "version": 0, "bids": [1, *[None] * 4], "sitting_out": [4]},
    {"kind": "take_back", "number": 2, "version": 1, "setup_version": 5},
    {"kind": "sit_out", "rule": "lowest", "setup_version": 5},
    {
        "kind": "adjust",
        "id": "c41e8a60-17b3-4d92-8f05-6a7b3c9e1d28",
        "seat": 0,
        "points": 20,
        "reason": "Cake",
        "setup_version": 5,
    },
    {"kind": "length", "rounds": 3, "setup_version": 5},
    {"kind": "end", "counted": True, "setup_version": 5},
]


def test_the_entries_of_a_page_that_a_phone_has_kept_are_accepted(api):
    for entry in EVENING:
        for _ in range(2):
            headers = {"Idempotency-Key": str(EVENING.index(entry))}
            answer = api.post(f"{URL}/entries", json=entry, headers=headers)
            assert answer.status_code == 200, (entry, answer.json)
    game = answer.json["game"]
    assert (game["totals"], game["part_timers"]) == ([16, -6, -3, 1, -6], [4])
    assert (game["played_on"], game["started_at"]) == ("2026-03-14", "2026-03-14T19:30:00Z")
    assert (game["planned_rounds"], game["ended_early"], game["table_number"]) == (3, "counted", 2)
    assert game["rounds"][0]["dealer"] == 2
    assert [len(game["lookups"][size]["bids"]) for size in "456"] == [14, 11, 9]
    assert game["lookups"]["5"]["bids"][3][5] == [10, 2]


def test_a_wrong_value_anywhere_in_an_entry_is_never_a_server_error(api):
    for entry in EVENING:
        for field in entry:
            for value in ([{}], "\0", 10**30):
                answer = api.post(f"{URL}/entries", json=entry | {field: value})
                assert answer.status_code in (200, 409, 422), (entry, field, value)
        api.post(f"{URL}/entries", json=entry)


def test_a_refused_start_changes_nothing(app, api):
    before = contents(app)
    players = [{"name": name} for name in [*FOUR, "ada"]]
    answer = api.post(f"{URL}/entries", json=EVENING[0] | {"players": players})
    assert [problem["code"] for problem in answer.json["problems"]] == ["same_name"]
    assert contents(app) == before


def test_a_stale_entry_is_answered_with_all_that_the_phone_needs_to_try_again(app, api, group):
    ben = api.start(rounds=[FIRST], id=ID)["players"][1]["id"]
    with app.app_context():
        edit_player(group, ben, name="Benjamin")
    answer = api.post(f"{URL}/entries", json={"kind": "take_back", "number": 1, "version": 7})
    assert (answer.status_code, answer.json["game"]) == (409, api.get(URL).json["game"])
    assert [alias["name"] for alias in answer.json["game"]["aliases"][ben]] == ["Ben"]


def test_a_binned_game_is_told_from_one_that_is_missing(api):
    assert api.get(URL).json["problems"][0]["code"] == "not_found"
    api.delete(f"/api/games/{api.start(id=ID)['id']}")
    for answer in (api.get(URL), api.post(f"{URL}/entries", json=EVENING[0])):
        assert (answer.status_code, answer.json["problems"][0]["code"]) == (404, "binned")


def test_the_group_comes_with_the_games_that_an_evening_needs(api):
    def finished(day):
        return api.start(rounds=[FIRST], planned_rounds=1, played_on=day)["id"]

    old, asked_for, tonights, latest = map(finished, [f"2026-03-{day}" for day in range(12, 16)])
    in_play = api.start([*FOUR[1:], "Zack"], played_on="2026-01-01")["id"]
    api.delete(f"/api/games/{finished('2026-03-14')}")
    state = api.get(f"/api/table?night=2026-03-14&game={asked_for}").json
    assert set(state["game_ids"]) == {asked_for, tonights, latest, in_play}
    assert {game["id"] for game in state["games"]} == set(state["game_ids"]) - {old}
    assert [player["name"] for player in state["group"]["players"]] == [*FOUR[1:], "Ada", "Zack"]


def test_a_poll_gets_only_what_changed_unless_its_history_is_another(api):
    _, game = api.start(), api.start()
    state = api.get("/api/table").json
    seen = {"since": state["revision"], "history": state["history"]}

    def games_sent(**query):
        return len(api.get("/api/table", query_string=seen | query).json["games"])

    assert api.get("/api/table", query_string=seen).json == {"revision": state["revision"]}
    api.put_round(game, 1, FIRST)
    assert [games_sent(), games_sent(history="other"), games_sent(since=2**60)] == [1, 2, 2]


@pytest.mark.parametrize("query", ["night=tomorrow", "game=%00"])
def test_a_bad_query_is_refused(api, query):
    assert api.get(f"/api/table?{query}").status_code == 422


def test_a_watcher_reads_and_is_told_so(app, group):
    watcher = Script(app, group.watch_key)
    assert watcher.get("/api/table").json["can_score"] is False
    assert watcher.post(f"/api/table/games/{uuid4()}/entries", json=EVENING[0]).status_code == 403
