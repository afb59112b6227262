"""The table screen in WebKit and in Firefox, on an origin that is not secure."""

from base64 import b64decode
from contextlib import contextmanager

import pytest
from selenium.webdriver import Keys

from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import Rules
from scorekeeper.sparts.sheet import tally
from scorekeeper.sparts.words import total

from ..pdfs import Pdf
from ..rounds import FOUR, NAMES, played_round
from ..servers import Server
from .table import CARDS, SET_CLOCK, plain
from .webdriver import firefox, webkit

pytestmark = pytest.mark.slow

ROUNDS = [played_round(seed).to_dict() for seed in range(4)]
TOTALS = tally(4, Rules(), [Round.from_dict(calls) for calls in ROUNDS]).totals
ASKED = "return document.querySelector('.cell[aria-current]')?.id"
KEY = """return [...document.querySelectorAll(".keypad .key")].find(
    (key) => key.textContent.replace(/[^\\w]/g, "").endsWith(arguments[0]))"""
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
        for name in FOUR:
            browser.find("#new-name").send_keys(name, Keys.ENTER)
            browser.find(".seated", name)
        press(browser, "Start the game")
        score(browser, ROUNDS[0])
        browser.find(".state", "✓ Saved")

        server.kill()
        for calls in ROUNDS[1:3]:
            score(browser, calls)
        browser.find(".state", "Offline · 2 rounds unsent")
        server.start()
        score(browser, ROUNDS[3])
        browser.find(".state", "✓ Saved")
        browser.find("main", f"{FOUR[TOTALS.index(max(TOTALS))]} wins")

        [game] = server.call("GET", "/api/games", key)[1]["games"]
        assert (game["status"], tuple(game["totals"])) == ("finished", TOTALS)
        scoresheet = f"games/{game['id']}/scoresheet"
        pdf = Pdf(b64decode(browser.driver.execute_async_script(FETCH_AS_BASE64, scoresheet)))
        for text in (pdf.text, printed_by(browser, launch)):
            assert all(words in text for words in (*FOUR, *map(total, TOTALS)))
            assert "Rematch" not in text


@contextmanager
def a_new_game_in_webkit(folder, zoom=1):
    with Server(folder) as server, webkit(server.port, zoom) as browser:
        key = server.call("POST", "/api/groups", body={"name": "Sparts"})[1]["score_key"]
        game = server.call("POST", "/api/games", key, {"players": NAMES})[1]
        browser.resize(600, 700)
        browser.driver.get(f"{server.site}/join/{key}")
        browser.driver.get(f"{browser.driver.current_url}games/{game['id']}")
        browser.find(".cell[aria-current]")
        yield browser


def test_names_that_fit_stay_whole_in_a_zoomed_webkit(tmp_path):
    with a_new_game_in_webkit(tmp_path / "data", zoom=1.5) as browser:
        names = browser.driver.execute_script(
            "return [...document.querySelectorAll('.grid .name')].map((name) => name.textContent)"
        )
        assert set(map(plain, names)) == set(NAMES)


def test_a_tablet_turned_on_its_side_shows_the_scoresheet_beside_the_keypad(tmp_path):
    with a_new_game_in_webkit(tmp_path / "data") as browser:
        # Once the menu has opened, nothing is left to load that would redraw the screen.
        browser.find(".menu").click()
        browser.find("#dialog .circle")
        browser.resize(1180, 820)
        assert browser.find("main", "The scoresheet starts")
