"""Looking back on a phone: a season from its form to its honours, and searching the nights."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from ..past import MARCH, enter_order, play, play_with_a_part_timer
from ..rounds import FIRST
from .test_everyone import LONG_NAMES, faults_of


@pytest.fixture
def part_time_game(app, group):
    """The last game of a spring in which Ada wins every week."""
    with app.app_context():
        for week in range(20):
            enter_order(group, MARCH + timedelta(days=4 * week), "Ada Ben Cleo Dev")
        play(group, [FIRST] * 20, [LONG_NAMES[0], LONG_NAMES[4], "Dev", "Ada"], played_on=MARCH)
        return play_with_a_part_timer(group, played_on=MARCH)


@pytest.mark.slow
def test_a_season_is_added_sorted_checked_and_honoured(no_pango, part_time_game, phone):
    home, faults = phone.url, {}

    def follow(link, heading):
        phone.get_by_role("link", name=link).first.click()
        phone.get_by_role("heading", name=heading).first.wait_for()
        faults[heading] = faults_of(phone)

    phone.goto(f"{home}seasons/new")
    phone.get_by_label("Name").fill("Spring league")
    phone.get_by_label("First day").fill("2025-03-01")
    phone.get_by_label("Last day").fill("2025-05-31")
    phone.get_by_label("Nights that count").fill("10")
    phone.get_by_role("button", name="Add the season").click()
    phone.get_by_role("link", name="Player", exact=True).click()
    expect(phone.locator("[aria-sort=ascending]")).to_have_text("Player")
    faults["standings"] = faults_of(phone)
    follow("680", "League points")
    expect(phone.get_by_text("dropped")).to_have_count(10)
    follow("Ada", "One piece of advice")
    phone.goto(f"{home}seasons")
    follow("Champion: Ada", "Ada is the champion")
    phone.get_by_role("button", name="Share").click()
    expect(phone.get_by_label("The result as text")).to_have_value(re.compile("1st Ada: 680"))
    phone.goto(f"{home}games/{part_time_game.id}/review")
    faults["review"] = faults_of(phone)
    assert {page: found for page, found in faults.items() if found} == {}


def test_what_a_search_finds_starts_on_the_first_screen(part_time_game, phone):
    phone.get_by_role("link", name="Nights").click()
    phone.get_by_role("searchbox").fill("esme, march")
    phone.keyboard.press("Enter")
    expect(phone.locator("a.night")).to_have_count(1)
    expect(phone.locator("a.night")).to_be_in_viewport(ratio=1)


def test_headings_can_be_read_and_sort_links_tapped_on_the_smallest_phone(part_time_game, phone):
    home = phone.url
    phone.set_viewport_size({"width": 320, "height": 560})
    for path in (f"games/{part_time_game.id}/review", f"nights/{MARCH}", "players?year=2025"):
        phone.goto(home + path)
        sizes = phone.locator("thead th").evaluate_all(
            "(all) => all.map((th) => parseFloat(getComputedStyle(th).fontSize))"
        )
        assert min(sizes) >= 12, path
    boxes = [link.bounding_box() for link in phone.locator(".sortable thead a:visible").all()]
    assert min(side for box in boxes for side in (box["width"], box["height"])) >= 44
    assert max(box["x"] + box["width"] for box in boxes) <= 320


@pytest.mark.slow
def test_pages_with_a_marked_row_are_accessible(part_time_game, group, api, phone):
    home, ada = phone.url, part_time_game.seats[0].player_id
    api.start(rounds=[FIRST])
    phone.context.add_cookies([{"name": f"me-{group.id}", "value": ada, "url": home}])
    for path in ("", f"nights/{MARCH}", "players", "records"):
        phone.goto(home + path)
        expect(phone.locator("[data-me]").first).to_be_visible()
        assert faults_of(phone) == [], path
