"""Every page: no WCAG 2.2 AA violation, no sideways scroll, and room for longer languages."""

from pathlib import Path
from uuid import uuid4

import pytest

from scorekeeper.locale.catalogues import LANGUAGES
from scorekeeper.locale.pseudo import PSEUDO
from scorekeeper.play.simulation import simulate

from ..moves import adjust
from ..rounds import played_round
from ..routes import routes
from ..servers import CHECKOUT

AXE = CHECKOUT / "node_modules/axe-core/axe.min.js"
CROWDED_TEXT = Path(__file__).with_name("crowded_text.js")
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
LONG_NAMES = [
    "W" * 40,
    "Wolfeschlegelsteinhausenbergerdorff Sen.",
    "Maria de los Ángeles Fernández y Quiroga",
    "Александра Константиновна Преображенская",
    "عبد الرحمن بن محمد بن خلدون الحضرمي الأب",
    "長" * 40,
]
# Width, height and the browser's text size.
SCREENS = [(320, 560, 16), (640, 320, 16), (360, 640, 32)]
ROUNDS = [played_round(seed, 6).to_dict() for seed in range(3)]


def faults_of(page):
    """Everything wrong with the page as it stands, light and dark and on each screen."""
    faults = []
    if not page.evaluate("window.axe"):
        page.evaluate(AXE.read_text())
    for scheme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", WCAG_AA)):
        page.emulate_media(color_scheme=scheme)
        faults += page.evaluate(
            """async ([scheme, runOnly]) => {
                const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
                return violations.map((v) => `${scheme}: ${v.id}: ${v.nodes[0].html}`);
            }""",
            [scheme, rules],
        )
    usual, browser = page.viewport_size, page.context.new_cdp_session(page)
    for width, height, text in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        too_wide = page.evaluate(
            """[...document.querySelectorAll("html, main > section, .grid, .scores > *, dialog,"
                + " .lobby-body, .lobby-foot")]
                .filter((e) => e.scrollWidth > e.clientWidth)
                .map((e) => e.className || e.tagName)"""
        )
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{text}px"
        faults += [f"{box} scrolls sideways at {width} px, text {text} px" for box in too_wide]
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.set_viewport_size(usual)
    # The table fits its names again when it hears of the new size, which is at the next frame.
    page.wait_for_function("(width) => innerWidth === width", arg=usual["width"])
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return faults


@pytest.fixture
def game(app, group, api, scorer):
    """One round from its end, with an adjustment and a correction, in a group with a past."""
    with app.app_context():
        simulate(group, 12)
    api.start(LONG_NAMES, ROUNDS, planned_rounds=3, played_on="2026-03-14")
    api.delete(f"/api/games/{api.start(LONG_NAMES)['id']}")
    game = api.start(LONG_NAMES, ROUNDS[:2], planned_rounds=3, played_on="2026-03-14")
    api.put_round(game, 1, ROUNDS[2] | {"hearts": [5] * 6}, version=1, as_called=True)
    with app.app_context():
        adjust(group, game["id"], seat=0, points=100, reason="R" * 100)
    return game


@pytest.mark.parametrize("share", range(3))
def test_every_page(app, site, phone, scorer, group, game, no_pango, share):
    """In the pseudo-language, which is longest, and without Pango, so that sheets are pages too."""
    if len(LANGUAGES) > 1:
        phone.goto(f"{site}/language/{PSEUDO}")
    phone.set_viewport_size({"width": 320, "height": 560})
    ids = {"group_id": group.id, "game_id": game["id"], "player_id": game["players"][0]["id"]}
    paths = [r.path for r in routes(app, **ids) if r.method == "GET" and "/api/" not in r.path]
    paths.append(f"{scorer.home}print/night?date={game['played_on']}")
    pages = [path for path in paths[share::3] if scorer.get(path).mimetype == "text/html"]
    assert len(pages) >= 8
    faults = {}
    for path in pages:
        phone.goto(site + path)
        # At the foot of a page, a button that sticks there half covers nothing.
        phone.evaluate("scrollTo(0, document.body.scrollHeight)")
        faults[path] = faults_of(phone) + phone.evaluate(CROWDED_TEXT.read_text())
    found = [f"{path}: {fault}" for path in faults for fault in faults[path]]
    assert not found, "\n".join(found)


def test_text_that_is_cut_off_or_overlaps_is_noticed(new_phone):
    page = new_phone("about:blank")
    page.set_content(
        """<p style="width: 2em; overflow: hidden">çúţéééé</p><p>ŕóóḿ</p>
        <p><span style="display: inline-block; width: 1em">óṽéŕ</span>12345</p>"""
    )
    found = page.evaluate(CROWDED_TEXT.read_text())
    assert found == ["“çúţéééé” is cut off", "“óṽéŕ” overlaps “12345”"]


def test_the_pages_that_a_form_leads_to(phone, api, game):
    home, faults = phone.url, {}

    def press(label, then):
        phone.get_by_role("button", name=label).first.click()
        phone.get_by_text(then).first.wait_for()
        faults[label] = faults_of(phone)

    phone.goto(f"{home}print/enter")
    for box, name in zip(phone.locator("[name=name]").all(), LONG_NAMES, strict=False):
        box.fill(name)
    phone.get_by_label("Date played").fill("2026-03-14")
    press("Show the grid", then="Check the totals")
    phone.goto(f"{home}data")
    backup = api.get("/api/export.json").data.replace(game["id"].encode(), str(uuid4()).encode())
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    phone.locator("[type=file]").set_input_files(file)
    press("Check the file", then="Ready to import")
    assert {label: found for label, found in faults.items() if found} == {}
