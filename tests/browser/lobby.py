"""A thumb on the table page's other screens, and on the home page."""

import re

from playwright.sync_api import expect

from .table import Table, loosely

# So that the next press is never taken for the second half of a double tap.
A_MOMENT_LATER = """() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 5000;
}"""


def home_of(page):
    return re.match(r".*?/g/[^/]+/", page.url)[0]


def control(page, words):
    controls = page.locator("button:visible, a:visible, summary:visible, label:visible")
    return controls.filter(has_text=loosely(words)).last


def press(page, *path):
    for words in path:
        target = control(page, words)
        target.wait_for()
        page.evaluate(A_MOMENT_LATER)
        target.click()


def says(page, words, where="main"):
    expect(page.locator(where).first).to_contain_text(loosely(words))


def seat(page, names):
    """In New game: tap each regular, and type any other name."""
    page.locator("#new-name").wait_for()
    page.evaluate(A_MOMENT_LATER)
    for name in names:
        regular = page.locator(".regular").filter(has_text=re.compile(f"{re.escape(name)}\u2069?$"))
        if regular.count():
            regular.first.click()
        else:
            type_name(page, name)


def type_name(page, name):
    page.locator("#new-name").fill(name)
    page.keyboard.press("Enter")


def seated(page):
    return [row.removesuffix(" new") for row in page.locator(".seated").all_inner_texts()]


def set_length(page, **fields):
    """In New game: any of `rounds`, `target` and `date`."""
    if not page.locator("[name=rounds]").is_visible():
        press(page, "A target, another length or date")
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(str(value))


def start(page, names, **length):
    """From the lobby or the home page to the first bid. The phone must know any regulars."""
    press(page, "New game")
    seat(page, names)
    if length:
        set_length(page, **length)
    page.locator("#start").click()
    table = Table(page, names)
    page.evaluate(A_MOMENT_LATER)
    return table


def wait_until(page, script):
    """Playwright's own waiting needs `eval`, which the pages' security policy forbids."""
    for _ in range(600):
        if page.evaluate(script):
            return
        page.wait_for_timeout(50)
    raise AssertionError(script)


def wait_until_stored(page, name):
    """For the phone to have stored a value of that name, such as "group" or "past"."""
    wait_until(page, f"Object.keys(localStorage).some((name) => name.endsWith(' {name}'))")


def wait_until_kept(page):
    """For the home page or the table's to have stored, unasked, the page and the group."""
    wait_until_stored(page, "group")
    wait_until(
        page,
        f"""async () => {{
            const options = {{cache: "only-if-cached", mode: "same-origin"}};
            return (await fetch("{home_of(page)}table", options).catch(() => null))?.ok;
        }}""",
    )
