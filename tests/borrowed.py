"""A whole game under each rule from Spades and Hearts, with totals that were worked out by hand."""

from typing import NamedTuple

from .rounds import FIRST, FOUR, SECOND

# As published, bids score 14, 10, 10, 10 and cards −35, 10, 0, 0.
MOON = {
    "bids": [5, 2, 2, 0],
    "tricks": [9, 2, 2, 0],
    "hearts": [13, 0, 0, 0],
    "queen_of_spades": 0,
    "ten_of_hearts": 0,
    "jack_of_diamonds": 1,
}
# A heart is in the kitty. Bids score 10, 11, 11 and cards −13, −18, 7.
OF_THREE = {
    "bids": [5, 6, 4],
    "tricks": [5, 7, 5],
    "hearts": [4, 5, 3],
    "queen_of_spades": 1,
    "ten_of_hearts": 0,
    "jack_of_diamonds": 2,
}
# The 10♥ is in the kitty. As published, bids score 12, 12, 10 and cards −25, 10, 0.
MOON_OF_THREE = {
    "bids": [10, 3, 0],
    "tricks": [12, 5, 0],
    "hearts": [12, 0, 0],
    "queen_of_spades": 0,
    "ten_of_hearts": None,
    "jack_of_diamonds": 1,
}
DEV_GONE = MOON_OF_THREE | {
    "sitting_out": [3],
    **{name: [*MOON_OF_THREE[name], 0] for name in ("bids", "tricks", "hearts")},
}
EVERY_RULE = {
    "bid_scoring": "per_trick",
    "missed_zero": "fails",
    "made_zero": 50,
    "bag_limit": 3,
    "bag_penalty": -50,
    "moon": "others_lose",
    "last_bid": "uneven",
    "fewest_players": 3,
    "sit_out": "average",
}
AS_CALLED = {"as_called": True}


class Worked(NamedTuple):
    rules: dict
    totals: list
    rounds: tuple = (FIRST, SECOND, MOON)
    target: int | None = None

    @property
    def names(self):
        return FOUR[: len(self.totals)]

    def play(self, api):
        length = {"target": self.target} if self.target else {"planned_rounds": len(self.rounds)}
        return api.start(self.names, self.rounds, rules=self.rules, **length)


# As published, the three usual rounds come to −18, −16, 16 and 21.
WORKED = {
    # Dev's bids of 0 score −50, 50 and 50, in place of 2, 10 and 10.
    "nil": Worked({"made_zero": 50, "missed_zero": "fails"}, [-18, -16, 16, 49]),
    # Dev has two bags in round 1, and Ada has four at once in round 3.
    "bags": Worked({"bag_limit": 2}, [-38, -16, 16, 11]),
    # Ada's −35 becomes +35.
    "gain": Worked({"moon": "gain"}, [52, -16, 16, 21]),
    # Ada's −35 goes to each of the others.
    "others_lose": Worked({"moon": "others_lose"}, [17, -51, -19, -14]),
    # The bids of the first two rounds add up to 13.
    "last_bid": Worked(
        {"last_bid": "uneven"}, [-18, -16, 16, 21], (FIRST | AS_CALLED, SECOND | AS_CALLED, MOON)
    ),
    "three": Worked({"fewest_players": 3}, [-16, 15, 28], (OF_THREE, MOON_OF_THREE)),
    "target": Worked({}, [-18, -16, 16, 21], target=21),
    "negative_target": Worked({}, [3, -36, 6, 11], (FIRST, SECOND), target=-30),
    # Round  Ada                 Ben                     Cleo       Dev
    # 1      30 − 14             40 + 1 − 17             −60 + 7    −50 − 1
    # 2      50 + 4 − 50         20 − 35 + 10            20 − 35    50 − 35
    # 3      100 + 2 − 50        30 + 2 − 50 − 25 + 10   50 − 25    44 ÷ 3, rounded down
    "all": Worked(EVERY_RULE, [72, -14, -43, -22], (FIRST | AS_CALLED, MOON, DEV_GONE), target=70),
}
