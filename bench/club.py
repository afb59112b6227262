"""A club night's draw, against the history pages of the same group."""

from functools import partial
from random import Random
from statistics import median
from urllib.parse import urlencode

from .past import history_pages
from .rig import SMALL, Figure, medians, ms, round_body

NAMES = [f"Member {number}" for number in range(1, 41)]
EARLIER_GAMES = 3


def draw(rig):
    with rig.client(SMALL) as client:
        paths, random = history_pages(client), Random(0)
        for _ in range(EARLIER_GAMES):
            names = random.sample(NAMES, len(NAMES))
            for first in range(0, len(names), 4):
                new = {"players": names[first : first + 4], "planned_rounds": 1}
                game = client.call("POST", "/api/games", new)
                client.fetch("PUT", f"/api/games/{game['id']}/rounds/1", round_body(first))
        drawing = f"{client.home}/club/draw?{urlencode({'players': NAMES}, doseq=True)}"

        def whole_page():
            return client.seconds("GET", drawing) + client.seconds("GET", client.location)

        samplers = [partial(client.seconds, "GET", path) for path in paths.values()]
        drawn, *pages = medians([whole_page, *samplers], 40)
    return Figure(
        f"{ms(drawn)} for the whole page, against {ms(median(pages))} for the median history page"
        f" and {ms(max(pages))} for the slowest",
        drawn < median(pages),
    )
