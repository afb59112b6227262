import pytest

from scorekeeper.sparts.round import CARDS, COUNTS, Round
from scorekeeper.sparts.rules import NAMED_SETS

from ...borrowed import WORKED
from ...rounds import FIRST, FOUR, NAMES, SECOND, played_round
from ...visitors import Page, text_of


def cells(*rounds):
    """Rounds as they are typed into the grid."""
    typed = {}
    for number, calls in enumerate(rounds, 1):
        for line in COUNTS:
            typed |= {f"{number}-{line}-{seat}": str(n) for seat, n in enumerate(calls[line])}
        typed |= {f"{number}-{card}": str(calls[card]) for card in CARDS if calls[card] is not None}
        typed |= {f"{number}-out-{seat}": "1" for seat in calls.get("sitting_out", ())}
    return typed


def kept(page):
    return Page(page.text).forms[0][1]


def games(api):
    return [api.reload(game) for game in api.get("/api/games").json["games"]]


@pytest.fixture
def send(scorer):
    return lambda page, name=FOUR, **typed: scorer.submit(page, name=name, **typed)


@pytest.fixture
def grid(send):
    return send("print/enter", played_on="2019-05-04", rounds=2, first_dealer=2, made=20)


def test_a_scoresheet_is_saved_on_its_date_with_its_dealer_and_rules(send, grid, api):
    page = send(grid, **cells(FIRST, SECOND) | {"2-hearts-0": ""}, save=1)
    assert "Saved for Saturday, 4 May 2019: Ada 23, Dev 21, Cleo 16, Ben −26." in text_of(page)
    [game] = games(api)
    assert (game["status"], game["totals"]) == ("finished", [23, -26, 16, 21])
    assert [round["dealer"] for round in game["rounds"]] == [2, 3]


def test_checking_shows_the_totals_and_saves_nothing(send, grid, api):
    page = send(grid, **cells(FIRST, SECOND), check=1)
    assert "Total 6 4 −3 1" in text_of(page)
    assert "Total 23 −26 16 21" in text_of(page)
    assert games(api) == []


def test_every_faulty_round_is_pointed_out_and_everything_typed_is_kept(send, grid, api):
    typed = cells(FIRST | {"tricks": [3, 5, 3, 1]}, SECOND, FIRST) | {"3-bids-1": "x"}
    page = send(grid, **typed, rounds=4, save=1)
    assert page.status_code == 422
    for words in (
        "Look at rounds 1, 3, 4.",
        "The tricks add up to 12",
        "The bids need a number for Ben.",
        "This round is empty.",
    ):
        assert words in text_of(page)
    assert typed.items() <= kept(page).items()
    assert games(api) == []


def test_only_a_miscount_can_be_saved_as_called(send, grid, api):
    ticked = {"1-as_called": "1", "save": 1}
    page = send(grid, **cells(FIRST | {"bids": [14, 4, 6, 0]}, SECOND), **ticked)
    assert "Ada’s bid must be from 0 to 13" in text_of(page)
    assert "as called" not in text_of(page)
    send(grid, **cells(FIRST | {"tricks": [3, 5, 3, 1]}, SECOND), **ticked)
    assert [round["as_called"] for round in games(api)[0]["rounds"]] == [True, False]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rounds": 1}, "Round 2 has numbers in it"),
        ({"rounds": "9" * 400}, "from 1 to 120"),
        ({"name": FOUR[:3]}, "Seat 4 needs a name"),
        ({"name": ["Ada", "ada ", "Cleo", "Dev"]}, "Ada has two seats"),
        ({"played_on": ""}, "The date must be a real one"),
        ({"played_on": "1066-10-14"}, "in the years 1900"),
        ({"first_dealer": 5}, "one of the 4 seats"),
        ({"kitty": "eaten"}, "The kitty"),
        ({"made": "9" * 400}, "from −100 to 100"),
    ],
)
def test_a_faulty_set_up_loses_nothing_in_the_grid(send, grid, api, change, message):
    page = send(grid, **cells(FIRST, SECOND), **change, save=1)
    assert page.status_code == 422
    assert message in text_of(page).partition("Date, players")[0]
    assert cells(FIRST, SECOND).items() <= kept(page).items()
    assert games(api) == []


@pytest.mark.parametrize("worked", WORKED.values(), ids=WORKED)
def test_a_game_under_borrowed_rules_is_typed_in(send, api, worked):
    setup = {"played_on": "2019-05-04", "rounds": len(worked.rounds), "target": worked.target}
    grid = send("print/enter", name=worked.names, **setup, **worked.rules)
    ticks = {f"{n}-as_called": "1" for n, r in enumerate(worked.rounds, 1) if "as_called" in r}
    send(grid, name=worked.names, **cells(*worked.rounds), **ticks, save=1)
    [game] = games(api)
    assert (game["status"], game["totals"]) == ("finished", worked.totals)
    assert game["target"] == worked.target


def test_changing_the_rules_keeps_the_grid(send, grid, api):
    page = send(grid, **cells(FIRST, SECOND), **NAMED_SETS["spades"].to_dict())
    assert "House rules: Spades style" in text_of(page)
    assert games(api) == []
    send(page, save=1)
    # Bids score 30, 41, −60, −50 and then 30, −60, 41, 50. Cards come to −17, −37, 5, −1.
    assert games(api)[0]["totals"] == [43, -56, -14, -1]


def test_a_draft_from_before_bags_is_saved_without_them(send, grid, api):
    later = dict.fromkeys(("made_zero", "bag_limit", "bag_penalty", "moon", "last_bid", "target"))
    send(grid, **cells(FIRST, SECOND), **later, fewest_players=None, save=1)
    assert games(api)[0]["totals"] == [23, -26, 16, 21]


def test_a_double_tap_saves_one_game(send, grid, api):
    for _ in range(2):
        assert "Saved for" in text_of(send(grid, **cells(FIRST, SECOND), save=1))
    assert len(games(api)) == 1


def test_every_blank_is_a_zero(send, grid, api):
    typed = {name: text for name, text in cells(FIRST, SECOND).items() if text != "0"}
    send(
        grid,
        **typed,
        **{"1-ten_of_hearts": 0, "2-queen_of_spades": 0, "2-jack_of_diamonds": 0},
        save=1,
    )
    assert games(api)[0]["totals"] == [23, -26, 16, 21]


def test_a_round_with_no_bids_is_not_taken_for_four_bids_of_zero(send, grid):
    page = send(grid, **cells(FIRST | {"bids": [""] * 4}, SECOND), check=1)
    assert "This round has no bids." in text_of(page)


def test_checking_finds_one_name_in_two_seats(send, grid):
    page = send(grid, name=["Ada", "ada", "Cleo", "Dev"], **cells(FIRST, SECOND), check=1)
    assert "Ada has two seats" in text_of(page)
    assert "Every round adds up" not in text_of(page)


def test_the_same_scoresheet_typed_again_is_saved_only_after_a_question(send, scorer, grid, api):
    send(grid, **cells(FIRST, SECOND), save=1)
    again = send("print/enter", played_on="2019-05-05", rounds=2)
    page = send(again, **cells(FIRST, SECOND), save=1)
    assert "Ada, Ben, Cleo and Dev played on Saturday, 4 May 2019" in text_of(page)
    assert len(games(api)) == 1
    scorer.agree(page, name=FOUR, save=1)
    assert len(games(api)) == 2


def test_a_date_in_the_future_is_saved_only_after_a_question(send, scorer, grid, api):
    page = send(grid, **cells(FIRST, SECOND), played_on="2962-05-04", save=1)
    assert "is in the future" in text_of(page)
    assert games(api) == []
    scorer.agree(page, name=FOUR, save=1)
    assert games(api)[0]["played_on"] == "2962-05-04"


def test_a_late_arrival_is_ticked_as_sitting_out(send, api):
    five = NAMES[:5]
    grid = send("print/enter", name=five, played_on="2019-05-04", rounds=1)
    calls = Round.from_dict(FIRST).reseated([0, 1, None, 2, 3]).to_dict()
    page = send(grid, name=five, **cells(calls) | {"1-bids-2": "2"}, save=1)
    assert "Cleo sits out this round" in text_of(page)
    send(page, name=five, **{"1-bids-2": ""}, save=1)
    [game] = games(api)
    assert (game["rounds"][0]["sitting_out"], game["totals"]) == ([2], [-4, -6, 0, -3, 1])


def test_with_seven_the_dealers_are_ticked_until_the_table_chooses_others(send):
    def ticked(page):
        return [name for name in kept(page) if "-out-" in name]

    seven = [*NAMES, "Gus"]
    grid = send("print/enter", name=seven, played_on="2019-05-04", rounds=2)
    assert ticked(grid) == ["1-out-0", "2-out-1"]
    grid = send(grid, name=seven, first_dealer=6)
    assert ticked(grid) == ["1-out-6", "2-out-0"]
    grid = send(grid, name=seven, rounds=3, **{"2-out-0": None, "2-out-4": "1"})
    assert ticked(grid) == ["1-out-6", "2-out-4", "3-out-1"]


@pytest.mark.slow
def test_the_largest_game_fits_one_request(send, api):
    names = [f"{seat}{'🂡' * 39}" for seat in range(8)]
    played = [played_round(n, 6).reseated([*range(6), None, None]) for n in range(120)]
    rounds = [round.to_dict() | {"tricks": [2] * 6 + [0, 0]} for round in played]
    ticks = {f"{number}-as_called": "1" for number in range(1, 121)}
    grid = send("print/enter", name=names, played_on="2019-05-04", rounds=120)
    usual = {name: None for name in kept(grid) if "-out-" in name}
    send(grid, name=names, **usual | cells(*rounds), **ticks, save=1)
    assert len(games(api)[0]["rounds"]) == 120
