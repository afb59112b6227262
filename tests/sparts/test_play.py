import pytest

from scorekeeper.sparts import deal
from scorekeeper.sparts.tricks import DECK, playable, taker


def cards(codes):
    return [DECK[code] for code in codes.split()]


def test_hands_and_kitties():
    sizes = [(deal.tricks_in_round(n), deal.kitty_size(n)) for n in deal.TABLE_SIZES]
    assert sizes == [(13, 0), (10, 2), (8, 4)]


def test_the_pass_goes_one_further_each_round_and_is_then_kept():
    assert [deal.pass_offset(number, 4) for number in range(1, 6)] == [1, 2, 3, 0, 1]


def test_the_dealer_bids_last():
    assert deal.bidding_order(dealer=3, players=5) == [4, 0, 1, 2, 3]


@pytest.mark.parametrize(
    ("trick", "winner"),
    [("2C 3C AH 10C", 3), ("3H 2H 5H KH", 3), ("AD 2S KD 3S", 3), ("2D AH AC KH", 0)],
)
def test_who_takes_the_trick(trick, winner):
    assert taker(cards(trick)) == winner


@pytest.mark.parametrize(
    ("hand", "trick", "broken", "allowed"),
    [
        ("2H 3C", "9C", False, "3C"),
        ("2H 3S", "9C", False, "2H 3S"),
        ("2H 3C", "", False, "3C"),
        ("2H 3C", "", True, "2H 3C"),
        ("2H 3H", "", False, "2H 3H"),
    ],
)
def test_which_cards_may_be_played(hand, trick, broken, allowed):
    assert playable(cards(hand), cards(trick), hearts_broken=broken) == cards(allowed)
