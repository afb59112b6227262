"""A thumb on the table screen."""

import re

from playwright.sync_api import expect

from ..rounds import NAMES

CARDS = ("queen_of_spades", "ten_of_hearts", "jack_of_diamonds")
ISOLATES = re.compile("[\u2068\u2069\ufe0e]")

expect.set_options(timeout=20_000)


def plain(text):
    return " ".join(ISOLATES.sub("", text).split())


def loosely(words):
    """A pattern for those words, whatever invisible marks lie among them."""
    return re.compile(
        f"{ISOLATES.pattern}*".join(r"\s*" if c == " " else re.escape(c) for c in words)
    )


class Table:
    def __init__(self, page):
        self.page, self.taps = page, 0
        expect(page.locator("#top h1")).to_be_visible()

    @classmethod
    def open(cls, phone, game):
        """From the group's home page."""
        phone.goto(f"{phone.url}games/{game['id']}")
        return cls(phone)

    def tap(self, target):
        """Where a thumb would, without the scrolling that Playwright does to reach a target."""
        box, screen = target.bounding_box(), self.page.viewport_size
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= screen["height"]
        assert box["x"] + box["width"] <= screen["width"]
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.taps += 1

    def key(self, label):
        return self.page.locator(".key").filter(has_text=re.compile(rf"^\W?{label}\W?$"))

    def keys(self, *labels):
        for label in labels:
            self.tap(self.key(label))

    def cell(self, field, seat):
        return self.page.locator(f'[id="{field}.{seat}"]')

    def column(self, field):
        return self.page.locator(f'[id^="{field}."]')

    def press(self, words):
        self.page.locator("button:visible, a:visible").filter(has_text=loosely(words)).last.click()

    def confirm(self, words):
        """After a moment to read, or it would be taken for the second half of a double tap."""
        self.page.wait_for_timeout(300)
        self.press(words)

    def menu(self, words):
        self.page.get_by_role("button", name="Menu").click()
        self.press(words)

    def says(self, words, where="main"):
        expect(self.page.locator(where).first).to_contain_text(loosely(words))

    def state_is(self, words):
        expect(self.page.locator(".state")).to_have_text(words)

    def saved(self):
        self.state_is("✓ Saved")

    def totals(self):
        """In seat order on the bids screen, and by place in the standings."""
        texts = self.page.locator(".total").all_inner_texts()
        return [int(text.split()[-1].replace("−", "-")) for text in texts]

    def fill(self, calls):
        """Answer each number that the screen asks for, then name the cards' holders."""
        while (asked := self.page.locator(".cell[aria-current]")).count():
            field, seat = asked.get_attribute("id").split(".")
            self.keys(calls[field][int(seat)])
        for card in CARDS:
            if any(calls[later] is not None for later in CARDS[CARDS.index(card) :]):
                self.keys("Kitty" if calls[card] is None else NAMES[calls[card]])

    def score(self, calls):
        self.fill(calls)
        self.tap(self.page.locator(".save"))

    def scrolls(self):
        return self.page.evaluate(
            """[document.documentElement, ...document.querySelectorAll(".entry, .grid")].some(
                (e) => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)"""
        )
