"""Arrivals, sitters, games that follow one another, and results without rounds, by the API."""

from uuid import uuid4

import pytest

from scorekeeper.play import players
from scorekeeper.sparts.round import Round

from ... import moves
from ...rounds import FIRST, FOUR, NAMES, SECOND, played_round
from .test_api import codes, take_back

SEVEN = [*NAMES, "Gita"]


def arrive(api, game, name, **fields):
    return api.post(f"/api/games/{game['id']}/players", json={"name": name, **fields})


def names_in(game):
    return [player["name"] for player in game["players"]]


def spread(calls, order):
    return Round.from_dict(calls).reseated(order).to_dict()


def test_an_arrival_takes_any_place_and_has_sat_out_the_earlier_rounds(api):
    game = api.start(rounds=[FIRST], rules={"sit_out": "lowest"})
    game = arrive(api, game, "Esme", seat=1).json
    assert names_in(game) == ["Ada", "Esme", "Ben", "Cleo", "Dev"]
    [round] = game["rounds"]
    assert (round["bids"], round["queen_of_spades"]) == ([3, 0, 4, 6, 0], 2)
    assert (round["sitting_out"], round["sit_out_points"]) == ([1], [0, -6, 0, 0, 0])
    assert round["running_totals"] == game["totals"] == [-4, -6, -6, -3, 1]
    assert (round["dealer"], game["dealer"]) == (0, 1)
    second = api.put_round(game, 2, played_round(1, players=5).to_dict()).json["rounds"][1]
    assert (second["sitting_out"], second["pass_offset"]) == ([], 2)


def test_the_same_arrival_twice_is_one_person_also_under_a_former_name(app, group, api):
    game = arrive(api, api.start(), "Esme").json
    assert arrive(api, game, " ESME ", seat=0, setup_version=1).json == game
    other = api.start(["Ada", "Ben", "Cleo", "Ez"])
    with app.app_context():
        players.merge_players(group, other["players"][3]["id"], into=game["players"][4]["id"])
    assert names_in(arrive(api, game, "Ez").json) == NAMES[:5]


def test_an_arrival_loses_no_bids_and_starts_with_the_next_round(api):
    game = api.put_round(api.start(), 1, {"bids": [3, 4, None, None]}).json
    game = arrive(api, game, "Esme", seat=0).json
    assert game["rounds"][0]["bids"] == [None, 3, 4, None, None]
    calls = spread(FIRST, [None, 0, 1, 2, 3]) | {"sitting_out": None}
    game = api.put_round(game, 1, calls, version=1).json
    assert (game["totals"], game["sitting_out"]) == ([0, -4, -6, -3, 1], [])


def test_a_write_for_the_old_line_up_gets_the_game_and_credits_nobody(api):
    old = api.start(rounds=[FIRST])
    game = arrive(api, old, "Esme", seat=0).json
    for answer in (
        api.put_round(old, 2, SECOND, setup_version=old["setup_version"]),
        arrive(api, old, "Finn", seat=1, setup_version=old["setup_version"]),
    ):
        assert (codes(answer, 409), answer.json["game"]) == (["reseated"], game)
    assert set(codes(api.put_round(old, 2, SECOND), 422)) == {"incomplete"}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "bad_text"),
        ({"name": " "}, "blank"),
        ({"name": "Esme", "seat": 5}, "out_of_range"),
        ({"name": "Esme", "seat": True}, "out_of_range"),
    ],
)
def test_a_bad_arrival_changes_nothing(api, body, code):
    game = api.start()
    assert codes(api.post(f"/api/games/{game['id']}/players", json=body), 422) == [code]
    assert api.reload(game) == game
    assert len(api.get("/api/export.json").json["players"]) == 4


def test_nobody_joins_a_full_or_a_finished_game(api):
    assert codes(arrive(api, api.start([*SEVEN, "Hugo"]), "Ines"), 422) == ["table_size"]
    assert codes(api.post("/api/games", json={"players": [*SEVEN, "H", "I"]}), 422) == [
        "table_size"
    ]
    over = api.start(rounds=[FIRST], planned_rounds=1)
    assert codes(arrive(api, over, "Esme"), 422) == ["finished"]


def test_with_seven_the_dealer_sits_out_unless_the_table_chooses_others(api):
    game = api.start(SEVEN)
    six = played_round(3, players=6).to_dict()
    first = spread(six, [None, *range(6)])
    del first["sitting_out"]
    first["bids"][0] = first["tricks"][0] = None
    game = api.put_round(game, 1, first).json
    assert (game["planned_rounds"], game["rounds"][0]["sitting_out"]) == (7, [0])
    assert (game["rounds"][0]["bids"][0], game["sitting_out"]) == (0, [1])
    game = api.put_round(game, 2, spread(FIRST, [0, 1, None, None, 2, None, 3])).json
    assert (game["rounds"][1]["sitting_out"], game["rounds"][1]["pass_offset"]) == ([2, 3, 5], 2)
    nobody = {"bids": [1] * 7, "sitting_out": []}
    assert codes(api.put_round(game, 3, nobody), 422) == ["table_size"]
    assert codes(api.put_round(game, 3, {"bids": [1] * 7}), 422) == ["sitting_out"]


def test_who_sat_out_can_be_corrected(api):
    game = api.start(NAMES[:5], [spread(FIRST, [0, 1, 2, 3, None])])
    game = api.put_round(game, 1, spread(FIRST, [0, 1, 2, None, 3]), version=1).json
    assert (game["totals"], game["rounds"][0]["corrected"]) == ([-4, -6, -3, 0, 1], True)


def test_with_three_present_the_game_waits(app, group, api):
    game = api.start()
    with app.app_context():
        moves.set_away(group, game["id"], 0, away=True)
    assert api.reload(game)["dealer"] == 1
    assert codes(api.put_round(game, 1, {"bids": [None, 1, 1, 1]}), 422) == ["table_size"]
    assert arrive(api, game, "Ada").json["sitting_out"] == []
    assert api.put_round(game, 1, FIRST).status_code == 200


def test_a_part_timer_is_placed_last_whatever_their_total(api):
    game = arrive(api, api.start(rounds=[FIRST, FIRST], planned_rounds=3), "Esme").json
    assert (game["totals"][4], game["part_timers"], game["places"]) == (0, [4], [3, 4, 2, 1, 5])
    assert take_back(api, game, 2, version=1).json["part_timers"] == []


def test_a_second_game_that_follows_the_same_one_with_the_same_people_is_the_first(api):
    game = api.start(rounds=[FIRST], planned_rounds=1)
    following = arrive(api, api.start(follows=game["id"]), "Hugo").json
    assert api.start(FOUR[::-1], id=str(uuid4()), follows=game["id"]) == following


def test_a_result_is_a_finished_game_without_rounds(api):
    game = api.start(SEVEN, final_totals=[5, 40, 40, -3, 0, 1, 2], played_on="2019-05-01")
    assert (game["status"], game["rounds"]) == ("finished", [])
    assert (game["totals"], game["places"]) == (game["final_totals"], [3, 1, 1, 7, 6, 5, 4])
    assert api.get("/api/games").json["games"][0]["totals"] == [5, 40, 40, -3, 0, 1, 2]
    for answer in (
        api.put_round(game, 1, FIRST),
        take_back(api, game, 1, 0),
        arrive(api, game, "H"),
    ):
        assert codes(answer, 422) == ["no_rounds"]
    assert api.delete(f"/api/games/{game['id']}").status_code == 200


@pytest.mark.parametrize(
    "totals", [[], [1, 2, 3], [1, 2, 3, "4"], [1, 2, 3, None], 4, [0, 0, 0, 10**9]]
)
def test_a_result_needs_a_whole_number_for_each_player(api, totals):
    assert api.post("/api/games", json={"players": FOUR, "final_totals": totals}).status_code == 422
    assert api.get("/api/games").json["games"] == []
