"""Coming and going, with the plain forms."""

from ...rounds import FIRST, NAMES, played_round
from ...visitors import text_of

SEATS, ARRIVAL = "#seats", "/players"


def names_in(game):
    return [player["name"] for player in game["players"]]


def typed(round, keys):
    """A round's fields, for the players with those seat keys."""
    fields = {
        f"{name}-{key}": count
        for name in ("bids", "tricks", "hearts")
        for key, count in zip(keys, round[name], strict=True)
    }
    cards = ("queen_of_spades", "ten_of_hearts", "jack_of_diamonds")
    return fields | {card: keys[round[card]] for card in cards if round[card] is not None}


def test_a_family_evening_is_one_game_with_one_winner(scorer, api):
    game = api.start(NAMES[:5])
    path = f"games/{game['id']}"

    def play(number, keys):
        calls = played_round(number, len(keys)).to_dict()
        page = scorer.submit(f"{path}/rounds/{number}", f"/rounds/{number}", **typed(calls, keys))
        assert page.status_code == 200, text_of(page)

    play(1, range(5))
    play(2, range(5))
    assert "Finn has joined." in text_of(
        scorer.submit(f"{path}/players", ARRIVAL, name="Finn", after=2)
    )
    question = scorer.get(f"{path}/rounds/3")
    assert "For round 2, it would give Finn: Nothing: 0" in text_of(question)
    scorer.submit(question, "/sit-out/average")
    assert "What does a round sat out score?" not in text_of(scorer.get(f"{path}/rounds/3"))
    play(3, [0, 1, 2, 5, 3, 4])
    play(4, [0, 1, 2, 5, 3, 4])
    scorer.submit(f"{path}/players", SEATS, leaves=3)
    assert "Esme deals 10 each. No pass. Ada bids first." in text_of(scorer.get(f"{path}/rounds/5"))
    play(5, [0, 1, 2, 5, 4])

    [game] = (api.reload(game) for game in api.get("/api/games").json["games"])
    assert (game["status"], game["places"].count(1)) == ("finished", 1)
    assert game["rules"]["sit_out"] == "average"
    assert [round["sitting_out"] for round in game["rounds"]] == [[3], [3], [], [], [4]]
    log = text_of(scorer.get(f"{path}/log"))
    assert "Finn arrived before round 3" in log
    assert "Dev stepped out before round 5" in log


def test_once_bids_are_called_it_asks_whether_to_deal_again(scorer, api, game, path):
    game = api.put_round(game, 3, {"bids": [1, 2, None, None]}).json
    asked = scorer.submit(f"{path}/players", ARRIVAL, name="Esme")
    assert "Bids have been called in round 3" in text_of(asked)
    assert api.reload(game) == game
    scorer.submit(asked, timing="next")
    assert api.reload(game)["rounds"][2]["bids"] == [1, 2, None, None, None]
    scorer.submit(scorer.submit(f"{path}/players", SEATS, leaves=0), timing="again")
    passes = "Pass 3 cards: Ben to Esme, Cleo to Ben, Dev to Cleo, Esme to Dev. Dev bids first."
    assert passes in text_of(scorer.get(f"{path}/rounds/3"))
    game = api.reload(game)
    assert (len(game["rounds"]), game["sitting_out"]) == (2, [0])


def test_a_mistaken_arrival_is_undone_and_its_key_is_never_used_again(scorer, api, game, path):
    scorer.submit(f"{path}/players", ARRIVAL, name="Esmee", after=0)
    assert "Revert of entry 1: Esmee’s seat" in text_of(scorer.submit(f"{path}/log/1"))
    assert api.reload(game)["rounds"] == game["rounds"]
    assert "Esmee" not in scorer.get("games/new").text
    scorer.submit(f"{path}/players", ARRIVAL, name="Esme")
    assert api.reload(game)["players"][4]["seat_key"] == 5
    fields = typed(played_round(1, 5).to_dict(), [0, 1, 2, 3, 5])
    scorer.submit(f"{path}/rounds/3", "/rounds/3", **fields)
    assert "Esme was dealt in to round 3." in text_of(scorer.get(f"{path}/log/3"))


def test_a_round_typed_before_an_arrival_is_kept_for_the_right_players(scorer, api, game, path):
    page = scorer.get(f"{path}/rounds/3")
    api.put_round(game, 3, {"bids": [3, None, None, None]})
    api.post(f"/api/games/{game['id']}/players", json={"name": "Esme", "seat": 0})
    page = scorer.submit(page, "/rounds/3", **typed(FIRST, range(4)))
    assert "The players or their seats were changed meanwhile" in text_of(page)
    scorer.submit(page, "/rounds/3")
    assert api.reload(game)["totals"] == [0, -1, -42, 3, 12]


def test_who_sat_out_is_corrected_and_reverted(scorer, api, game, path):
    scorer.submit(f"{path}/players", ARRIVAL, name="Esme")
    blank = dict.fromkeys(("bids-3", "tricks-3", "hearts-3"), "")
    moved = typed(FIRST, [0, 1, 2, 4]) | blank | {"out-3": "y", "out-4": None}
    preview = scorer.submit(f"{path}/rounds/1", **moved)
    assert "Dev: bid 0, took 2, 1 heart →to sat out" in text_of(preview)
    scorer.submit(preview)
    assert api.reload(game)["totals"] == [3, -36, 6, 10, 1]
    scorer.submit(f"{path}/log/2")
    assert api.reload(game)["totals"] == [3, -36, 6, 11, 0]


def test_with_three_the_game_waits_and_a_departure_can_be_undone(scorer, api, game, path):
    assert "the game waits" in text_of(scorer.submit(f"{path}/players", SEATS, leaves=2))
    assert "the game waits" in text_of(scorer.get(f"{path}/rounds/3"))
    scorer.submit(f"{path}/log/1")
    now = api.reload(game)
    assert (now["players"], now["dealer"]) == (game["players"], game["dealer"])


def test_seating_someone_from_another_live_table_asks_first(scorer, api, game, path):
    api.start(["Esme", "Finn", "Gita", "Hugo"])
    asked = scorer.submit(f"{path}/players", ARRIVAL, name="esme")
    assert "Esme is already playing" in text_of(asked)
    assert "Finn is already playing" in text_of(
        scorer.submit(f"{path}/seating", **{"names-0": "Finn"})
    )
    assert api.reload(game) == game
    scorer.agree(asked)
    assert names_in(api.reload(game)) == NAMES[:5]
