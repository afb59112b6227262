from uuid import uuid4

import pytest

from scorekeeper.play.adjustments import adjust
from scorekeeper.play.games import end_early
from scorekeeper.play.groups import create_group
from scorekeeper.printing.printer import NoPdf
from scorekeeper.web.paper import printouts

from ...pdfs import Pdf
from ...rounds import FIRST, FOUR, NAMES, SECOND, played_round
from ...visitors import Script, text_of

LONG_NAMES = [
    "Bartholomew Featherstonehaugh-Cholmondel",
    "W" * 40,
    "山田太郎" * 10,
    "محمد بن عبد الله الخوارزمي",
    "Александра Константиновна",
    "प्रियंका चोपड़ा",
]


def sheet(api, game, query=""):
    return Pdf.of(api.get(f"/api/games/{game['id']}/scoresheet.pdf?{query}"))


def rounds_for(players, count):
    return [played_round(n, players, number=n).to_dict() for n in range(1, count + 1)]


def test_a_sheet_has_each_rounds_calls_both_phases_and_totals(api):
    pdf = sheet(api, api.start(rounds=[FIRST, SECOND], played_on="2026-03-14", first_dealer=1))
    for line in (
        "Saturday 14 March 2026",
        "2 of 4 rounds played. Dev leads with 11.",
        "Ada Ben Cleo Dev",
        "3 3 +10 4 5 +11 6 3 −10 0 2 +2",
        "5♥ 10♥ −14 4♥ Q♠ −17 3♥ J♦ +7 1♥ −1",
        "−4 −6 −3 1",
        "3 −36 6 11",
        "1st Dev 11",
        "4th Ben −36",
        "Round by round",
    ):
        assert line in pdf.text
    dealers = [line.split()[-2] for line in pdf.lines if line.endswith(" deals")]
    assert dealers == ["Ben", "Cleo", "Dev", "Ada"]


def test_rounds_to_come_are_empty_but_for_bids_already_called(api):
    game = api.start(rounds=[FIRST], planned_rounds=3)
    api.put_round(game, 2, {"bids": [None, None, 0, 13]})
    pdf = sheet(api, game)
    assert pdf.lines.count("total total total total") == 2
    assert "0 13" in pdf.lines
    assert "None" not in pdf.text


def test_a_sheet_states_its_own_games_rules(api):
    rules = {"bid_scoring": "per_trick", "made": 7, "queen_of_spades": -50, "kitty": "taken"}
    pdf = sheet(api, api.start(NAMES[:5], rules=rules))
    for words in ("+7 for each trick bid", "Q♠ −50", "The kitty’s cards go to the first"):
        assert words in pdf.text


def test_corrections_miscounts_and_adjustments_are_marked(app, api, group):
    game = api.start(rounds=[SECOND, SECOND | {"hearts": [0, 10, 3, 0]}])
    assert not {"corrected", "called", "Adjustment"} & set(sheet(api, game).text.split())

    api.put_round(game, 1, FIRST, version=1)
    api.put_round(game, 3, FIRST | {"tricks": [3, 5, 3, 1]}, as_called=True)
    with app.app_context():
        adjust(group, game["id"], id=str(uuid4()), seat=1, points=-10, reason="<b>Reneged</b>")
    pdf = sheet(api, game)
    assert pdf.text.count("corrected") == 1
    assert "Round 3 stands as called. The tricks add up to 12" in pdf.text
    assert "Ben −10 · <b>Reneged</b>" in pdf.text
    assert "−1 −51 2 11" in pdf.lines


def test_a_game_ended_early_has_no_empty_rounds(app, api, group):
    game = api.start(rounds=[FIRST])
    with app.app_context():
        end_early(group, game["id"], counted=False)
    pdf = sheet(api, game)
    assert "Ended early, after 1 of 4 rounds, and not counted." in pdf.text
    assert pdf.text.count(" deals") == 1
    assert "wins" not in pdf.text


@pytest.mark.parametrize(
    ("paper", "rounds"), [("a4", 12), ("letter", 12), ("letter", 9), ("letter", 6)]
)
def test_six_long_names_and_up_to_twelve_rounds_fit_one_page(api, paper, rounds):
    rules = {"bid_scoring": "per_trick"}
    game = api.start(LONG_NAMES, rounds_for(6, rounds), planned_rounds=rounds, rules=rules)
    pdf = sheet(api, game, f"paper={paper}&qr=1")
    assert (pdf.paper, len(pdf.pages)) == (paper, 1)
    for part in ("Cholmondel", "Константиновна", "山田太郎"):
        assert part in pdf.text


def test_a_longer_game_repeats_the_names_on_each_page(api):
    pdf = sheet(api, api.start(rounds=rounds_for(4, 3), planned_rounds=24))
    assert len(pdf.pages) == pdf.lines.count("Ada Ben Cleo Dev") == 2
    assert "Page 2 of 2" in pdf.pages[1]


def test_names_stay_text(api):
    pdf = sheet(api, api.start(["<i>Ada</i>", "</style>", "{{ 7*7 }}", "A&amp;B"], [FIRST]))
    assert "<i>Ada</i> </style> {{ 7*7 }} A&amp;B" in pdf.lines


def test_a_watcher_can_print_and_another_group_cannot(app, api, watcher):
    game = api.start(played_on="2026-03-14")
    answer = watcher.get(f"games/{game['id']}/scoresheet")
    assert "0 of 4 rounds played." in Pdf.of(answer).text
    disposition = "inline; filename=sparts-scoresheet-2026-03-14.pdf"
    assert answer.headers["Content-Disposition"] == disposition
    with app.app_context():
        others = Script(app, create_group("Others").score_key)
    assert others.get(f"/api/games/{game['id']}/scoresheet.pdf").status_code == 404


def test_without_pango_the_sheet_is_a_page_that_says_how_to_get_pdfs(no_pango, api, scorer):
    game = api.start(FOUR, [FIRST])
    page = scorer.get(f"games/{game['id']}/scoresheet")
    assert (page.status_code, page.mimetype) == (200, "text/html")
    assert "3 3 +10 4 5 +11 6 3 −10 0 2 +2" in text_of(page)
    assert "brew install pango" in text_of(page)

    answer = api.get(f"/api/games/{game['id']}/scoresheet.pdf")
    assert (answer.status_code, answer.json["problems"][0]["code"]) == (503, "no_pango")
    assert api.put_round(game, 2, SECOND).status_code == 200


def test_a_busy_printer_gives_people_the_page_and_tells_scripts_to_wait(api, scorer, monkeypatch):
    def busy(_html):
        raise NoPdf("printer_busy")

    monkeypatch.setattr(printouts.printer, "pdf", busy)
    game = api.start()
    assert "Try again in a few seconds" in text_of(scorer.get(f"games/{game['id']}/scoresheet"))
    answer = api.get(f"/api/games/{game['id']}/scoresheet.pdf")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
