"""A thumb on the table screen."""

import re

from playwright.sync_api import expect

from ..rounds import NAMES

CARDS = {"queen_of_spades": "Q♠", "ten_of_hearts": "10♥", "jack_of_diamonds": "J♦"}
ISOLATES = re.compile("[\u2068\u2069\ufe0e]")

# The screen tells a double tap from two taps by `performance.now`. This stops that clock at the
# given time after its last reading, so that no test depends on how fast it runs.
SET_CLOCK = "ms => { const time = performance.now() + ms; performance.now = () => time; }"

expect.set_options(timeout=20_000)


def plain(text):
    return " ".join(ISOLATES.sub("", text).split())


def loosely(words):
    """A pattern for those words, whatever invisible marks lie among them."""
    return re.compile(
        f"{ISOLATES.pattern}*".join(r"\s*" if c == " " else re.escape(c) for c in words)
    )


class Table:
    """`names` and the lists in `calls` are in the order in which the players joined the game."""

    def __init__(self, page, names=NAMES):
        self.page, self.names, self.taps = page, names, 0
        expect(page.locator("#top .progress")).to_be_attached()

    @classmethod
    def open(cls, phone, game):
        """From any page of the group."""
        home = re.match(r".*?/g/[^/]+/", phone.url)[0]
        phone.goto(f"{home}games/{game['id']}")
        return cls(phone, [player["name"] for player in game["players"]])

    def stop_clock(self):
        """From now on, every tap comes at the same moment until `later` is called."""
        self.later(0)

    def later(self, ms=5000):
        """Move the screen's clock on, and leave it stopped there."""
        self.page.evaluate(SET_CLOCK, ms)

    def tap(self, target):
        """Where a thumb would, without the scrolling that Playwright does to reach a target."""
        box, screen = target.bounding_box(), self.page.viewport_size
        assert round(min(box["width"], box["height"]), 1) >= 44
        assert box["y"] + box["height"] <= screen["height"]
        assert box["x"] + box["width"] <= screen["width"]
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.taps += 1

    def key(self, label):
        return self.page.locator(".keypad .key").filter(has_text=re.compile(rf"^\W?{label}\W?$"))

    def keys(self, *labels):
        for label in labels:
            self.tap(self.key(label))

    def cell(self, field, key):
        return self.page.locator(f'[id="{field}.{key}"]')

    def column(self, field):
        return self.page.locator(f'[id^="{field}."]')

    def asked(self):
        """The field and seat key that the keypad is asking for, or None."""
        cell = self.page.evaluate("document.querySelector('.cell[aria-current]')?.id")
        return cell and (cell.split(".")[0], int(cell.split(".")[1]))

    def press(self, words):
        """After a moment to read, so it is never taken for the second half of a double tap."""
        controls = self.page.locator("button:visible, a:visible, label:visible")
        self._press(controls.filter(has_text=loosely(words)).last)

    def press_labelled(self, label):
        self._press(self.page.get_by_role("button", name=label))

    def _press(self, target):
        # A dialog whose code is still on its way may have the same button as the screen behind it.
        self.page.get_by_text("One moment…").last.wait_for(state="hidden")
        target.wait_for()
        self.later()
        target.click()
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
        self._name_holders(calls, list(CARDS))

    def fill_piles(self, calls, order=None):
        """Call tricks, hearts and cards for each player: as asked, or by name in that order."""
        while (asked := self.asked()) and asked[0] == "bids":
            self.keys(calls["bids"][asked[1]])
        left, order = list(CARDS), list(order or [])
        while asked := self.asked():
            key = order.pop(0) if order else asked[1]
            pile = [self.cell(field, key) for field in ("tricks", "hearts")]
            if all(cell.count() and cell.inner_text() for cell in pile):
                continue  # It has been worked out.
            if key != asked[1]:
                self.tap(self.cell("who", key))
            while (asked := self.asked()) and asked[1] == key:
                self.keys(calls[asked[0]][key])
            for card in [card for card in left if asked and calls[card] == key]:
                self.tap(self.page.locator(".card-key").filter(has_text=CARDS[card]))
                left.remove(card)
        self._name_holders(calls, left)

    def _name_holders(self, calls, cards):
        for index, card in enumerate(cards):
            if any(calls[later] is not None for later in cards[index:]):
                self.keys("Kitty" if calls[card] is None else self.names[calls[card]])

    def save(self):
        self.tap(self.page.locator(".save"))

    def score(self, calls):
        self.fill(calls)
        self.save()

    def scrolls(self):
        return self.page.evaluate(
            """[document.documentElement, ...document.querySelectorAll(".entry, .grid")].some(
                (e) => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)"""
        )
