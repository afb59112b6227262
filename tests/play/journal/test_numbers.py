"""Bids, piles, saves and take-backs from more than one phone."""

from itertools import permutations

import pytest

from ...entries import Sender, cells
from ...rounds import FIRST, NAMES, SECOND, played_round

OTHER_BID = FIRST | {"bids": [3, 2, 6, 0]}


def asked(phone):
    return [(q["reason"], q.get("theirs"), q["by"], q["usable"]) for q in phone.questions()]


def first_round(phone):
    return phone.look()["rounds"][0]


def test_everyone_enters_their_own_numbers_and_the_last_pile_scores_the_round(api, table):
    phones = [Sender(api) for _ in range(4)]
    for phone in phones:
        phone.look(table[0].game)
    for names in (("bids",), ("tricks", "hearts")):
        for seat, phone in enumerate(phones):
            own = {f"{name}.{seat}": FIRST[name][seat] for name in names}
            cards = {card: s for card, s in FIRST.items() if s == seat and "tricks" in names}
            phone.numbers(1, own | cards)
            assert not any(round["scored"] for round in table[0].look()["rounds"])
            assert phone.send() == ["applied"]
    assert first_round(table[0])["cells"] == cells(FIRST)
    assert first_round(table[0])["scored"]


def test_piles_that_do_not_add_up_stay_open_until_one_is_put_right(api, table):
    ada, ben = table
    ada.numbers(1, cells(FIRST) | {"tricks.0": 4})
    ada.send()
    assert not first_round(ben)["scored"]
    assert api.reload({"id": ada.game})["rounds"][0]["tricks"] is None
    ben.numbers(1, {"tricks.0": 3}, saw={"tricks.0": 4})
    assert ben.send() == ["applied"]
    assert first_round(ben)["scored"]


def test_piles_follow_their_players_when_someone_arrives(table):
    ada, _ = table
    ada.numbers(1, {"bids.0": 3, "tricks.1": 5, "queen_of_spades": 1})
    ada.enter("arrive", player={"id": None, "name": "Esme"}, leftOf=None)
    ada.send()
    assert first_round(ada)["cells"] == {"bids.1": 3, "tricks.2": 5, "queen_of_spades": 2}
    assert first_round(ada)["sitters"] == [0]


def test_two_phones_that_save_the_same_round_are_asked_nothing(table):
    for phone in table:
        phone.save(1, FIRST)
        assert phone.send() == ["applied"]
    assert not first_round(table[0])["corrected"]


@pytest.mark.parametrize(("use", "bid"), [(True, 2), (False, 4)])
def test_a_dispute_says_who_said_what_and_holds_up_no_other_round(table, use, bid):
    ada, ben = table
    ada.numbers(1, {"bids.1": 4})
    ada.send()
    ben.numbers(1, {"bids.1": 2})
    ben.save(1, OTHER_BID, saw={"bids.1": 2})
    ben.save(2, SECOND)
    assert ben.send() == ["applied", "disputed", "applied"]
    assert asked(ada) == [("numbers", {"bids.1": 4}, ada.author, True)]
    assert [round["scored"] for round in ada.look()["rounds"]] == [True, True]

    ada.settle(use=use)
    assert first_round(ada)["cells"] == cells(FIRST) | {"bids.1": bid}
    assert asked(ada) == []


def test_a_dispute_dissolves_when_the_two_come_to_agree(api, table):
    ada, ben = table
    ada.save(1, FIRST)
    ben.save(1, OTHER_BID)
    assert ada.send() + ben.send() == ["applied", "disputed"]
    api.put_round({"id": ada.game}, 1, OTHER_BID, version=1)
    assert asked(ada) == []


def test_a_dispute_is_not_won_because_the_cell_is_put_back_to_what_its_author_saw(table):
    ada, ben = table
    ada.save(1, FIRST)
    ada.correct(1, FIRST, bids_1=2)
    ada.send()
    ben.correct(1, FIRST, bids_1=5)
    assert ben.send() == ["disputed"]
    ada.correct(1, OTHER_BID, bids_1=4)
    ada.send()
    assert first_round(ada)["cells"]["bids.1"] == 4
    assert asked(ada) == [("numbers", {"bids.1": 4}, ada.author, True)]


def test_corrections_of_different_cells_both_stand(table):
    ada, ben = table
    ada.save(1, FIRST)
    ada.correct(1, FIRST, bids_1=2)
    ben.correct(1, FIRST, bids_2=1)
    assert ada.send() + ben.send() == ["applied"] * 3
    assert first_round(ada)["cells"] == cells(FIRST) | {"bids.1": 2, "bids.2": 1}
    assert [change["author"] for change in ada.look()["changes"]] == [ada.author, ben.author]


def test_corrections_that_each_add_up_but_not_together_are_a_dispute(table):
    ada, ben = table
    ada.save(1, FIRST)
    ada.correct(1, FIRST, tricks_3=1, tricks_0=4)
    ben.correct(1, FIRST, tricks_3=1, tricks_2=4)
    assert ada.send() + ben.send() == ["applied", "applied", "disputed"]
    assert asked(ada) == [("numbers", {"tricks.0": 4}, ada.author, True)]
    ada.settle(use=True)
    assert first_round(ada)["cells"] == cells(FIRST) | {"tricks.3": 1, "tricks.2": 4}


def test_blanking_a_cell_never_wipes_someone_elses_later_number(table):
    ada, ben = table
    ada.numbers(1, {"bids.0": 3, "bids.1": 4})
    ada.send()
    ben.numbers(1, {"bids.1": 5}, saw={"bids.1": 4})
    ada.numbers(1, {"bids.0": None, "bids.1": None}, saw={"bids.0": 3, "bids.1": 4})
    assert ben.send() + ada.send() == ["applied", "applied"]
    assert first_round(ada)["cells"] == {"bids.1": 5}


def test_a_phone_that_returns_does_not_undo_a_later_correction(api, table):
    ada, _ = table
    ada.save(1, FIRST)
    ada.correct(1, FIRST, bids_1=2)
    ada.send(ada.outbox)
    api.put_round(
        {"id": ada.game}, 1, FIRST, version=api.reload({"id": ada.game})["rounds"][0]["version"]
    )
    assert ada.send() == ["applied", "applied"]
    assert first_round(ada)["cells"] == cells(FIRST)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_entries_wait_for_those_that_they_build_on(table, order):
    ada, _ = table
    made = [ada.save(1, FIRST), ada.correct(1, FIRST, bids_1=2), ada.save(2, SECOND)]
    for index in order:
        ada.send([made[index]])
    assert [round["cells"] for round in ada.look()["rounds"]] == [cells(OTHER_BID), cells(SECOND)]
    assert asked(ada) == []


def test_a_round_waits_for_the_one_before_whichever_way_that_comes(api, table):
    ada, _ = table
    ada.save(2, SECOND)
    assert ada.send() == ["waiting"]
    assert asked(ada) == [("early", None, None, False)]
    assert len(api.put_round({"id": ada.game}, 1, FIRST).json["rounds"]) == 2


@pytest.mark.parametrize(("use", "sitters"), [(True, [0]), (False, [4])])
def test_two_saves_with_different_sitters_are_a_dispute(new_table, use, sitters):
    ada, ben = new_table(NAMES[:5])
    for phone, order in ((ada, [0, 1, 2, 3, None]), (ben, [None, 0, 1, 2, 3])):
        phone.save(1, played_round(1, 4).reseated(order).to_dict())
    assert ada.send() + ben.send() == ["applied", "disputed"]
    assert asked(ada) == [("sitters", [NAMES[4]], ada.author, True)]
    ada.settle(use=use)
    assert first_round(ada)["sitters"] == sitters


def test_a_bid_for_someone_who_sits_out_is_a_dispute(new_table):
    ada, ben = new_table(NAMES[:5])
    ada.numbers(1, {}, sitters=[4])
    ben.numbers(1, {"bids.4": 2})
    assert ada.send() + ben.send() == ["applied", "disputed"]
    ada.settle(use=True)
    assert (first_round(ada)["sitters"], first_round(ada)["cells"]) == ([], {"bids.4": 2})


def test_numbers_for_a_deal_that_was_thrown_in_never_reach_the_next(table):
    ada, ben = table
    ada.enter("takeBack", deal=0, saw={})
    ada.send()
    ben.numbers(1, {"bids.1": 4})
    ben.enter("takeBack", deal=0, saw={})
    assert ben.send() == ["set_aside", "applied"]
    assert (ben.look()["rounds"], ben.look()["deals"]) == ([], {"1": 1})


def test_a_save_of_a_round_that_was_taken_back_is_asked_about_only_if_it_is_new(table):
    ada, ben = table
    ada.save(1, FIRST)
    ada.enter("takeBack", deal=0, saw=cells(FIRST))
    ada.send()
    ben.save(1, FIRST)
    assert ben.send() == ["applied"]
    assert ben.look()["rounds"] == []
    ben.save(1, SECOND)
    assert ben.send() == ["disputed"]
    assert asked(ada) == [("wiped", None, ada.author, True)]
    ada.settle(use=True)
    assert first_round(ada)["cells"] == cells(SECOND)


def test_a_throw_in_does_not_wipe_a_round_that_was_scored_meanwhile(table):
    ada, ben = table
    ada.save(1, FIRST)
    ben.enter("takeBack", deal=0, saw={})
    assert ada.send() + ben.send() == ["applied", "disputed"]
    assert asked(ada) == [("overtaken", None, ada.author, True)]
    ada.save(2, SECOND)
    ada.send()
    assert asked(ada) == [("overtaken", None, ada.author, False)]


@pytest.mark.parametrize(("use", "rounds"), [(True, 2), (False, 0)])
def test_rounds_for_a_game_that_was_ended_make_one_question(table, use, rounds):
    ada, ben = table
    ada.enter("end", counted=False)
    ben.numbers(1, {"bids.0": 3})
    ben.save(1, FIRST)
    ben.save(2, SECOND)
    assert ada.send() + ben.send() == ["applied", "set_aside", "disputed", "waiting"]
    assert asked(ada)[0] == ("ended", None, ada.author, True)
    ada.settle(use=use)
    assert (len(ada.look()["rounds"]), asked(ada)) == (rounds, [])


def test_an_impossible_round_is_refused_in_the_tables_words(table):
    ada, _ = table
    ada.numbers(1, {"tricks.1": 14})
    assert ada.send() == ["disputed"]
    [(reason, theirs, _, usable)] = asked(ada)
    assert (reason, usable) == ("refused", False)
    assert [p["message"] for p in theirs["problems"]] == [
        "Ben’s tricks must be from 0 to 13, not 14."
    ]
