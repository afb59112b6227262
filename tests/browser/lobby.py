"""A thumb on the table page's other screens, and on the home page."""

import re

from playwright.sync_api import expect

from .table import Table, loosely


def home_of(page):
    return re.match(r".*?/g/[^/]+/", page.url)[0]


def control(page, words):
    return page.locator("button:visible, a:visible").filter(has_text=loosely(words)).last


def press(page, *path):
    for words in path:
        control(page, words).click()


def says(page, words, where="main"):
    expect(page.locator(where).first).to_contain_text(loosely(words))


def seat(page, names):
    """In New game: tap each regular, and type any other name."""
    page.locator("#new-name").wait_for()
    for name in names:
        regular = page.locator(".regular").filter(has_text=re.compile(f"{re.escape(name)}$"))
        if regular.count():
            regular.click()
        else:
            page.locator("#new-name").fill(name)
            page.keyboard.press("Enter")


def seated(page):
    return [row.removesuffix(" new") for row in page.locator(".seated").all_inner_texts()]


def start(page, names, rounds=None):
    """From the lobby or the home page to the first bid."""
    press(page, "New game")
    seat(page, names)
    if rounds:
        page.get_by_label("Another number of rounds").fill(str(rounds))
    press(page, "Start the game")
    return Table(page, names)


def wait_until(page, script):
    """Playwright's own waiting needs `eval`, which the pages' security policy forbids."""
    for _ in range(300):
        if page.evaluate(script):
            return
        page.wait_for_timeout(100)
    raise AssertionError(script)


def wait_until_kept(page):
    """For the home page or the table's to have stored, unasked, the page and the group."""
    wait_until(
        page,
        f"""async () => {{
            const options = {{cache: "only-if-cached", mode: "same-origin"}};
            const kept = await fetch("{home_of(page)}table", options).catch(() => null);
            return kept?.ok && Object.values(localStorage).some((v) => v.includes("lookups"));
        }}""",
    )
