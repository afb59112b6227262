"""A walk through every state of the table screen. Each function yields the states' names."""

from ..borrowed import EVERY_RULE, MOON
from ..rounds import FIRST, NAMES, SECOND, played_round

ALIKE = ["Daniel", "Danielle", "Christopher Lee", "Christopher Ray", "Zoë", "Maximiliana"]
SIX = [played_round(seed, 6).to_dict() for seed in range(6)]


def a_round(open_game, api):
    table = open_game(api.start(NAMES, SIX[:2]))
    table.keys(3, 1)
    yield "bids"
    table.keys(2, 2, 1, 0)
    yield "hand"
    table.pile("Ada", 2, "J♦")
    yield "piles"
    table.press_labelled("Dev’s tricks")
    table.keys(1, 1, 1, 2, 2)
    yield "miscount"
    table.press("Undo")
    table.keys(1, 2, 2, 2, 2, 2, 1)
    yield "cards"
    table.keys("Dev", "Ben")
    yield "outcome"
    table.press("Scoresheet")
    yield "scoresheet"
    table.page.locator(".sheet .score").first.click()
    yield "arithmetic"
    table.press("Fix round 2")
    table.press_labelled("Ada’s bid")
    table.keys(8)
    table.save()
    yield "confirm"


def long_names(open_game, api):
    table = open_game(api.start(ALIKE, SIX[:5]))
    yield "last-round"
    table.keys(3, 1, 2, 2, 1, 0)
    table.pile("Christopher Lee", 3, 4, "Q♠", "10♥", "J♦")
    yield "long-piles"
    table.menu()
    yield "long-menu"


def the_menu(open_game, api):
    api.start(["Gus", "Hana", *NAMES[:2]])
    table = open_game(api.start(NAMES[:5], [played_round(1, 5).to_dict()]))
    table.keys(2)
    table.menu()
    yield "menu"
    table.press_labelled("Someone arrives between Ben and")
    yield "arrival"
    table.press("Gus")
    table.press("Deal again")
    table.says("missed 1 round", "#dialog")
    yield "sit-out"
    table.press("The average")
    for path in (
        ["Put something right"],
        ["Put something right", "Adjust points"],
        ["Put something right", "Take back round 1"],
        ["This game", "Who sits out"],
        ["This game", "End the game early"],
        ["This game"],
        ["This game", "Length of the game"],
        ["Phones and TV"],
    ):
        table.menu(*path)
        yield path[-1].lower().replace(" ", "-")
        table.press_labelled("Close")
    for name in NAMES[:3]:
        table.steps_out(name)
    yield "waiting"


def a_large_table(open_game, api):
    rounds = [played_round(1, 6).reseated([None, *range(6), None]).to_dict()]
    table = open_game(api.start([*NAMES, "Gus", "Hana"], rounds))
    table.press("The lowest")
    yield "eight-bids"
    table.menu()
    yield "eight-menu"
    table.press_labelled("Close")
    table.press("Scoresheet")
    yield "eight-sheet"


def the_end(open_game, api):
    table = open_game(api.start(NAMES, SIX))
    table.says("wins", ".winner")
    yield "finale"
    table.press("Scoresheet")
    yield "final-sheet"


def house_rules(open_game, api):
    table = open_game(api.start(rounds=[MOON], rules=EVERY_RULE | {"bag_limit": 5}, target=100))
    yield "moon"
    table.keys(3, 3, 3)
    yield "forbidden-bid"
    table.steps_out("Dev")
    table.press("Deal again")
    table.keys(5, 5, 5)
    yield "three"


def own_numbers(open_game, api):
    game = api.start(rounds=[FIRST])
    table = open_game(game)
    table.menu("Phones and TV", "Just my numbers", "Cleo")
    yield "own-bid"
    table.keys(4)
    yield "own-waiting"
    table.saved()
    api.put_round(
        game, 2, {"bids": SECOND["bids"]}, version=api.reload(game)["rounds"][1]["version"]
    )
    api.put_round(game, 1, SECOND, version=1)
    table.says("Another phone corrected round 1.", "#top")
    table.keys(5, "Q♠")
    yield "own-pile"


WALKS = [a_round, long_names, the_menu, a_large_table, the_end, house_rules, own_numbers]
