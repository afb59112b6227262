"""A scoresheet from the server, against WeasyPrint alone on the very same HTML."""

from statistics import median
from time import perf_counter, sleep
from unittest.mock import patch

from scorekeeper.web.paper.printouts import printer
from tests.visitors import Script

from .rig import SMALL, Client, Figure, ms, opened, round_body

SCORESHEETS, WARM_UP = 7, 2
EVENINGS = 3
# No table scores a round and asks for paper quicker than this.
SECONDS_OF_PLAY = 10


def scoresheet(rig):
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    fonts, turns = FontConfiguration(), []
    with rig.serving(SMALL) as server, opened(server.folder) as app:
        client = Client(server, server.group)
        game = client.start_game(players=6, scored=12)
        path = f"{game}/scoresheet.pdf"
        for version in range(1, WARM_UP + SCORESHEETS + 1):
            client.fetch("PUT", f"{game}/rounds/12", round_body(100 + version, 6, version))
            with patch.object(printer, "pdf", return_value=b"") as pdf:
                Script(app, server.group["score_key"]).get(path)
            started = perf_counter()
            HTML(string=pdf.call_args.args[0]).write_pdf(font_config=fonts)
            alone = perf_counter() - started
            turns.append((alone, client.seconds("GET", path), client.seconds("GET", path)))
    alone, served, again = map(median, zip(*turns[WARM_UP:], strict=True))
    return Figure(
        f"{served / alone:.2f} × ({ms(served)}, against {ms(alone)}); unchanged, {ms(again)}",
        served <= 1.25 * alone and again < alone / 5,
    )


def first_of_the_evening(rig):
    firsts, warm = [], []
    for _ in range(EVENINGS):
        with rig.client(SMALL) as client:
            game = client.start_game(players=6, scored=12)
            sleep(SECONDS_OF_PLAY)
            firsts.append(client.seconds("GET", f"{game}/scoresheet.pdf"))
            for version in range(1, 4):
                client.fetch("PUT", f"{game}/rounds/12", round_body(100 + version, 6, version))
                warm.append(client.seconds("GET", f"{game}/scoresheet.pdf"))
    first, later = median(firsts), median(warm)
    return Figure(f"{first / later:.2f} × ({ms(first)}, against {ms(later)})", first <= 1.5 * later)


def longest_blank(rig):
    with rig.client(SMALL) as client:

        def seconds(rounds, name):
            """Each has another name, so that none comes from the cache."""
            query = f"players=8&rounds={rounds}&name={name}"
            return client.seconds("GET", f"{client.home}/print/blank?{query}")

        _, page, longest = seconds(12, "Ada"), seconds(12, "Ben"), seconds(120, "Cleo")
    return Figure(
        f"{longest / page:.2f} × ({ms(longest)}, against {ms(page)})", longest <= 4 * page
    )
