import re
from datetime import date, timedelta
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from scorekeeper.play.groups import create_group
from scorekeeper.sparts.words import short_date
from scorekeeper.store.looks import PALETTE
from scorekeeper.web.history.periods import tonight
from scorekeeper.web.paper import printouts

from ...pdfs import Pdf
from ...rounds import FIRST, NAMES, SECOND
from ...visitors import Script

pytestmark = pytest.mark.slow


def image(answer):
    assert (answer.status_code, answer.mimetype) == (200, "image/png")
    return Image.open(BytesIO(answer.data)).convert("RGB")


@pytest.fixture
def drawn(monkeypatch):
    """The HTML of each picture that is asked for."""
    seen, png = [], printouts.printer.png
    monkeypatch.setattr(
        printouts.printer, "png", lambda html, by: png(seen.append(html) or html, by)
    )
    return seen


def words_of(html):
    return Pdf(printouts.printer.pdf(html)).text


def test_a_games_picture_has_its_winner_its_totals_and_each_players_colour(api, watcher, drawn):
    game = api.start(rounds=[FIRST, SECOND], planned_rounds=2)
    answer = api.get(f"/api/games/{game['id']}/result.png")
    picture = image(answer)
    assert picture.width == 1080
    colours = {colour for count, colour in picture.getcolors(10**6) if count > 2_000}
    for player in api.on_a_phone(game)["players"]:
        assert ImageColor.getrgb(PALETTE[player["colour"]]) in colours
    for words in ("Dev wins", "Dev 11", "Ben −36"):
        assert words in words_of(drawn[0])
    assert watcher.get(f"games/{game['id']}/result.png").data == answer.data


def test_a_picture_is_as_tall_as_its_players_need(api):
    four, eight = (
        image(api.get(f"/api/games/{game['id']}/result.png"))
        for game in (api.start(NAMES[:4]), api.start([*NAMES, "Gus", "Hana"]))
    )
    assert eight.height - four.height == pytest.approx(400, abs=2)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("games/{id}/result.png", "Ben wins"),
        ("nights/2024-05-01/picture.png", "Ben won the night"),
        ("honours.png?year=2024", "Ben is the champion"),
    ],
)
def test_a_picture_needs_no_rounds_and_holds_no_key(api, group, scorer, drawn, path, words):
    game = api.start(
        ["<b>Ada", "Ben", "Cleo", "Dev"], final_totals=[3, 9, -2, 0], played_on="2024-05-01"
    )
    image(scorer.get(path.format(id=game["id"]) + ("&" if "?" in path else "?") + "qr=1"))
    assert words in words_of(drawn[0])
    assert "<b>Ada" in words_of(drawn[0])
    for secret in (group.score_key, group.watch_key, 'class="qr"'):
        assert secret not in drawn[0]


def test_a_night_s_picture_ranks_by_league_points(api, scorer, drawn):
    api.start(final_totals=[1, -1, 2, 1200], played_on="2024-05-01")
    image(scorer.get("nights/2024-05-01/picture.png"))
    assert re.findall(r'"figure">(\d+)', drawn[0]) == ["60", "40", "20", "0"]
    assert re.findall(r"total (−?\d+)", drawn[0]) == ["1200", "2", "1", "−1"]


def test_a_running_season_is_shared_as_a_picture_and_as_text(api, scorer, watcher, drawn):
    api.start(final_totals=[1, -1, 2, 1200])
    dates = {"starts_on": date.today() - timedelta(9), "ends_on": date.today() + timedelta(9)}
    page = scorer.submit("seasons/new", name="Winter", **dates)
    text, url = re.search('share-text="(.*?)" data-share-picture="(.*?)"', page.text, re.S).groups()
    assert text.splitlines()[:5] == [
        "Sparts, Winter",
        f"1 night · 1 game · {short_date(tonight())}",
        "Dev is first with 60 league points, 20 ahead of Cleo.",
        "",
        "1st Dev: 60 (1 game · 1 win)",
    ]
    image(watcher.get(url))
    assert "Dev is first" in words_of(drawn[0])
    assert watcher.get("standings.png?year=1999").status_code == 404


def test_a_night_on_which_no_game_counts_yet_has_a_picture(api, scorer):
    api.start(played_on="2024-05-01")
    assert image(scorer.get("nights/2024-05-01/picture.png")).width == 1080


def test_another_group_gets_no_picture(app, api):
    with app.app_context():
        others = Script(app, create_group("Others").score_key)
    assert others.get(f"/api/games/{api.start()['id']}/result.png").status_code == 404


def test_without_pango_a_picture_says_what_to_install(no_pango, api):
    answer = api.get(f"/api/games/{api.start()['id']}/result.png")
    assert (answer.status_code, answer.json["problems"][0]["code"]) == (503, "no_pango")
