"""Every state of the table screen can be read, tapped and heard."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.locale.catalogues import LANGUAGES, for_scripts
from scorekeeper.locale.pseudo import PSEUDO

from ..rounds import FIRST, NAMES, played_round
from ..servers import CHECKOUT
from .table import CARDS, Table
from .table_states import ALIKE, SIX, WALKS

AXE = CHECKOUT / "node_modules/axe-core/axe.min.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A player's key is named by their name alone, without the badge and the totals that it also shows.
VIOLATIONS = """async (runOnly) => {
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    const byName = ({target}) => document.querySelector(target[0]).matches(".who, .names .key");
    return violations.flatMap(({id, nodes}) => nodes
        .filter((node) => !(id === "label-content-name-mismatch" && byName(node)))
        .map((node) => `${id}: ${node.html}`));
}"""
TOO_WIDE = """all => all.filter((e) => e.scrollWidth > e.clientWidth + 1)
    .map((e) => `${e.textContent.slice(0, 20)}: ${e.scrollWidth} in ${e.clientWidth}`)"""
# Of the open dialog, or else of the screen: small text, small targets, and text without room.
FAULTS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const faults = [], boxes = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement;
        if (!text.data.trim() || !parent.checkVisibility() || parent.closest(".unseen")) continue;
        if (parseFloat(getComputedStyle(parent).fontSize) < 14) faults.push(`small: ${text.data}`);
        const range = new Range();
        range.selectNode(text);
        const part = parent.closest(".grid, .pad, #top, .circle, .standings, .sheet tbody");
        const frame = parent.closest("button:not(.face), a, th, td, .who, .sitter, .question");
        const [ink, room] = [range, frame ?? root].map((each) => each.getBoundingClientRect());
        const spill = Math.max(ink.right - room.right, room.left - ink.left);
        if (spill > 2) faults.push(`cut off: ${text.data}`);
        for (const {index, 0: word} of text.data.matchAll(/\\p{L}{2,}/gu)) {
            const letters = new Range();
            letters.setStart(text, index);
            letters.setEnd(text, index + word.length);
            if (letters.getClientRects().length > 1) faults.push(`broken: ${word}`);
        }
        for (const box of part ? range.getClientRects() : []) boxes.push([box, text.data, part]);
    }
    for (const [a, one, part] of boxes) {
        if (a.right > innerWidth || a.left < 0) faults.push(`off the screen: ${one}`);
        for (const [b, other, otherPart] of boxes) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            // A line's box is taller than its ink.
            const overlaps = across > 1 && down > 0.4 * Math.min(a.height, b.height);
            if (a !== b && part === otherPart && overlaps) faults.push(`${one} over ${other}`);
        }
    }
    for (const control of root.querySelectorAll("button, a, input")) {
        const {width, height} = control.getBoundingClientRect();
        // A total on the scoresheet is as wide as its column, and eight must fit.
        const least = control.matches(".sheet .score") ? height : Math.min(width, height);
        if (width && least < 43.9) faults.push(`target: ${control.outerHTML}`);
    }
    return faults;
}"""
# A walk finds its way in English, so each state is drawn again with the other words.
REDRAW_WITH = "given => { window.words = given; dispatchEvent(new Event('resize')); }"
# Less badges and shortened names, the names of languages, and what the server has worded.
ALL_TEXT = r"""() => {
    const SKIPPED = ".badge, [lang]:not(html), .setting, .feats, .night";
    const shown = document.querySelectorAll(":is(#top, main) *, dialog[open], dialog[open] *");
    return [...shown].filter((e) => !e.closest(SKIPPED)).flatMap((e) => [
        ...[...e.childNodes].map((node) => node.data), e.ariaLabel, e.ariaDescription, e.placeholder
    ]).join(" ").replace(/\S+…\S*/g, "");
}"""
# `Intl` joins lists with "and".
NOT_MESSAGES = {*" ".join([*NAMES, *ALIKE]).split(), "Gus", "Hana", "and"}


@pytest.mark.slow
@pytest.mark.parametrize("walk", WALKS)
def test_every_state_passes_axe_and_fits_the_narrowest_phone_in_every_language(phone, api, walk):
    phone.add_init_script(path=AXE)
    phone.set_viewport_size({"width": 320, "height": 560})
    faults = []
    for state in walk(lambda game: Table.open(phone, game), api):
        for scheme, rules in (("dark", ["color-contrast"]), ("light", WCAG_AA)):
            phone.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            faults += [(state, scheme, fault) for fault in phone.evaluate(VIOLATIONS, rules)]
        for language in (PSEUDO, *reversed(LANGUAGES)):
            phone.evaluate(REDRAW_WITH, for_scripts(language))
            faults += [(state, language, fault) for fault in phone.evaluate(FAULTS)]
            if language == PSEUDO:
                plain = set(re.findall(r"\b[A-Za-z]{2,}\b", phone.evaluate(ALL_TEXT)))
                faults += [(state, "untranslated", word) for word in plain - NOT_MESSAGES]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.slow
def test_the_largest_text_is_remembered_and_scores_six_without_overlaps(phone, api):
    phone.set_viewport_size({"width": 320, "height": 560})
    game = api.start(ALIKE, SIX[:4])
    table = Table.open(phone, game)
    table.menu("Phones and TV")
    table.press_labelled("Largest text")
    table = Table.open(phone, game)
    assert phone.evaluate("getComputedStyle(document.documentElement).fontSize") == "20px"

    class Watchful(Table):
        def touch(self, box):
            assert phone.evaluate(FAULTS) == []
            super().touch(box)

    table = Watchful(phone, ALIKE)
    counts = {"bids": [1] * 6, "tricks": [1, 1, 1, 1, 3, 1], "hearts": [1, 1, 0, 0, 10, 1]}
    table.fill_piles(counts | dict.fromkeys(CARDS, 4), range(6))
    table.save()
    table.saved()
    assert api.reload(game)["rounds"][4]["hearts"] == counts["hearts"]


def test_names_that_must_be_shortened_stay_distinct(phone, api):
    phone.set_viewport_size({"width": 320, "height": 560})
    table = Table.open(phone, api.start(ALIKE, SIX[:1]))

    def distinct(selector):
        names = phone.locator(selector)
        expect(names).to_have_count(6)
        assert names.evaluate_all(TOO_WIDE) == []
        assert len(set(names.all_inner_texts())) == 6

    distinct(".named .name")
    while asked := table.asked():
        table.keys(SIX[1][asked[0]][asked[1]])
    distinct(".named .name")
    distinct(".key .name")
    table.press("Scoresheet")
    distinct(".sheet .name")
    table.menu()
    distinct(".face .name")
    assert len(set(phone.locator(".face .badge").all_inner_texts())) == 6


def test_text_at_twice_the_size_leaves_a_short_name_whole(phone, api):
    browser = phone.context.new_cdp_session(phone)
    table = Table.open(phone, api.start(["Anna", *NAMES[1:4]], [FIRST]))
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    phone.set_viewport_size({"width": 360, "height": 640})
    for number in (4, 0, 3, 6, 5, 0):
        table.keys(number)
        expect(phone.locator(".named .name")).to_have_text(table.names)
        assert phone.evaluate(FAULTS) == []


def test_all_eight_columns_of_the_scoresheet_fit_the_narrowest_phone(phone, api):
    phone.set_viewport_size({"width": 320, "height": 560})
    rounds = [played_round(1, 6).reseated([None, *range(6), None]).to_dict()]
    table = Table.open(phone, api.start([*NAMES, "Gus", "Hana"], rounds, rules={"missed": -100}))
    table.press("The lowest")
    table.press("Scoresheet")
    expect(phone.locator(".score").last).to_be_in_viewport(ratio=0.95)
    cells = phone.locator(".scrolls, .sheet td")
    assert cells.evaluate_all(TOO_WIDE) == []


def test_a_watcher_sees_the_bids_and_the_sheet_and_nothing_to_change(site, new_phone, group, api):
    game = api.start(ALIKE, SIX[:2])
    api.put_round(game, 3, {"bids": [None, None, None, 2, None, None]})
    phone = new_phone(f"{site}/join/{group.watch_key}")
    table = Table.open(phone, game)
    table.says("Round 2", ".sheet")
    assert table.totals() == sorted(api.reload(game)["totals"], reverse=True)
    assert sorted(phone.locator(".standings .bid").all_inner_texts()) == ["2", *"–" * 5]
    phone.evaluate(AXE.read_text())
    assert phone.evaluate(VIOLATIONS, WCAG_AA) + phone.evaluate(FAULTS) == []
    table.menu()
    expect(phone.locator(".fix, .key, button.face, button.chair")).to_have_count(0)
