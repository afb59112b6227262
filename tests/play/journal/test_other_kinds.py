"""Seats, adjustments, length, house rules, the dealer and the bin, from more than one phone."""

from uuid import uuid4

import pytest

from scorekeeper.play.games import restore_game
from scorekeeper.play.players import edit_player

from ... import moves
from ...entries import cells
from ...rounds import FIRST, FOUR, NAMES, SECOND
from .test_numbers import asked

RENEGE = {"seat": 1, "points": -10, "reason": "Renege", "known": []}
FOUR_ROUNDS = {"rounds": 4, "target": None, "ended": None}


def rename_seats(app, group, game, names):
    with app.app_context():
        seating = {"order": range(4), "dealer": None, "redo_dealers": False, "setup_version": None}
        moves.change_seating(group, game, names=names, **seating)


def test_rounds_follow_a_seat_that_was_given_to_another_player(app, group, table):
    ada, _ = table
    ada.save(1, FIRST)
    ada.save(2, SECOND)
    rename_seats(app, group, ada.game, [None, "Esme", None, None])
    assert ada.send() == ["applied", "applied"]
    assert [round["cells"] for round in ada.look()["rounds"]] == [cells(FIRST), cells(SECOND)]


def test_a_player_is_found_although_renamed_and_their_name_taken(app, group, table):
    ada, ben = table
    ada.enter("adjust", **RENEGE)
    with app.app_context():
        edit_player(group, ben.author, name="Benedict")
        edit_player(group, ada.author, name="Ben")
    ada.send()
    assert [adjustment["seat"] for adjustment in ada.look()["adjustments"]] == [1]


def test_numbers_for_names_that_were_swapped_are_asked_about_and_go_by_name(app, group, table):
    ada, _ = table
    ada.numbers(1, {"bids.0": 3})
    rename_seats(app, group, ada.game, ["Ben", "Ada", None, None])
    assert ada.send() == ["disputed"]
    assert asked(ada) == [("seating", None, None, True)]
    ada.settle(use=True)
    assert ada.look()["rounds"][0]["cells"] == {"bids.1": 3}


def test_points_for_someone_whose_arrival_was_undone_can_seat_them_again(table):
    ada, ben = table
    ada.enter("arrive", player={"id": str(uuid4()), "name": "Esme"}, leftOf=3)
    ada.send()
    ada.look(), ben.look()
    ada.enter("unseat", seat=4)
    ben.enter("adjust", **RENEGE | {"seat": 4})
    assert ada.send() + ben.send() == ["applied", "disputed"]
    assert asked(ada) == [("seating", None, ada.author, True)]
    ada.settle(use=True)
    assert ada.look()["players"][4]["name"] == "Esme"
    assert ada.look()["adjustments"][0]["seat"] == 4


def test_two_phones_that_seat_the_same_newcomer_make_one_player_with_the_first_id(api, table):
    ids = [str(uuid4()), str(uuid4())]
    for phone, id in zip(table, ids, strict=True):
        phone.enter("arrive", player={"id": id, "name": "Esme"}, leftOf=1)
        assert phone.send() == ["applied"]
    assert [player["id"] for player in table[0].look()["players"]][2] == ids[0]
    assert len(api.get("/api/phone").json["group"]["players"]) == 5


def test_a_late_word_that_someone_stepped_out_does_not_send_them_away_again(new_table):
    ada, ben = new_table(NAMES[:5])
    ben.enter("away", seat=4, away=True)
    ada.enter("away", seat=4, away=True)
    ada.numbers(1, cells(FIRST))
    ada.enter("away", 2, seat=4, away=False)
    assert ada.send() + ben.send() == ["applied"] * 4
    assert not ada.look()["players"][4]["away"]


@pytest.mark.parametrize(("use", "adjustments"), [(True, 2), (False, 1)])
def test_the_same_adjustment_from_two_phones_is_a_dispute_even_a_round_apart(
    table, use, adjustments
):
    ada, ben = table
    ada.save(1, FIRST)
    ada.enter("adjust", 2, **RENEGE)
    ben.enter("adjust", 1, **RENEGE | {"reason": "Did not follow suit"})
    assert ada.send() + ben.send() == ["applied", "applied", "disputed"]
    assert asked(ada) == [("twice", {"reason": "Renege"}, ada.author, True)]
    ada.settle(use=use)
    assert len(ada.look()["adjustments"]) == adjustments


def test_a_second_adjustment_by_someone_who_saw_the_first_is_meant(table):
    ada, ben = table
    first = ada.enter("adjust", **RENEGE)
    ben.enter("adjust", **RENEGE | {"known": [first["id"]]})
    assert ada.send() + ben.send() == ["applied", "applied"]
    change = ada.look()["changes"][-1]
    assert change["adjustment"] == {"name": "Ben", "points": -10, "reason": "Renege"}
    assert (change["device"], change["author"]) == (ben.device, ben.author)


def test_a_late_change_of_length_does_not_reopen_a_game_unasked_or_unlogged(app, group, table):
    ada, ben = table
    ada.enter("end", counted=True)
    ben.enter("length", rounds=8, target=None, saw=FOUR_ROUNDS)
    assert ada.send() + ben.send() == ["applied", "disputed"]
    assert asked(ada) == [("length", FOUR_ROUNDS | {"ended": "counted"}, ada.author, True)]
    ada.settle(use=True)
    game = ada.look()
    assert (game["plannedRounds"], game["endedEarly"]) == (8, None)
    assert [(c["change"], c["author"]) for c in game["changes"]] == [
        ("end", ada.author),
        ("length", ben.author),
    ]
    with app.app_context():
        reverted = moves.revert(group, ada.game, 2)
        assert (reverted.planned_rounds, reverted.ended_early) == (4, "counted")
        assert not moves.revert(group, ada.game, 1).finished


def test_playing_on_to_a_higher_target_adds_no_extra_rounds(new_table):
    ada, _ = new_table(target=5, plannedRounds=1)
    ada.save(1, FIRST)
    ada.enter("length", 2, rounds=120, target=200, saw={"rounds": 1, "target": 5, "ended": None})
    ada.save(2, SECOND)
    assert ada.send() == ["applied"] * 3
    assert (ada.look()["target"], ada.look()["extraRounds"]) == (200, 0)


def test_an_ending_is_asked_about_if_the_table_has_played_on(table):
    ada, ben = table
    ada.save(1, FIRST)
    ben.enter("end", counted=True)
    assert ada.send() + ben.send() == ["applied", "disputed"]
    ada.enter("takeBack", deal=0, saw=cells(FIRST))
    ada.send()
    assert ada.look()["endedEarly"] is None
    ada.settle(use=True)
    assert ada.look()["endedEarly"] == "counted"


def test_an_arrival_in_a_game_that_has_ended_is_asked_about(table):
    ada, ben = table
    ada.enter("end", counted=True)
    ben.enter("arrive", player={"id": str(uuid4()), "name": "Esme"}, leftOf=3)
    assert ada.send() + ben.send() == ["applied", "disputed"]
    assert [p["name"] for p in ada.api.get("/api/phone").json["group"]["players"]] == FOUR


def test_house_rules_are_disputed_only_where_they_differ(table):
    ada, ben = table
    ada.enter(
        "rules", rules={"sit_out": "nothing", "made": 20}, saw={"sit_out": "nothing", "made": 10}
    )
    ben.enter("rules", rules={"heart": -2}, saw={"heart": -1})
    ben.enter("rules", rules={"made": 30}, saw={"made": 10})
    assert ada.send() + ben.send() == ["applied", "applied", "disputed"]
    assert asked(ada) == [("rules", {"made": 20}, ada.author, True)]
    game = ada.look()
    assert (game["rules"]["made"], game["rules"]["heart"], game["sitOutChosen"]) == (20, -2, True)


def test_three_players_cannot_lose_the_rule_that_lets_them_play(new_table):
    ada, _ = new_table(FOUR[:3], rules={"fewest_players": 3})
    ada.enter("rules", rules={"fewest_players": 4}, saw={"fewest_players": 3})
    assert ada.send() == ["disputed"]


def test_with_seven_a_corrected_dealer_sits_out_in_place_of_the_old_one(new_table):
    ada, _ = new_table([*NAMES, "Gita"])
    ada.numbers(1, {"bids.1": 2, "bids.2": 3}, sawSitters=[0])
    ada.enter("dealer", seat=1)
    ada.send()
    [round] = ada.look()["rounds"]
    assert (round["dealer"], round["sitters"], round["cells"]) == (1, [1], {"bids.2": 3})


@pytest.mark.parametrize("by_hand", [True, False])
def test_entries_wait_while_their_game_is_in_the_bin(app, api, group, table, by_hand):
    ada, _ = table
    api.delete(f"/api/games/{ada.game}")
    ada.save(1, FIRST)
    assert ada.send() == ["waiting"]
    assert ada.look()["binned"]
    assert asked(ada) == [("binned", None, None, True)]
    if by_hand:
        with app.app_context():
            restore_game(group, ada.game)
    else:
        ada.settle(use=True)
    assert (len(ada.look()["rounds"]), ada.look()["binned"], asked(ada)) == (1, False, [])
