"""A walk through every state of the table screen. Each function yields the states' names."""

from ..rounds import FIRST, NAMES, SECOND, played_round

ALIKE = ["Daniel", "Danielle", "Christopher Lee", "Christopher Ray", "Zoë", "Maximiliana"]
SIX = [played_round(seed, 6).to_dict() for seed in range(6)]


def a_round(open_game, api):
    table = open_game(api.start(NAMES, SIX[:2]))
    table.keys(3, 1)
    yield "bids"
    table.keys(2, 2, 1, 0)
    yield "hand"
    table.press("Ada")
    table.keys(2, 3)
    table.press("J♦")
    yield "piles"
    table.keys(8)
    yield "warning"
    table.keys(1, 2, 0, 3, 4, 1, 2, 2)
    yield "cards"
    table.keys("Dev", "Ben")
    yield "outcome"
    table.press("Sheet")
    yield "scoresheet"
    table.press("Fix round 2")
    yield "fix"
    table.press_labelled("Ada’s cards")
    yield "fix-cards"
    table.press_labelled("Ada’s bid")
    table.keys(8)
    table.save()
    yield "confirm"


def long_names(open_game, api):
    table = open_game(api.start(ALIKE, SIX[:5]))
    yield "last-round"
    table.keys(3, 1, 2, 2, 1, 0)
    yield "long-hand"
    table.tap(table.cell("who", 0))
    table.keys(2, 3, 3, 4)
    for card in ("Q♠", "10♥", "J♦"):
        table.press(card)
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
    yield "deal-again"
    table.press("Deal again")
    table.says("missed round 1", "#dialog")
    yield "sit-out"
    table.press("The average")
    for path in (
        ["Put something right"],
        ["Put something right", "Adjust points"],
        ["Put something right", "Take back round 1"],
        ["This game"],
        ["This game", "Who sits out"],
        ["This game", "Number of rounds"],
        ["This game", "End the game early"],
        ["Other screens"],
        ["This phone"],
    ):
        table.menu(*path)
        yield path[-1].lower().replace(" ", "-")
        table.press_labelled("Close")
    for name in NAMES[:3]:
        table.steps_out(name)
    yield "waiting"


def a_large_table(open_game, api):
    table = open_game(api.start([*NAMES, "Gus"]))
    yield "seven-bids"
    table.score(played_round(1, 6).reseated([None, *range(6)]).to_dict())
    table.press("The lowest")
    table.keys(1, 1, 1, 2, 2, 0)
    yield "seven-hand"
    table.press("Ada")
    table.keys(1, 2)
    yield "seven-piles"
    table.menu()
    yield "seven-menu"
    table.press_labelled("Close")
    table.press("Sheet")
    yield "seven-sheet"


def the_end(open_game, api):
    table = open_game(api.start(NAMES, SIX))
    table.says("wins", ".winner")
    yield "finale"
    table.press("Share")
    table.says("Press and hold", ".share")
    yield "share"
    table.press("Close")
    table.press("Play on")
    yield "play-on"
    table = open_game(api.start(rounds=[FIRST, SECOND], planned_rounds=2))
    table.says("wins", ".winner")
    yield "second-finale"
    table.press("Sheet")
    table.press("−36")
    yield "arithmetic"


def mishaps(open_game, api):
    game = api.start(rounds=[FIRST])
    table = open_game(game)
    table.keys(4, 0, 3, 6, 9, 5, 5)
    table.score(FIRST | {"tricks": [9, 5, 1, 1]})
    yield "as-called"
    table.press("Go back")
    version = api.reload(game)["rounds"][0]["version"]
    api.delete(f"/api/games/{game['id']}/rounds/1", json={"version": version})
    table.says("wiped meanwhile")
    yield "stranded"
    mirrored = {name: v[::-1] if isinstance(v, list) else 3 - v for name, v in FIRST.items()}
    table = open_game(api.start(rounds=[FIRST, mirrored], planned_rounds=2))
    table.says("share the win", ".winner")
    yield "tie"
    table = open_game(api.start([*NAMES, "Gus", "Hana"]))
    table.menu()
    yield "eight-menu"


WALKS = [a_round, long_names, the_menu, a_large_table, the_end, mishaps]
