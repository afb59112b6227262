from uuid import uuid4

import pytest

from scorekeeper.play.new_games import NewGame, add_games

from ...rounds import FIRST, FOUR, SECOND
from ...visitors import Script


def codes(answer, status):
    assert answer.status_code == status, answer.json
    return [problem["code"] for problem in answer.json["problems"]]


def take_back(api, game, number, version):
    return api.delete(f"/api/games/{game['id']}/rounds/{number}", json={"version": version})


@pytest.mark.engines("sqlite", "postgresql")
def test_a_game_is_scored_to_its_end(api):
    game = api.start(rounds=[FIRST, SECOND], planned_rounds=2, first_dealer=3)
    assert (game["status"], game["totals"]) == ("finished", [3, -36, 6, 11])
    assert game["places"] == [3, 4, 2, 1]
    assert [(r["dealer"], r["pass_offset"]) for r in game["rounds"]] == [(3, 1), (0, 2)]
    assert game["rounds"][0]["bid_points"] == [10, 11, -10, 2]
    assert game["rounds"][0]["card_points"] == [-14, -17, 7, -1]
    assert game["rounds"][0]["running_totals"] == [-4, -6, -3, 1]
    assert codes(api.put_round(game, 3, FIRST), 422) == ["finished"]


def test_bids_alone_open_a_round_but_never_wipe_one(api):
    game = api.put_round(api.start(), 1, {"bids": [None, 4, None, None]}).json
    assert game["rounds"][0]["bid_points"] is None
    assert codes(api.put_round(game, 2, SECOND), 422) == ["out_of_order"]
    assert api.put_round(game, 1, FIRST, version=1).status_code == 200
    answer = api.put_round(game, 1, {"bids": FIRST["bids"]}, version=2)
    assert codes(answer, 422) == ["already_scored"]


def test_a_retry_changes_nothing(api):
    game = api.start(rounds=[FIRST])
    assert api.put_round(game, 1, FIRST).json == game


@pytest.mark.parametrize("stale", [{"version": 0}, {"version": 1, "setup_version": 0}])
def test_a_stale_write_gets_the_current_game(api, stale):
    game = api.start(rounds=[FIRST])
    answer = api.put_round(game, 1, SECOND, **stale)
    assert (answer.status_code, answer.json["game"]) == (409, game)


@pytest.mark.engines("sqlite", "postgresql")
def test_a_late_retry_cannot_revive_a_round_that_was_taken_back(api):
    game = api.start(rounds=[FIRST], planned_rounds=1)
    game = take_back(api, game, 1, version=1).json
    assert (game["status"], game["rounds"], game["dealer"]) == ("playing", [], 0)
    assert api.put_round(game, 1, FIRST, version=0).status_code == 409
    assert api.put_round(game, 1, FIRST, version=1).status_code == 409
    assert api.put_round(game, 1, SECOND, version=game["taken_back"]["1"]).status_code == 200


def test_only_the_last_round_can_be_taken_back(api):
    game = api.start(rounds=[FIRST, SECOND])
    assert codes(take_back(api, game, 1, version=1), 422) == ["not_last"]


def test_a_miscount_needs_saving_as_called(api):
    game, miscount = api.start(), FIRST | {"tricks": [3, 5, 3, 1]}
    assert codes(api.put_round(game, 1, miscount), 422) == ["trick_total"]
    assert api.reload(game) == game
    game = api.put_round(game, 1, miscount, as_called=True).json
    assert (game["rounds"][0]["as_called"], game["totals"]) == (True, [-4, -6, -3, 0])


@pytest.mark.parametrize(
    "wrong",
    [
        {"bids": [3, 4, 6]},
        {"bids": [3, 4, 6, None]},
        {"bids": [3, 4, 6, True]},
        {"tricks": [3, 5, 3, "2"]},
        {"hearts": None},
        {"queen_of_spades": -1},
        {"queen_of_spades": 10**30},
        {"version": None},
        {"as_called": "yes"},
    ],
)
def test_a_misshapen_round_is_refused(api, wrong):
    assert codes(api.put_round(api.start(), 1, FIRST | wrong), 422)


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"players": FOUR[:3]}, "table_size"),
        ({"players": ["Sam", " sam", "Ｓａｍ", "Dev"]}, "same_name"),  # noqa: RUF001
        ({"players": ["x" * 41, *FOUR]}, "too_long"),
        ({"players": ["\u200b", *FOUR]}, "blank"),
        ({"players": ["a\x00", *FOUR]}, "bad_text"),
        ({"planned_rounds": 121}, "out_of_range"),
        ({"first_dealer": 4}, "out_of_range"),
        ({"played_on": "2026-02-30"}, "bad_date"),
        ({"rules": {"kitty": "lost"}}, "bad_rule"),
        ({"id": "7"}, "bad_id"),
    ],
)
@pytest.mark.engines("sqlite", "postgresql")
def test_a_bad_new_game_is_refused(api, wrong, code):
    assert codes(api.post("/api/games", json={"players": FOUR, **wrong}), 422) == [code]
    assert api.get("/api/games").json["games"] == []


@pytest.mark.engines("sqlite", "postgresql")
def test_names_match_whatever_their_spacing_case_or_form(api):
    first = api.start(["Zoë", "Ben", "Cleo", "Dev"])
    assert api.start(["ZOE\u0308 ", "ben", " cleo", "Dev"])["players"] == first["players"]


def test_a_double_tap_starts_one_game(api):
    game_id = str(uuid4())
    assert api.start(id=game_id) == api.start(id=game_id)
    assert len(api.get("/api/games").json["games"]) == 1


def test_a_poll_with_nothing_new_is_the_revision_alone(api):
    game = api.start()
    url = f"/api/games/{game['id']}?since={game['revision']}"
    assert api.get(url).json == {"revision": game["revision"]}
    api.put_round(game, 1, FIRST)
    assert api.get(url).json["totals"] == [-4, -6, -3, 1]


@pytest.mark.engines("sqlite", "postgresql")
def test_games_are_listed_latest_first_fifty_a_page(api):
    for year in range(2000, 2051):
        api.start(played_on=f"{year}-01-01")
    first = api.get("/api/games").json
    second = api.get(first["next"]).json
    assert (len(first["games"]), first["games"][0]["played_on"]) == (50, "2050-01-01")
    assert ([g["played_on"] for g in second["games"]], second["next"]) == (["2000-01-01"], None)


def test_a_binned_game_is_not_found(api):
    game = api.start()
    url = f"/api/games/{game['id']}"
    assert api.delete(url).status_code == 200
    assert codes(api.get(f"{url}?since={game['revision']}"), 404) == ["not_found"]
    assert api.put_round(game, 1, FIRST).status_code == 404
    assert api.get("/api/games").json["games"] == []


def test_keys_decide_what_a_script_may_do(app, api, group):
    game = api.start()
    other = app.test_client().post("/api/groups", json={"name": "Others"}).json["score_key"]
    assert Script(app, group.watch_key).reload(game) == game
    for key, status in ((group.watch_key, 403), ("guess", 401), (other, 404)):
        assert Script(app, key).put_round(game, 1, FIRST).status_code == status


def test_cookies_count_only_with_the_header_that_names_the_group(scorer, group):
    assert scorer.client.post("/api/games", json={"players": FOUR}).status_code == 401
    named = {"Sparts-Group": group.id}
    assert (
        scorer.client.post("/api/games", json={"players": FOUR}, headers=named).status_code == 201
    )


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b"[]", 400), (b"[" * 60_000, 400), (b" " * 70_000, 413)],
    ids=["broken", "a list", "too deep", "too large"],
)
def test_an_unreadable_body_is_a_problem(api, body, status):
    assert codes(api.post("/api/games", data=body), status)


def test_a_group_has_at_most_500_players(app, api, group):
    tables = [[f"Player {table}.{seat}" for seat in range(5)] for table in range(100)]
    with app.app_context():
        add_games(group, [NewGame(players=names, rules=group.rules) for names in tables])
    answer = api.post("/api/games", json={"players": ["One more", *tables[0]]})
    assert answer.status_code == 422
    assert "500 players" in answer.json["problems"][0]["message"]
    assert api.post("/api/games", json={"players": tables[0]}).status_code == 201


def test_groups_that_share_a_game_s_id_never_share_its_answer(app, api):
    other = Script(app, api.post("/api/groups", json={"name": "Other"}).json["score_key"])
    ours = api.start(rounds=[FIRST])
    theirs = other.start(rounds=[SECOND], id=ours["id"])
    assert (api.reload(ours), other.reload(ours)) == (ours, theirs)
