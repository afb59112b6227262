"""Photographs the demo: the table screen, a player's page and a printed scoresheet."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tests.browser.conftest import launched_chromium
from tests.browser.table import Table
from tests.servers import SCOREKEEPER, Server

IMAGES = Path(__file__).parent.parent / "docs/images"
ROUNDS_SHOWN = 3


def photograph(server: Server, phone: Page) -> None:
    phone.goto(server.site)
    home = phone.url
    [key] = (c.get("value") for c in phone.context.cookies() if "score-" in c.get("name", ""))
    latest = server.call("GET", "/api/games", key)[1]["games"]
    longest = max(
        (server.call("GET", f"/api/games/{game['id']}", key)[1] for game in latest),
        key=lambda game: (len(game["players"]), len(game["rounds"])),
    )

    _, pdf = server.call("GET", f"/api/games/{longest['id']}/scoresheet.pdf?paper=a4", key)
    to_png = ["pdftoppm", "-png", "-gray", "-r", "100", "-singlefile", "-", IMAGES / "scoresheet"]
    subprocess.run(to_png, input=pdf, check=True)

    leader = server.call("GET", "/api/stats", key)[1]["players"][0]
    phone.goto(f"{home}players/{leader['id']}")
    phone.screenshot(path=IMAGES / "player.png")

    # The same game again, stopped part of the way through a round's hearts.
    names = [player["name"] for player in longest["players"]]
    _, game = server.call("POST", "/api/games", key, {"players": names})
    for round in longest["rounds"][:ROUNDS_SHOWN]:
        path = f"/api/games/{game['id']}/rounds/{round['number']}"
        server.call("PUT", path, key, round | {"version": 0})
    phone.goto(home)
    table, round = Table.open(phone, game), longest["rounds"][ROUNDS_SHOWN]
    asked = phone.locator(".cell[aria-current]")
    while asked.count() and phone.locator("[id^=hearts]:not(:empty)").count() < len(names) - 2:
        field, seat = str(asked.get_attribute("id")).split(".")
        table.keys(round[field][int(seat)])
    table.state_is("Bids saved")
    phone.screenshot(path=IMAGES / "table.png")


with (
    TemporaryDirectory() as folder,
    Server(folder, command=(*SCOREKEEPER, "demo")) as demo,
    launched_chromium() as browser,
):
    screen = {"width": 360, "height": 640}
    photograph(demo, browser.new_page(viewport=screen, device_scale_factor=2, has_touch=True))
