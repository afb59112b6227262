"""A thumb on the table screen."""

import re

from playwright.sync_api import expect

from ..rounds import NAMES

CARDS = {"queen_of_spades": "Q♠", "ten_of_hearts": "10♥", "jack_of_diamonds": "J♦"}
ISOLATES = re.compile("[\u2068\u2069\ufe0e]")

# The screen tells a double tap from two taps by `performance.now`. This stops that clock at the
# given time after its last reading, so that no test depends on how fast it runs.
SET_CLOCK = "ms => { const time = performance.now() + ms; performance.now = () => time; }"
# Where the keypad's key with that name is, in one call, since tests tap thousands of keys.
FIND_KEY = r"""label => [...document.querySelectorAll(".pad .key")]
    .find((key) => (key.ariaLabel ?? key.textContent).replace(/\p{Cf}|\ufe0e/gu, "") === label)
    ?.getBoundingClientRect().toJSON()"""

expect.set_options(timeout=20_000)


def plain(text):
    return " ".join(ISOLATES.sub("", text).split())


def loosely(words):
    """A pattern for those words, whatever invisible marks lie among them."""
    return re.compile(
        f"{ISOLATES.pattern}*".join(r"\s*" if c == " " else re.escape(c) for c in words)
    )


class Table:
    """`names` and the lists in `calls` are in seat order."""

    def __init__(self, page, names=NAMES):
        self.page, self.names, self.taps = page, names, 0
        expect(page.locator("#top .progress")).to_be_attached()
        self.later()

    @classmethod
    def open(cls, phone, game):
        """From any page of the group."""
        home = re.match(r".*?/g/[^/]+/", phone.url)[0]
        phone.goto(f"{home}games/{game['id']}")
        return cls(phone, [player["name"] for player in game["players"]])

    def later(self, ms=5000):
        """Move the screen's clock on, and leave it stopped there."""
        self.page.evaluate(SET_CLOCK, ms)

    def tap(self, target):
        self.touch(target.bounding_box())

    def touch(self, box):
        """Where a thumb would, without the scrolling that Playwright does to reach a target."""
        screen = self.page.viewport_size
        assert round(min(box["width"], box["height"]), 1) >= 44
        assert box["y"] + box["height"] <= screen["height"]
        assert box["x"] + box["width"] <= screen["width"]
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.taps += 1

    def key(self, label):
        return self.page.locator(".pad").get_by_role("button", name=str(label), exact=True)

    def keys(self, *labels):
        """Numbers, cards such as "Q♠", and names while a card is asked for."""
        for label in labels:
            box = self.page.evaluate(FIND_KEY, str(label))
            self.touch(box or self.key(label).bounding_box())

    def pile(self, name, *said):
        self.tap(self.page.get_by_role("button", name=name, exact=True))
        self.keys(*said)

    def cell(self, field, seat):
        return self.page.locator(f'[id="{field}.{seat}"]')

    def column(self, field):
        return self.page.locator(f'[id^="{field}."]')

    def asked(self):
        """The field and seat that the keypad is asking for, or None."""
        cell = self.page.evaluate("document.querySelector('.cell[aria-current]')?.id")
        return cell and (cell.split(".")[0], int(cell.split(".")[1]))

    def press(self, words):
        """After a moment to read, so it is never taken for the second half of a double tap."""
        controls = self.page.locator("button:visible, a:visible, label:visible")
        named = self.page.get_by_role("button", name=words, exact=True)
        self._press(controls.filter(has_text=loosely(words)).or_(named).last)

    def press_labelled(self, label):
        self._press(self.page.get_by_role("button", name=label))

    def _press(self, target):
        target.wait_for()
        self.later()
        target.click()
        self.later()
        self.taps += 1

    def menu(self, *path):
        """As in `menu("This game", "End the game early", "Count it")`."""
        self.press_labelled("Menu")
        expect(self.page.locator("#dialog .circle")).to_be_visible()
        for words in path:
            self.press(words)

    def arrives(self, name, after):
        """A regular takes three taps. Any other name is typed."""
        self.menu()
        self.press_labelled(f"Someone arrives between {after} and")
        if self.page.locator("#dialog .chip").filter(has_text=name).count():
            self.press(name)
        else:
            self.page.locator("#dialog input").fill(name)
            self.press("Seat them")

    def steps_out(self, name):
        self.menu()
        self.press_labelled(f"{name} steps out")

    def is_back(self, name):
        self.menu()
        self.press_labelled(f"{name} is back")

    def says(self, words, where="main"):
        expect(self.page.locator(where).first).to_contain_text(loosely(words))

    def state_is(self, words):
        expect(self.page.locator(".state")).to_have_text(words)

    def saved(self):
        self.state_is("✓ Saved")

    def totals(self):
        """In seat order beside the bids, and by place in the standings."""
        self.page.locator(".total").first.wait_for()
        texts = self.page.locator(".total").all_inner_texts()
        return [int(text.split()[-1].replace("−", "-")) for text in texts]

    def fill(self, calls):
        """Answer each number that the screen asks for, then name the cards' holders."""
        while asked := self.asked():
            self.keys(calls[asked[0]][asked[1]])
        self.keys(*("Kitty" if calls[card] is None else self.names[calls[card]] for card in CARDS))

    def fill_piles(self, calls, order):
        """The bids in turn, and then the piles of those seats."""
        while (asked := self.asked()) and asked[0] == "bids":
            self.keys(calls["bids"][asked[1]])
        for seat in order:
            cards = [face for card, face in CARDS.items() if calls[card] == seat]
            self.pile(self.names[seat], calls["tricks"][seat], calls["hearts"][seat], *cards)

    def save(self):
        self.tap(self.page.locator(".save"))
        self.later()

    def score(self, calls):
        self.fill(calls)
        self.save()

    def scrolls(self):
        return self.page.evaluate(
            """[document.documentElement, ...document.querySelectorAll(".entry, .grid")].some(
                (e) => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)"""
        )
