"""A night with only a phone, whose browser is restarted, and the way home again."""

import re
import shutil
from datetime import timedelta

import pytest

from scorekeeper.web.history.periods import tonight

from ..rounds import FIRST, FOUR, SECOND
from ..servers import CHECKOUT, Server
from .lobby import home_of, press, says, start, wait_until, wait_until_kept, wait_until_stored

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("origin", ["url", "site"], ids=["secure", "plain"])
def test_a_phone_looks_back_and_plays_with_no_server_and_comes_home_to_a_new_release(
    browser_run, app, group, api, tmp_path, origin
):
    last_month = tonight() - timedelta(days=30)
    api.start(FOUR, [SECOND], planned_rounds=1, played_on=f"{last_month}")
    release = tmp_path / "release"
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(CHECKOUT / folder, release / folder)

    with Server(app.config["SETTINGS"].data_dir, cwd=release) as server:
        with browser_run() as page:
            page.goto(f"{getattr(server, origin)}/join/{group.score_key}")
            wait_until_kept(page)
            wait_until_stored(page, "past")
            bookmark = f"{home_of(page)}table"
            page.evaluate("document.cookie = 'another=cookie; path=/; max-age=600'")

        server.kill()
        with browser_run() as page:
            page.goto(bookmark)
            says(page, "Offline", "#top")
            press(page, "Nights")
            page.locator(f"[data-kept='night/{last_month}']").click()
            says(page, "Dev won the night")
            says(page, "A copy from", "#top")
            press(page, "Tonight")
            start(page, ["Ada", "Ben", "Cleo", "Zoë"], rounds=1).score(FIRST)
            says(page, "Zoë wins")

        bundle = release / "static/dist/table.js"
        bundle.write_text(bundle.read_text().replace('"Tonight"', '"This evening"'))
        server.start()
        with browser_run() as page:
            page.goto(bookmark)
            says(page, "This evening")
            says(page, "✓ Saved", "#top")
            says(page, "This page opens with no connection.")
            wait_until(page, "async () => !window.caches || (await caches.keys()).length === 1")

    with browser_run() as page:
        page.goto(bookmark)
        says(page, "This evening")
        loaded = page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
        assert len(set(re.findall(r"/static/(\w+)/", " ".join(loaded)))) == 1
    games = api.get("/api/games").json["games"]
    assert [game["totals"] for game in games] == [[-4, -6, -3, 1], [7, -30, 9, 10]]
