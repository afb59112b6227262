import re
from dataclasses import replace
from html import unescape
from queue import Queue
from uuid import uuid4

import pytest

from scorekeeper.play.groups import create_group
from scorekeeper.play.new_games import add_checked
from scorekeeper.play.transaction import writing
from scorekeeper.printing.printer import NotPrinted, Printer
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.sheet import Adjustment
from scorekeeper.store.games import load_game
from scorekeeper.web.paper import printouts

from ...moves import adjust, end_early
from ...pdfs import Pdf
from ...rounds import FIRST, FOUR, NAMES, SECOND, played_round
from ...visitors import Script, text_of

pytestmark = pytest.mark.slow

FIRST_BIDS = "bid 3, took 3 +10 bid 4, took 5 +11 bid 6, took 3 −10 bid 0, took 2 +2"
LONG_NAMES = [
    "Bartholomew Featherstonehaugh-Cholmondel",
    "W" * 40,
    "山田太郎" * 10,
    "محمد بن عبد الله الخوارزمي",
    "Александра Константиновна",
    "प्रियंका चोपड़ा",
]


def printed(api, game, query=""):
    return Pdf.of(api.get(f"/api/games/{game['id']}/scoresheet.pdf?{query}"))


@pytest.fixture
def words_on(no_pango, scorer):
    """Of a game's scoresheet, without the wait for a PDF."""
    return lambda game: text_of(scorer.get(f"games/{game['id']}/scoresheet")).replace("\ufe0e", "")


def rounds_for(players, count):
    return [played_round(n, players, number=n).to_dict() for n in range(1, count + 1)]


def test_a_long_name_is_printed_in_full_beside_the_deal_and_in_the_standings(api):
    name = "Maria Alexandra Fernandez de la Vega"
    words = printed(api, api.start([name, *FOUR[1:]], [FIRST], first_dealer=0)).as_written
    assert f"{name} deals" in words
    assert f"{name} −4" in words


def test_a_scoresheet_has_each_rounds_calls_both_phases_and_totals(api):
    pdf = printed(api, api.start(rounds=[FIRST, SECOND], played_on="2026-03-14", first_dealer=1))
    for line in (
        "Saturday, 14 March 2026",
        "2 of 4 rounds · In progress. Dev leads with 11.",
        "A Ada B Ben C Cleo D Dev",
        FIRST_BIDS,
        "total −4 total −6 total −3 total 1",
        "total 3 total −36 total 6 total 11",
        "1st D Dev 11",
        "4th B Ben −36",
        "Round by round",
    ):
        assert line in pdf.text
    assert re.findall(r"(\w+) deals", pdf.text) == ["Ben", "Cleo", "Dev", "Ada"]
    assert "kitty" not in pdf.text


def test_a_count_of_hearts_is_never_written_like_a_card(api):
    ten_hearts = SECOND | {"hearts": [0, 10, 3, 0], "ten_of_hearts": 2}
    pdf = printed(api, api.start(rounds=[ten_hearts], planned_rounds=1))
    assert "no hearts Q ♠ J ♦ −3 10 hearts −10 3 hearts 10 ♥ −12 no hearts 0" in pdf.as_written


def test_whoever_sat_out_has_those_words_and_their_points(api):
    game = api.start(NAMES[:5], planned_rounds=1, rules={"sit_out": "lowest"})
    api.put_round(game, 1, Round.from_dict(FIRST).reseated([0, 1, 2, 3, None]).to_dict())
    pdf = printed(api, game)
    assert f"{FIRST_BIDS} sat out −6" in pdf.as_written
    for words in ("Esme *", "* sat out more than half", "the same as the lowest"):
        assert words in pdf.as_written
    assert "kitty" not in pdf.text


def test_with_eight_the_rounds_to_come_show_who_will_sit_out(api):
    names = [*NAMES, "Christopher Lee", "Christopher Ray"]
    pdf = printed(api, api.start(names))
    assert (len(pdf.pages), pdf.text.count("sits out")) == (1, 16)
    assert len(set(re.findall(r"(\S+) deals", pdf.as_written))) == 8


def test_with_eight_no_name_is_broken_or_cut_where_it_has_room(api):
    names = [*FOUR, "Christopher", "Maximiliano", "Featherstonehaugh", "Bartholomew Smith"]
    pdf = printed(api, api.start(names))
    heading, _, standings = pdf.as_written.partition("Ada deals")
    for name in names:
        assert name in heading
        assert name in standings.partition("Standings")[2]
    assert "Christopher deals" in pdf.as_written


def test_a_race_to_a_target_has_room_for_a_few_rounds_to_come(api, words_on):
    words = words_on(api.start(rounds=[FIRST], target=100))
    assert words.count(" deals") == 8
    assert "A game to 100 · 1 round · In progress." in words


def test_a_result_without_rounds_prints_its_standings(api, words_on):
    words = words_on(api.start(final_totals=[5, 40, -12, 40]))
    assert "Totals only. Ben and Dev share the win with 40." in words
    assert "4th C Cleo −12" in words
    assert "Rules in force" not in words


def test_thousands_of_adjustments_are_added_up_on_one_page(app, api, group):
    with app.app_context():
        game = load_game(group, api.start(rounds=[FIRST, SECOND])["id"])
        many = [Adjustment(str(uuid4()), n % 2, 1, "Late", n // 2500) for n in range(5_000)]
        game = replace(game, id=str(uuid4()), adjustments=tuple(many))
        with writing(group) as revision:
            add_checked(group, revision, [game])
    pdf = printed(api, {"id": game.id})
    assert len(pdf.pages) == 1
    assert pdf.as_written.count("2,500 adjustments Together: Ada +1250 · Ben +1250") == 2
    assert "total 2503 total 2464 total 6 total 11" in pdf.as_written


def test_rounds_to_come_are_empty_but_for_bids_already_called(api):
    game = api.start(rounds=[FIRST], planned_rounds=3)
    api.put_round(game, 2, {"bids": [None, None, 0, 13]})
    pdf = printed(api, game)
    assert pdf.lines.count("total total total total") == 2
    assert "bid 0 took points bid 13 took points" in pdf.as_written
    assert "None" not in pdf.text


def test_a_scoresheet_states_its_own_games_rules(api, words_on):
    rules = {"bid_scoring": "per_trick", "made": 7, "queen_of_spades": -50, "kitty": "taken"}
    sheet = words_on(api.start(NAMES[:5], rules=rules))
    for words in ("+7 for each trick bid", "Q♠ −50", "The kitty’s cards go to the first"):
        assert words in sheet


def test_corrections_miscounts_and_adjustments_are_marked(app, api, group):
    game = api.start(rounds=[SECOND, SECOND | {"hearts": [0, 10, 3, 0]}])
    assert not {"corrected", "called", "Adjustment"} & set(printed(api, game).text.split())

    api.put_round(game, 1, FIRST, version=1)
    api.put_round(game, 3, FIRST | {"tricks": [3, 5, 3, 1]}, as_called=True)
    with app.app_context():
        adjust(group, game["id"], id=str(uuid4()), seat=1, points=-10, reason="<b>Reneged</b>")
    pdf = printed(api, game)
    assert pdf.text.count("corrected") == 1
    assert "Round 3 stands as called. The tricks add up to 12" in pdf.text
    assert "Ben −10 · <b>Reneged</b>" in pdf.text
    assert "total −1 total −51 total 2 total 11" in pdf.as_written


def test_a_game_ended_early_has_no_empty_rounds(app, api, group, words_on):
    game = api.start(rounds=[FIRST])
    with app.app_context():
        end_early(group, game["id"], counted=False)
    words = words_on(game)
    assert "1 of 4 rounds · Not counted." in words
    assert words.count(" deals") == 1
    assert "wins" not in words


def test_a_game_that_stopped_short_of_its_target_says_so(api, words_on):
    words = words_on(api.start(rounds=[FIRST], target=100, planned_rounds=1))
    assert "A game to 100 · 1 round · Ended early. Dev wins with 1." in words


@pytest.mark.parametrize(("paper", "rounds"), [("letter", 12), ("letter", 6)])
def test_six_long_names_and_up_to_twelve_rounds_fit_one_page(api, paper, rounds):
    rules = {"bid_scoring": "per_trick"}
    game = api.start(LONG_NAMES, rounds_for(6, rounds), planned_rounds=rounds, rules=rules)
    pdf = printed(api, game, f"paper={paper}&qr=1")
    assert (pdf.paper, len(pdf.pages)) == (paper, 1)
    for part in ("Cholmondel", "Константиновна", "山田太郎"):
        assert part in pdf.text


def test_a_longer_game_repeats_the_names_on_each_page(api):
    pdf = printed(api, api.start(rounds=rounds_for(4, 3), planned_rounds=24))
    assert len(pdf.pages) == pdf.lines.count("Round A Ada B Ben C Cleo D Dev") == 2
    assert "2/2" in pdf.pages[1].replace(" ", "")


def test_names_stay_text(api):
    pdf = printed(api, api.start(["<i>Ada</i>", "</style>", "{{ 7*7 }}", "A&amp;B"], [FIRST]))
    for name in ("<i>Ada</i>", "</style>", "{{ 7*7 }}", "A&amp;B"):
        assert name in pdf.as_written


def test_a_watcher_can_print_and_another_group_cannot(app, api, watcher):
    game = api.start(played_on="2026-03-14")
    answer = watcher.get(f"games/{game['id']}/scoresheet")
    assert "0 of 4 rounds · In progress." in Pdf.of(answer).text
    disposition = "inline; filename=sparts-scoresheet-2026-03-14.pdf"
    assert answer.headers["Content-Disposition"] == disposition
    with app.app_context():
        others = Script(app, create_group("Others").score_key)
    assert others.get(f"/api/games/{game['id']}/scoresheet.pdf").status_code == 404


def test_without_pango_the_scoresheet_is_a_page_that_says_how_to_get_pdfs(no_pango, api, scorer):
    game = api.start(FOUR, [FIRST])
    page = scorer.get(f"games/{game['id']}/scoresheet")
    assert (page.status_code, page.mimetype) == (200, "text/html")
    assert FIRST_BIDS in text_of(page)
    assert "brew install pango" in text_of(page)

    answer = api.get(f"/api/games/{game['id']}/scoresheet.pdf")
    assert (answer.status_code, answer.json["problems"][0]["code"]) == (503, "no_pango")
    assert api.put_round(game, 2, SECOND).status_code == 200


def test_a_busy_printer_gives_people_the_page_and_tells_scripts_to_wait(api, scorer, monkeypatch):
    def busy(_html, _group_id):
        raise NotPrinted("printer_busy")

    monkeypatch.setattr(printouts.printer, "pdf", busy)
    game = api.start()
    assert "Try again in a few seconds" in text_of(scorer.get(f"games/{game['id']}/scoresheet"))
    answer = api.get(f"/api/games/{game['id']}/scoresheet.pdf")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")


def test_the_home_screen_app_gets_a_page_with_a_way_back_and_the_pdf_to_share(api, scorer):
    path = f"games/{api.start(FOUR, [FIRST])['id']}/scoresheet"
    scorer.client.set_cookie("home-screen", "1")
    page = scorer.get(f"{path}?paper=letter")
    for words in ("Back", "Share", "Print this page", FIRST_BIDS):
        assert words in text_of(page)
    query = unescape(re.search('data-pdf="(.*?)"', page.text)[1])
    assert Pdf.of(scorer.get(path + query)).paper == "letter"


def test_scoring_a_game_starts_the_printer_before_the_first_pdf(app, api, scorer, monkeypatch):
    printer = Printer()
    monkeypatch.setattr(printouts, "printer", printer)
    started = Queue()
    call = printer.worker.call
    monkeypatch.setattr(printer.worker, "call", lambda *job: started.put(call(*job)))
    game = api.start()
    app.testing = False
    scorer.get("players")
    assert not printer.worker.running

    api.put_round(game, 1, FIRST)
    assert started.get(timeout=120).startswith(b"\x89PNG")
    api.put_round(game, 2, SECOND)
    printer.stop()
    assert started.empty()
