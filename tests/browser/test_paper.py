import pytest
from playwright.sync_api import expect

from ..pdfs import Pdf
from ..rounds import FIRST, FOUR, NAMES, played_round


@pytest.fixture
def grid(phone):
    """A one-round sheet, ready to be typed in."""
    phone.get_by_role("link", name="Print").click()
    phone.get_by_role("link", name="Type in a paper sheet").click()
    phone.get_by_label("Date played").fill("2019-05-04")
    for seat, name in enumerate(FOUR, 1):
        phone.get_by_label(f"Seat {seat}", exact=True).fill(name)
    phone.get_by_label("Rounds").fill("1")
    phone.get_by_role("button", name="Show the grid").click()
    expect(phone.get_by_label("Bid, Ada, round 1")).to_be_focused()
    return phone


def type_first_round(page):
    for value in [*FIRST["bids"], *FIRST["tricks"], *FIRST["hearts"], "B", "A", "C"]:
        page.keyboard.type(f"{value}\n")


def test_a_sheet_is_typed_in_by_keyboard_alone(grid):
    type_first_round(grid)
    grid.keyboard.press("Tab")
    grid.keyboard.press("Enter")
    expect(grid.get_by_role("status")).to_contain_text("Dev wins with 1")
    expect(grid.get_by_text("did not save it")).to_be_hidden()


def test_arrows_move_about_the_grid_and_typing_replaces_a_number(grid):
    grid.keyboard.type("3")
    for key in ("ArrowRight", "ArrowDown"):
        grid.keyboard.press(key)
    expect(grid.get_by_label("Took, Ben, round 1")).to_be_focused()
    for key in ("ArrowUp", "ArrowLeft", "4"):
        grid.keyboard.press(key)
    expect(grid.get_by_label("Bid, Ada, round 1")).to_have_value("4")


def test_a_half_typed_sheet_survives_a_reload_and_a_closed_tab(grid):
    type_first_round(grid)
    grid.reload()
    expect(grid.get_by_label("Took, Ben, round 1")).to_have_value("5")

    page = grid.context.new_page()
    page.goto(grid.url)
    grid.close()
    page.get_by_role("button", name="Carry on with it").click()
    page.get_by_role("button", name="Save the game").click()
    expect(page.get_by_role("status")).to_contain_text("Saturday 4 May 2019")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_without_pango_the_browser_prints_the_sheet_on_one_page(no_pango, api, phone, paper):
    rounds = [played_round(n, 6, number=n).to_dict() for n in range(1, 13)]
    game = api.start(NAMES, rounds, planned_rounds=12)
    phone.goto(f"{phone.url}games/{game['id']}/scoresheet?paper={paper}")
    expect(phone.get_by_role("button", name="Print this page")).to_be_visible()
    pdf = Pdf(phone.pdf(prefer_css_page_size=True))
    assert (pdf.paper, len(pdf.pages)) == (paper, 1)
    assert "Ada Ben Cleo Dev Esme Finn" in pdf.lines
    assert "How to get PDFs" not in pdf.text
