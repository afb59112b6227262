"""People arrive, step out and leave, and the table screen follows."""

import re

import pytest
from playwright.sync_api import expect

from ..pdfs import Pdf
from ..rounds import FIRST, FOUR, NAMES, played_round
from .table import Table

SEVEN = [*NAMES, "Gus"]


def round_for(seed, seats, players):
    """A round played by those seats, with a 0 for each of the others."""
    places = [seats.index(seat) if seat in seats else None for seat in range(players)]
    calls = played_round(seed, len(seats)).reseated(places).to_dict()
    calls.pop("sitting_out", None)
    return calls


def names_of(game):
    return [player["name"] for player in game["players"]]


@pytest.mark.slow
def test_a_familys_evening_is_one_game_with_one_winner(phone, api, scorer):
    api.start(["Finn", "Gus", "Hana", "Ivo"], [FIRST], planned_rounds=1, played_on="2026-01-02")
    game = api.start(NAMES[:5])
    table = Table.open(phone, game)
    for number in (1, 2):
        table.score(round_for(number, [0, 1, 2, 3, 4], 5))

    table.taps = 0
    table.arrives("Finn", after="Ben")
    assert table.taps == 3
    table.names = ["Ada", "Ben", "Finn", "Cleo", "Dev", "Esme"]
    table.says("Finn missed 2 rounds", "#dialog")
    offered = int(phone.locator(".priced strong").nth(1).inner_text().replace("−", "-"))
    table.press("The average")
    table.says("Finn deals 8 each, 4 to the kitty", "#top")
    assert table.totals()[2] == offered
    for number in (3, 4):
        table.score(round_for(number, [0, 1, 2, 3, 4, 5], 6))

    table.taps = 0
    table.steps_out("Esme")
    assert table.taps == 2
    table.says("Esme away", ".sitter")
    table.says("10 each, 2 to the kitty", "#top")
    table.score(round_for(5, [0, 1, 2, 3, 4], 6))
    table.saved()

    game = api.reload(game)
    assert len(api.get("/api/games").json["games"]) == 2
    assert names_of(game) == table.names
    assert [round["sitting_out"] for round in game["rounds"]] == [[2], [2], [], [], [5]]
    assert sum(round["sit_out_points"][2] for round in game["rounds"]) == offered
    [winner] = [n for n, place in zip(names_of(game), game["places"], strict=True) if place == 1]
    table.says(f"{winner} wins", ".winner")
    assert table.totals() == sorted(game["totals"], reverse=True)

    table.menu()
    address = phone.get_by_role("link", name="Print").get_attribute("href")
    pdf = Pdf.of(scorer.get(address))
    totals = [str(total).replace("-", "−") for total in game["totals"]]
    assert f"{winner} wins with {totals[game['places'].index(1)]}" in pdf.text
    assert pdf.text.count("sat out") >= 3
    last_row = re.compile(r"\b.*".join(totals))
    assert any(last_row.search(line) for line in pdf.lines), pdf.lines


@pytest.mark.parametrize(
    ("answer", "bids", "sitting_out"),
    [
        ("Deal again", [None, 5, None, None, None], []),
        ("After this round", [None, 3, 5, None, None], [4]),
    ],
)
def test_an_arrival_after_a_bid_asks_whether_to_deal_again(phone, api, answer, bids, sitting_out):
    game = api.start()
    table = Table.open(phone, game)
    table.keys(3)
    table.arrives("  Zoë <b> ", after="Dev")
    table.press(answer)
    table.says("Zoë <b>", ".grid")
    table.keys(5)
    table.saved()
    [round] = api.reload(game)["rounds"]
    assert (round["bids"], round["sitting_out"]) == (bids, sitting_out)


def test_a_bad_name_is_refused_and_kept_and_a_mistaken_arrival_is_undone(phone, api):
    game = api.start()
    table = Table.open(phone, game)
    table.arrives("x" * 41, after="Ada")
    table.says("A name can have 40 characters, and this has 41.", "#dialog")
    name = phone.locator("#dialog input")
    expect(name).to_have_value("x" * 41)
    name.fill("ben")
    table.press("Seat them")
    table.says("Ben is at the table already.", "#dialog")
    name.fill("Gus")
    table.press("Seat them")
    table.saved()
    assert names_of(api.reload(game)) == ["Ada", "Gus", *FOUR[1:]]

    table.menu("Put something right", "Undo an arrival", "Take Gus out")
    table.says("13 each", "#top")
    table.saved()
    assert names_of(api.reload(game)) == FOUR


def test_with_three_left_the_game_waits_or_goes_on_with_three(phone, api):
    table = Table.open(phone, api.start(rounds=[FIRST]))
    table.steps_out("Cleo")
    table.says("3 players A round needs 4.")
    expect(phone.locator(".keypad")).to_have_count(0)
    table.press("Play with three")
    table.says("Ben deals 17 each, 1 to the kitty", "#top")
    table.keys(17)
    expect(table.cell("bids", 3)).to_have_text("17")
    assert not table.scrolls()


def test_the_table_chooses_other_sitters_and_closing_the_question_answers_it(phone, api):
    game = api.start(SEVEN)
    table = Table.open(phone, game)
    table.says("Ada deals, sits out", ".sitter")
    table.keys(2)
    table.menu("This game", "Who sits out", "Ada")
    table.press("Done")
    table.says("A round needs 4 to 6 players dealt in, not 7.", "#dialog")
    table.press("Dev")
    table.press("Done")
    table.says("Dev sits out", ".sitter")
    table.score(round_for(1, [0, 1, 2, 4, 5, 6], 7))
    table.says("Dev missed 1 round", "#dialog")
    phone.keyboard.press("Escape")
    phone.wait_for_function("() => !document.querySelector('#dialog > *')")
    table.saved()
    assert api.reload(game)["rounds"][0]["sitting_out"] == [3]
    phone.reload()
    table.says("Ben deals, sits out", ".sitter")
    expect(phone.locator("#dialog")).to_be_hidden()


def test_who_sat_out_is_corrected_afterwards(phone, api):
    calls = {
        name: [*value, 0] if isinstance(value, list) else value for name, value in FIRST.items()
    }
    game = api.start(NAMES[:5], [calls | {"sitting_out": [4]}])
    table = Table.open(phone, game)
    table.press("Nothing")
    for words in ("Fix round 1", "Who sat out", "Esme", "Dev", "Done"):
        table.press(words)
    table.says("Esme bids", ".prompt")
    table.keys(0, 2, 1)
    table.save()
    table.says("Sat out: Esme → Dev", "#dialog")
    table.press("Save correction")
    table.saved()
    game = api.reload(game)
    assert (game["rounds"][0]["sitting_out"], game["totals"]) == ([3], [-4, -6, -3, 0, 1])
    table.press("Scoresheet")
    table.says("Bid 3 4 6 sat out 0", ".sheet")


def test_eight_may_scroll_but_the_row_that_is_asked_stays_in_view(phone, api):
    phone.set_viewport_size({"width": 360, "height": 500})
    table = Table.open(phone, api.start([*SEVEN, "Hana"], first_dealer=1))
    expect(phone.locator(".sitter")).to_have_count(2)
    for _ in range(7):
        expect(phone.locator(".cell[aria-current]")).to_be_in_viewport(ratio=0.9)
        table.keys(1)


def test_seven_still_fit_with_all_that_a_phone_says_when_the_server_is_away(phone, api):
    game = api.start(SEVEN, [round_for(1, [1, 2, 3, 4, 5, 6], 7)], planned_rounds=2)
    table = Table.open(phone, game)
    table.press("Nothing")
    table.saved()
    phone.context.route("**/*", lambda route: route.abort())
    table.fill(round_for(2, [0, 2, 3, 4, 5, 6], 7))
    table.state_is("Offline · 1 round unsent")
    assert not table.scrolls()
    table.save()
    table.press("Rematch")
    table.says("Only on this phone", "#top")
    assert not table.scrolls()
    table.keys(1, 1, 1, 1, 1, 1)
    table.pile("Ada", 1, 1)
    assert not table.scrolls()
