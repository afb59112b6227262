"""A phone or TV too old for the scripts gets pages that work, and the board works on all."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.web.core.assets import static_files

from ..rounds import FIRST, FOUR, SECOND
from .lobby import home_of, press, says
from .table_states import ALIKE, SIX

TV = {"width": 1280, "height": 720}
LACKS = {
    "nested styles": "CSS.supports = () => false",
    "time-outs": "delete AbortSignal.timeout",
    "dialogs": "delete HTMLDialogElement.prototype.showModal",
}


@pytest.mark.parametrize("lack", LACKS)
def test_an_old_phone_scores_with_the_plain_form(phone, api, lack):
    game = api.start()
    phone.add_init_script(LACKS[lack])
    phone.reload()
    expect(phone.get_by_role("link", name="Take it with you")).to_have_count(0)
    press(phone, "Keep score")
    for field, noun in (("bids", "bid"), ("tricks", "tricks"), ("hearts", "hearts")):
        for name, count in zip(FOUR, FIRST[field], strict=True):
            phone.get_by_label(f"{name}’s {noun}").fill(str(count))
    for card in ("queen_of_spades", "ten_of_hearts", "jack_of_diamonds"):
        phone.locator(f"#{card}").select_option(label=FOUR[FIRST[card]])
    press(phone, "Save round")
    says(phone, "too old for the keypad")
    says(phone, "Round 2 of 4")
    assert api.reload(game)["totals"] == [-4, -6, -3, 1]
    phone.goto(f"{home_of(phone)}table")
    press(phone, "New game")
    expect(phone).to_have_url(re.compile("/games/new$"))


@pytest.mark.parametrize("script", ["js/shell/start.js", "js/board/refresh.js"])
def test_the_scripts_that_old_browsers_read_use_no_modern_syntax(script):
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", static_files()[script].decode(), flags=re.DOTALL)
    assert re.findall(r"=>|`|\?\.|\?\?|\.\.\.|\b(?:const|let|class|async|of)\b|,\s*\)", code) == []


@pytest.mark.parametrize(
    "sheet", ["core/base", "core/pages", "game/board", "game/live", "game/play"]
)
def test_the_styles_that_old_browsers_read_are_not_nested(sheet):
    assert b"&" not in static_files()[f"css/{sheet}.css"]


@pytest.fixture
def board(site, new_phone, group):
    """Opens a game's board on a TV, whose clock the test controls."""

    def open_board(game):
        page = new_phone(f"{site}/join/{group.watch_key}", viewport=TV)
        page.add_init_script(f"{';'.join(LACKS.values())}; delete window.fetch")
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
    tv.wait_for_url(f"**/{rematch['id']}/board")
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
