import pytest
from playwright.sync_api import expect

from ..rounds import played_round
from .lobby import home_of, press, says
from .table import Table
from .test_everyone import LONG_NAMES, faults_of

pytestmark = pytest.mark.slow

NAMES = [*LONG_NAMES, "Christopher Lee", "Christopher Reeve", "Ada"]
TV = {"width": 1920, "height": 1080}


def test_a_club_night_from_the_draw_to_the_standings(phone, new_phone, site, group, api):
    phone.get_by_role("link", name="club night").click()
    phone.get_by_label("Who came?").fill("\n".join(NAMES))
    says(phone, "Draw the tables · 9 people")
    press(phone, "Draw the tables")
    says(phone, "Tick two people")
    boxes = phone.locator("[name=swapping]")
    expect(phone.locator("[name=swap]")).to_have_count(0)
    drawn = [box.get_attribute("value") for box in boxes.all()]
    boxes.first.check()
    boxes.last.click()
    says(phone, "have swapped")
    phone.go_back()
    phone.go_forward()
    expect(boxes.first).to_have_attribute("value", drawn[-1])
    # Anywhere else, the Start button floats over whatever happens to be scrolled beneath it.
    phone.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    faults = faults_of(phone)
    press(phone, "Start 2 tables")
    says(phone, "Tap your name")
    faults += faults_of(phone)
    games = sorted(api.get("/api/games").json["games"], key=lambda game: -len(game["players"]))
    seated = [player["name"] for game in games for player in game["players"]]
    assert seated == [drawn[-1], *drawn[1:-1], drawn[0]]

    tv = new_phone(f"{site}/join/{group.watch_key}", viewport=TV)
    tv.goto(f"{home_of(tv)}club/board")
    phone.locator(".finder a").filter(has_text="Ada").click()
    Table(phone).says("Ada")
    for number in range(1, 6):
        api.put_round(games[0], number, played_round(number, 5).to_dict())
    says(tv, "1 table in play", "#top")
    expect(tv.locator(".club-standings tbody tr")).to_have_count(5)
    assert len(set(tv.locator(".club-table th").all_inner_texts())) == len(NAMES)
    assert tv.evaluate("document.documentElement.scrollHeight") == TV["height"]
    assert faults + faults_of(tv) == []
