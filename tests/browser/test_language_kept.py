"""The table's page fetches one language's words, and keeps them for use with no server."""

import pytest
from playwright.sync_api import expect

from ..rounds import FIRST, FOUR
from .lobby import press, says, wait_until, wait_until_stored
from .static_host import PATH, static_host

PAST_VERSION = """() => JSON.parse(
    Object.entries(localStorage).find(([name]) => name.endsWith(" past"))?.[1] ?? "{}").version"""


def speaks(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    page.locator("#language").wait_for()


def choose(page, name):
    press(page, "🌐", name)


def words_fetched(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    return {name.split("/")[-1].split(".")[0] for name in names if "/words/" in name}


@pytest.mark.keeps_the_page
@pytest.mark.parametrize("host", ["table.test", "127.0.0.1"], ids=["plain", "secure"])
def test_a_language_chosen_after_the_page_was_kept_works_with_no_server(
    site, new_phone, group, api, host
):
    api.start(FOUR, [FIRST], planned_rounds=1, played_on="2020-01-01")
    site = site.replace("table.test", host)
    table = f"{site}/g/{group.id}/table"
    page = new_phone(f"{site}/join/{group.score_key}", locale="it-IT")
    page.goto(table)
    says(page, "This page opens with no connection.")
    wait_until_stored(page, "past")
    assert words_fetched(page) == set()
    english = page.evaluate(PAST_VERSION)

    with page.expect_response("**/table/files?language=de") as listed:
        choose(page, "Deutsch")
    speaks(page, "de")
    assert words_fetched(page) == {"de"}
    wait_until(page, f"![undefined, '{english}'].includes(({PAST_VERSION})())")
    kept = f"""fetch("{listed.value.json()["files"][-1]}",
        {{cache: "only-if-cached", mode: "same-origin"}}).then(({{ok}}) => ok, () => false)"""
    wait_until(page, kept)

    page.context.set_offline(True)
    page.goto("about:blank")
    page.goto(f"{table}#past/nights")
    says(page, "Mittwoch")
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_the_static_site_follows_the_browser_and_says_when_a_language_cannot_be_had(
    new_phone, tmp_path
):
    with static_host(tmp_path) as port:
        address = f"http://127.0.0.1:{port}{PATH}"
        german, english = new_phone(address, locale="de-AT"), new_phone(address)
        for page in (german, english):
            wait_until(page, "Boolean(navigator.serviceWorker.controller)")
    german.reload()
    speaks(german, "de")
    choose(german, "English")
    says(german, "New game")
    choose(german, "Deutsch")
    speaks(german, "de")

    choose(english, "Deutsch")
    says(english, "This language is not on this phone yet.", "dialog[open]")
    english.reload()
    speaks(english, "en")
