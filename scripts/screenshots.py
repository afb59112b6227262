"""Photographs the demo: the table screen, a game's end, a season and a printed scoresheet."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page

from scorekeeper.store.groups import LINKS
from tests.browser.conftest import launched_chromium
from tests.browser.table import Table
from tests.servers import SCOREKEEPER, Server

IMAGES = Path(__file__).parent.parent / "docs/images"
ROUNDS_SHOWN, PILES_SHOWN = 3, 3


def _is_tidy_six(game: dict[str, Any]) -> bool:
    return len(game["players"]) == 6 and not any(round["sitting_out"] for round in game["rounds"])


def photograph(server: Server, phone: Page) -> None:
    phone.goto(server.site)
    home = phone.url
    [key] = (c.get("value") for c in phone.context.cookies() if c.get("name", "").startswith(LINKS))
    latest = server.call("GET", "/api/games", key)[1]["games"]
    longest = max(
        (server.call("GET", f"/api/games/{game['id']}", key)[1] for game in latest),
        key=lambda game: (_is_tidy_six(game), len(game["rounds"])),
    )

    _, pdf = server.call("GET", f"/api/games/{longest['id']}/scoresheet.pdf?paper=a4", key)
    to_png = ["pdftoppm", "-png", "-r", "100", "-singlefile", "-", IMAGES / "scoresheet"]
    subprocess.run(to_png, input=pdf, check=True)

    phone.goto(f"{home}players?year={longest['played_on'][:4]}")
    phone.screenshot(path=IMAGES / "season.png")

    Table.open(phone, longest).says("wins")
    phone.wait_for_timeout(2000)  # For the records to arrive from the server.
    phone.screenshot(path=IMAGES / "winner.png", animations="disabled")

    # The same game again, stopped part of the way through a round's piles.
    names = [player["name"] for player in longest["players"]]
    _, game = server.call("POST", "/api/games", key, {"players": names})
    for round in longest["rounds"][:ROUNDS_SHOWN]:
        path = f"/api/games/{game['id']}/rounds/{round['number']}"
        server.call("PUT", path, key, round | {"version": 0})
    phone.goto(home)
    table, round = Table.open(phone, game), longest["rounds"][ROUNDS_SHOWN]
    table.fill_piles(round, order=range(PILES_SHOWN))
    table.pile(names[PILES_SHOWN], round["tricks"][PILES_SHOWN])
    table.state_is("Bids saved")
    phone.screenshot(path=IMAGES / "table.png")


with (
    TemporaryDirectory() as folder,
    Server(folder, command=(*SCOREKEEPER, "demo")) as demo,
    launched_chromium() as browser,
):
    screen = {"width": 360, "height": 640}
    photograph(demo, browser.new_page(viewport=screen, device_scale_factor=2, has_touch=True))
