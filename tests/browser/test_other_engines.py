"""The table screen in WebKit and in Firefox, on an origin that is not secure."""

from base64 import b64decode
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from selenium.webdriver import Keys

from scorekeeper.sparts.words import total

from ..pdfs import Pdf
from ..rounds import FIRST, FOUR, NAMES, SECOND
from ..servers import Server
from .static_host import PATH, static_host
from .table import CARDS, SET_CLOCK, plain
from .webdriver import firefox, webkit

pytestmark = pytest.mark.slow

ROUNDS = [FIRST, SECOND]
TOTALS = [3, -36, 6, 11]
ASKED = "return document.querySelector('.cell[aria-current]')?.id"
KEY = """return [...document.querySelectorAll(".pad .key")].find(
    (key) => (key.getAttribute("aria-label") ?? key.textContent) === arguments[0])"""
# The file that the page is about to download, since a driven WebKit has nowhere to put it.
CATCH_THE_FILE = """HTMLAnchorElement.prototype.click = async function () {
    window.file = await (await fetch(this.href)).text();
}"""
FETCH_AS_BASE64 = """const [url, done] = arguments;
    fetch(url).then((answer) => answer.arrayBuffer()).then((pdf) =>
        done(btoa(Array.from(new Uint8Array(pdf), (b) => String.fromCharCode(b)).join(""))));"""
# WebKitGTK's driver cannot print, so the page is told that it is being printed, and given the
# styles that it has for paper.
AS_ON_PAPER = """dispatchEvent(new Event("beforeprint"));
    for (const styles of document.styleSheets) {
        for (const { media } of [styles, ...styles.cssRules]) {
            if (media?.mediaText === "print") media.mediaText = "all";
        }
    }
    return document.body.innerText;"""


def press(browser, words, selector="button:enabled, a"):
    """After a moment to read, so it is never taken for the second half of a double tap."""
    browser.driver.execute_script(f"({SET_CLOCK})(5000)")
    browser.press(words, selector)


def score(browser, calls):
    run = browser.driver.execute_script
    browser.find(".cell[aria-current]")
    run(f"({SET_CLOCK})(5000)")
    while asked := run(ASKED):
        field, key = asked.split(".")
        run(KEY, str(calls[field][int(key)])).click()
    for card in CARDS:
        run(KEY, FOUR[calls[card]]).click()
    press(browser, "Save round")


def start_a_game(browser, rounds):
    for name in FOUR:
        browser.find("#new-name").send_keys(name, Keys.ENTER)
        browser.find(".seated", name)
    browser.press("another length", "summary")
    browser.find("[name=rounds]").send_keys(str(rounds))
    press(browser, "Start the game")


def printed_by(browser, launch):
    if launch is webkit:
        return " ".join(browser.driver.execute_script(AS_ON_PAPER).split())
    return Pdf(b64decode(browser.driver.print_page())).text


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_a_whole_game_through_a_dropout_to_a_print(tmp_path, launch):
    with Server(tmp_path / "data") as server, launch(server.port) as browser:
        key = server.call("POST", "/api/groups", body={"name": "Sparts"})[1]["score_key"]
        browser.resize(500, 640)
        browser.driver.get(f"{server.site}/join/{key}")
        browser.driver.get(f"{browser.driver.current_url}table#new")
        assert browser.driver.execute_script("return isSecureContext") is False
        start_a_game(browser, len(ROUNDS))
        score(browser, ROUNDS[0])
        browser.find(".state", "✓ Saved")

        server.kill()
        score(browser, ROUNDS[1])
        browser.find(".state", "Offline")
        server.start()
        browser.find(".state", "✓ Saved")
        browser.find("main", f"{FOUR[TOTALS.index(max(TOTALS))]} wins")

        [game] = server.call("GET", "/api/games", key)[1]["games"]
        assert (game["status"], game["totals"]) == ("finished", TOTALS)
        scoresheet = f"games/{game['id']}/scoresheet"
        pdf = Pdf(b64decode(browser.driver.execute_async_script(FETCH_AS_BASE64, scoresheet)))
        for text in (pdf.text, printed_by(browser, launch)):
            assert all(words in text for words in (*FOUR, *map(total, TOTALS)))
            assert "Rematch" not in text


def test_a_game_played_in_webkit_with_no_server_ever_ends_up_once_in_a_group(tmp_path, api):
    with static_host(tmp_path / "host") as port, webkit(port) as browser:
        browser.resize(500, 640)
        browser.driver.get(f"http://table.test:{port}{PATH}")
        press(browser, "New game")
        start_a_game(browser, 1)
        score(browser, FIRST)
        browser.driver.back()
        browser.driver.refresh()
        browser.find("main", "Game 1: Dev wins")
        browser.driver.execute_script(CATCH_THE_FILE)
        press(browser, "Save as a file")
        file = browser.until(lambda: browser.driver.execute_script("return window.file"))
    for _ in range(2):
        assert api.post("/api/import", data=file.encode()).status_code == 200
    assert [game["totals"] for game in api.get("/api/games").json["games"]] == [[-4, -6, -3, 1]]


@contextmanager
def a_game_in_webkit(site, group, game, zoom=1):
    with webkit(urlsplit(site).port, zoom=zoom) as browser:
        browser.resize(600, 700)
        browser.driver.get(f"{site}/join/{group.score_key}")
        browser.driver.get(f"{browser.driver.current_url}games/{game['id']}")
        browser.find(".cell[aria-current]")
        yield browser


def test_names_that_fit_stay_whole_in_a_zoomed_webkit(site, group, api):
    with a_game_in_webkit(site, group, api.start(NAMES), zoom=1.5) as browser:
        names = browser.driver.execute_script(
            "return [...document.querySelectorAll('.named .name')].map((name) => name.textContent)"
        )
        assert set(map(plain, names)) == set(NAMES)


def test_a_tablet_turned_on_its_side_shows_the_scoresheet_beside_the_keypad(site, group, api):
    with a_game_in_webkit(site, group, api.start(NAMES)) as browser:
        browser.resize(1180, 820)
        assert browser.find("main", "The scoresheet starts")
