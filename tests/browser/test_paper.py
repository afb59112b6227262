import re

import pytest
from playwright.sync_api import expect

from ..pdfs import Pdf
from ..rounds import FIRST, FOUR, NAMES, played_round


def show_grid(page, names):
    page.get_by_label("Date played").fill("2019-05-04")
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Seat {seat}", exact=True).fill(name)
    page.get_by_label("Rounds").fill("1")
    page.get_by_role("button", name="Show the grid").click()


@pytest.fixture
def grid(phone):
    """A one-round scoresheet, ready to be typed in."""
    phone.get_by_role("link", name="Nights").click()
    phone.get_by_role("link", name="Type in a scoresheet").click()
    show_grid(phone, FOUR)
    expect(phone.get_by_label("Bid, Ada, round 1")).to_be_focused()
    return phone


def type_first_round(page):
    for value in [*FIRST["bids"], *FIRST["tricks"], *FIRST["hearts"], "B", "A", "C"]:
        page.keyboard.type(f"{value}\n")


def test_a_scoresheet_is_typed_in_by_keyboard_alone(grid):
    type_first_round(grid)
    grid.keyboard.press("Tab")
    grid.keyboard.press("Enter")
    expect(grid.get_by_role("status")).to_contain_text(re.compile(r"Dev\s1, Cleo"))
    expect(grid.get_by_text("did not save it")).to_be_hidden()


def test_a_named_set_fills_in_the_rules_and_the_examples_follow_what_is_typed(phone):
    phone.goto(f"{phone.url}house-rules")
    spades = phone.get_by_role("button", name="Spades style")
    spades.click()
    expect(phone.get_by_text("House rules: Spades style")).to_be_visible()
    expect(spades).to_have_attribute("aria-pressed", "true")
    phone.get_by_text("Choose each rule").click()
    phone.get_by_label("A nil").fill("70")
    expect(phone.get_by_text("Bid 0 and take 2: −70.")).to_be_visible()
    expect(spades).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("players", [4, 8])
def test_the_board_on_a_tv_cuts_no_name_and_breaks_no_word(phone, api, players):
    names = ["Konstantinovna", "Christopher Lee", "Maximiliano", "Wolfgang Amadeus Mozart", *FOUR]
    round = played_round(1).reseated([*range(4), *[None] * (players - 4)]).to_dict()
    game = api.start(names[:players], [round] * 2, target=100, rules={"bag_limit": 5})
    phone.set_viewport_size({"width": 1280, "height": 720})
    phone.goto(f"{phone.url}games/{game['id']}/board")
    shown = phone.locator(".who b")
    assert sorted(shown.all_inner_texts()) == sorted(names[:players])
    cut = "(all) => all.filter((b) => b.scrollWidth > b.clientWidth).map((b) => b.textContent)"
    assert shown.evaluate_all(cut) == []
    assert phone.evaluate("document.documentElement.scrollHeight") <= 720


def test_arrows_move_about_the_grid_and_typing_replaces_a_number(grid):
    grid.keyboard.type("3")
    for key in ("ArrowRight", "ArrowDown"):
        grid.keyboard.press(key)
    expect(grid.get_by_label("Took, Ben, round 1")).to_be_focused()
    for key in ("ArrowUp", "ArrowLeft", "4"):
        grid.keyboard.press(key)
    expect(grid.get_by_label("Bid, Ada, round 1")).to_have_value("4")


def test_a_half_typed_scoresheet_survives_a_reload_and_a_closed_tab(grid):
    type_first_round(grid)
    grid.reload()
    expect(grid.get_by_label("Took, Ben, round 1")).to_have_value("5")

    page = grid.context.new_page()
    page.goto(grid.url)
    grid.close()
    page.get_by_role("button", name="Carry on with it").click()
    page.get_by_role("button", name="Save the game").click()
    expect(page.get_by_role("status")).to_contain_text("Saturday, 4 May 2019")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_without_pango_the_browser_prints_the_scoresheet_on_one_page(no_pango, api, phone, paper):
    rounds = [played_round(n, 6, number=n).to_dict() for n in range(1, 13)]
    game = api.start(NAMES, rounds, planned_rounds=12)
    phone.goto(f"{phone.url}games/{game['id']}/scoresheet?paper={paper}")
    expect(phone.get_by_role("button", name="Print this page")).to_be_visible()
    pdf = Pdf(phone.pdf(prefer_css_page_size=True))
    assert (pdf.paper, len(pdf.pages)) == (paper, 1)
    assert all(f"{name} deals" in pdf.text for name in NAMES)
    assert "How to get PDFs" not in pdf.text


def test_going_back_and_starting_another_grid_keeps_the_half_typed_one(grid):
    type_first_round(grid)
    grid.go_back()
    show_grid(grid, FOUR)
    grid.get_by_label("Bid, Ada, round 1").fill("3")
    grid.get_by_role("button", name="Carry on with it").click()
    expect(grid.get_by_label("Took, Ben, round 1")).to_have_value("5")


def test_a_draft_left_by_the_first_release_is_offered(phone):
    phone.goto(f"{phone.url}print/enter")
    fields = "sheet_id=1&played_on=2019-05-04&name=Ada&name=Ben&name=Cleo&name=Dev&1-bids-1=4"
    keep = "text => localStorage.setItem(`sparts paper-sheet ${location}`, JSON.stringify(text))"
    phone.evaluate(keep, fields)
    phone.reload()
    phone.get_by_role("button", name="Carry on with it").click()
    expect(phone.get_by_label("Bid, Ben, round 1")).to_have_value("4")


def test_enter_passes_over_whoever_sat_out(phone):
    phone.goto(f"{phone.url}print/enter")
    show_grid(phone, [*NAMES, "Gus"])
    expect(phone.get_by_label("Bid, Ben, round 1")).to_be_focused()
    phone.get_by_label("Ada sat out round 1").uncheck()
    phone.get_by_label("Ben sat out round 1").check()
    phone.get_by_label("Bid, Ada, round 1").press("Enter")
    expect(phone.get_by_label("Bid, Cleo, round 1")).to_be_focused()


def test_results_are_typed_one_after_another_without_a_minus_key(phone, api):
    api.start(NAMES[:5], final_totals=[1, 2, 3, 4, 5])
    phone.get_by_role("link", name="Nights").click()
    phone.get_by_role("link", name="Type in old results").click()
    phone.get_by_label("Date played").fill("2019-05-04")
    for first in (12, 30):
        phone.wait_for_load_state()
        phone.get_by_label("Total 1 is below zero").tap()
        phone.keyboard.type(f"{first}\n{first - 1}\n\n{first - 2}\n4\n\n")
        expect(phone.get_by_role("status")).to_contain_text(re.compile(rf"Esme\s4, Ada\s−{first}"))


def test_choosing_the_paper_keeps_the_blank_scoresheets_names(no_pango, phone):
    phone.get_by_role("link", name="Print").click()
    phone.get_by_text("Blank scoresheet", exact=True).click()
    phone.get_by_label("Seat 1").fill("Zoë")
    phone.get_by_label("A4").check()
    phone.get_by_label("Seat 1").press("Enter")
    expect(phone.get_by_text("Zoë deals")).to_be_visible()
    expect(phone.locator("html")).to_have_class("a4")


def test_in_the_home_screen_app_a_printout_has_a_way_back(phone):
    phone.add_init_script("Object.defineProperty(navigator, 'standalone', {value: true})")
    phone.get_by_role("link", name="Print").click()
    phone.wait_for_load_state()
    phone.get_by_role("button", name="Rules card").click()
    expect(phone.get_by_role("button", name="Print this page")).to_be_visible()
    phone.wait_for_load_state()
    phone.get_by_role("link", name="Back").click()
    expect(phone.get_by_role("heading", name="Print", exact=True)).to_be_visible()


def test_in_the_home_screen_app_the_share_sheet_gets_the_pdf(phone):
    phone.add_init_script(
        "navigator.standalone = true; navigator.canShare = () => true;"
        "navigator.share = async ({files}) => { window.shared = files[0]; };"
    )
    phone.reload()
    phone.goto(f"{phone.url}print/rules?paper=letter")
    phone.get_by_role("button", name="Share").click(timeout=90_000)
    name, data = phone.evaluate(
        "async () => [shared.name, [...new Uint8Array(await shared.arrayBuffer())]]"
    )
    assert (name, Pdf(bytes(data)).paper) == ("sparts-rules.pdf", "letter")


def test_one_press_of_back_leaves_the_trick_page(phone):
    phone.goto(f"{phone.url}rules")
    phone.get_by_role("link", name="Who takes this trick?").click()
    for card in ("2♣", "3♣", "A♥"):
        phone.wait_for_load_state()
        phone.get_by_role("link", name=card).click()
        expect(phone.locator(".played")).to_contain_text(card)
    phone.go_back()
    expect(phone.get_by_role("heading", name="How to play")).to_be_visible()
