"""A phone or TV too old for the scripts is told so, and the board works on all."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.web.core.assets import static_files

from ..rounds import FIRST, FOUR, SECOND
from ..servers import CHECKOUT
from .lobby import home_of, says
from .table_states import ALIKE, SIX

TV = {"width": 1280, "height": 720}
LACKS = "delete window.HTMLDialogElement; delete Array.prototype.at; delete window.fetch"
NEWER_THAN_IOS_15 = r"&|color-mix\(|light-dark\(|oklch\(|@container|subgrid|\dlh\b|width [<>]"


@pytest.mark.parametrize("browser", ["too old", "no JavaScript", "the script was lost"])
def test_a_browser_that_cannot_run_the_keypad_is_offered_the_board_and_typing_in(
    chromium, site, group, api, browser
):
    game = api.start(rounds=[FIRST])
    with chromium.new_context(java_script_enabled=browser != "no JavaScript") as context:
        if browser == "too old":
            context.add_init_script(LACKS)
        elif browser == "the script was lost":
            context.route("**/table.js", lambda route: route.abort())
        page = context.new_page()
        page.goto(f"{site}/join/{group.score_key}")
        page.get_by_role("link", name="Keep score").click()
        expect(page.get_by_role("heading")).to_have_text("This browser cannot run the keypad")
        page.get_by_role("link", name="Show the board").click()
        assert page.url.endswith(f"{game['id']}/board")
        page.goto(f"{home_of(page)}table#new")
        page.get_by_role("link", name="Type in a game").click()
        expect(page.get_by_label("Date played")).to_be_visible()


def test_the_script_that_old_tvs_read_uses_no_modern_syntax():
    code = static_files()["dist/pages/refresh.js"].decode()
    assert re.findall(r"=>|`|\?\.|\?\?|\.\.\.|\b(?:const|let|class|async)\b", code) == []


def test_no_stylesheet_that_a_page_links_needs_more_than_ios_15():
    templates = "".join(path.read_text() for path in (CHECKOUT / "templates").rglob("*.html"))
    linked = set(re.findall(r"""asset\(["']([\w/-]+\.css)""", templates))
    linked |= {name for name in static_files() if name.startswith("css/history/")}
    assert {"dist/table.css", "css/paper/typing-in.css"} <= linked
    styles = {name: static_files()[name].decode() for name in linked}
    assert [name for name, text in styles.items() if re.search(NEWER_THAN_IOS_15, text)] == []


@pytest.fixture
def board(site, new_phone, group):
    """Opens a game's board on a TV, whose clock the test controls."""

    def open_board(game):
        page = new_phone(f"{site}/join/{group.watch_key}", viewport=TV)
        page.add_init_script(LACKS)
        page.clock.install()
        page.goto(f"{home_of(page)}games/{game['id']}/board")
        return page

    return open_board


def test_the_board_shows_the_winner_and_then_follows_only_its_own_table(board, api):
    ours = api.start(planned_rounds=1)
    tv = board(ours)
    api.put_round(ours, 1, SECOND)
    says(tv, "Dev wins", "#top")
    api.start(["Ada", "Hana", "Ivo", "Jo"])
    says(tv, "In play now", "footer")
    rematch = api.start([*FOUR, "Esme"], follows=ours["id"])
    tv.clock.fast_forward(6000)
    tv.wait_for_url(f"**/{rematch['id']}/board*")
    says(tv, "Round 1 of 5", "#top")


def test_the_board_outlasts_a_dropout(board, api):
    game = api.start()
    tv = board(game)
    tv.context.set_offline(True)
    says(tv, "Offline", ".state")
    api.put_round(game, 1, FIRST)
    tv.context.set_offline(False)
    says(tv, "Round 2 of 4", "#top")
    says(tv, "Live", ".state")


def test_a_board_of_eight_fits_the_tv(board, api):
    tv = board(api.start([f"Christopher {letter * 20}" for letter in "ABCDEFGH"]))
    assert tv.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [1280, 720]
    assert len(set(tv.locator(".who b").all_inner_texts())) == 8


@pytest.mark.parametrize(
    ("path", "names"), [("games/{id}/board", ".who b"), ("club/board", ".club-table th")]
)
def test_a_board_shows_alike_names_whole_on_one_line(board, api, path, names):
    game = api.start(ALIKE, SIX[:5])
    tv = board(game)
    tv.goto(home_of(tv) + path.format(**game))
    fit = """all => all.map((name) => {
        const text = new Range();
        text.selectNode(name.lastChild);
        const boxes = [...text.getClientRects()], cell = name.closest("th").getBoundingClientRect();
        return boxes.every(({top, right}) => top < boxes[0].bottom - 4 && right <= cell.right);
    })"""
    for width, height in [(320, 560), (820, 1180), (1920, 1080)]:
        tv.set_viewport_size({"width": width, "height": height})
        assert tv.locator(names).evaluate_all(fit) == [True] * 6, width
