from datetime import date

import pytest

from scorekeeper.play.groups import remember_rules
from scorekeeper.play.nights import describe_nights
from scorekeeper.sparts.rules import Rules
from scorekeeper.web.core.links import join_url, qr_code

from ...pdfs import Pdf
from ...rounds import FIRST, SECOND
from ...visitors import text_of


@pytest.fixture
def history(app, api, group):
    """Dev wins two games in March, and a game in the next year is Esme's."""
    api.start(rounds=[FIRST], planned_rounds=1, played_on="2026-03-14")
    api.start(rounds=[FIRST, SECOND], planned_rounds=2, played_on="2026-03-14")
    api.start(["Ada", "Ben", "Cleo", "Esme"], [FIRST], planned_rounds=1, played_on="2027-01-02")
    with app.app_context():
        describe_nights(group, {date(2026, 3, 14): ("Pi night", "Ada’s", "<b>Pie</b>\nwas had")})


@pytest.mark.parametrize(
    ("languages", "paper"),
    [
        ("en-US,en;q=0.9", "letter"),
        ("en-GB,en-US;q=0.5", "a4"),
        ("fr,fr-CA;q=0.9", "letter"),
        ("", "a4"),
    ],
)
def test_paper_is_the_usual_size_where_the_browser_is(scorer, languages, paper):
    scorer.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = languages
    assert Pdf.of(scorer.get("print/rules")).paper == paper


def test_a_chosen_paper_is_remembered(scorer):
    scorer.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en-US"
    scorer.get("print?paper=a4")
    assert Pdf.of(scorer.get("print/rules")).paper == "a4"


def test_a_blank_sheet_has_names_dealers_passes_and_the_groups_scoring(app, group, scorer):
    with app.app_context():
        remember_rules(group, Rules(missed=-25))
    pdf = Pdf.of(scorer.get("print/blank?players=5&name=Ada&name=&name=Cleo&rounds=6"))
    dealers = [line.removesuffix(" deals") for line in pdf.lines if line.endswith(" deals")]
    assert dealers == ["Ada", "Seat 2", "Cleo", "Seat 4", "Seat 5", "Ada"]
    assert (pdf.text.count("Pass 1 seat left"), pdf.text.count("No pass")) == (2, 1)
    assert "10 cards each, and 2 to the kitty" in pdf.text
    assert "Took fewer than the bid −25" in pdf.text


@pytest.mark.parametrize(("players", "rounds"), [(4, 8), (5, 10), (6, 6), (6, 12)])
def test_a_blank_sheet_of_up_to_twelve_rounds_is_one_page(app, group, scorer, players, rounds):
    with app.app_context():
        remember_rules(group, Rules(bid_scoring="per_trick", kitty="taken"))
    query = f"players={players}&rounds={rounds}&name={'山' * 40}&paper=letter&qr=1"
    pdf = Pdf.of(scorer.get(f"print/blank?{query}"))
    assert (len(pdf.pages), pdf.text.count(" deals")) == (1, rounds)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rules_card_is_one_page_of_the_groups_rules(app, group, watcher, paper):
    with app.app_context():
        remember_rules(group, Rules(bid_scoring="per_trick", kitty="taken", jack_of_diamonds=15))
    pdf = Pdf.of(watcher.get(f"print/rules?paper={paper}&qr=1"))
    assert (pdf.paper, len(pdf.pages)) == (paper, 1)
    assert "J♦ +15" in pdf.text
    assert "Your round +23" in pdf.text  # 2 × 10 + 1, then 15 − 10 − 3.


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_nights_report_has_its_summary_then_a_page_for_each_game(history, scorer, paper):
    pdf = Pdf.of(scorer.get(f"print/night?date=2026-03-14&paper={paper}"))
    assert (pdf.paper, len(pdf.pages)) == (paper, 3)
    for words in (
        "Pi night · Ada’s · 2 games",
        "Dev won the night",
        "1st Dev 2 2 1.00",
        "<b>Pie</b>",
    ):
        assert words in pdf.text
    assert "3 −36 6 11" in pdf.lines
    assert "Esme" not in pdf.text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_seasons_report_keeps_to_its_dates(history, scorer, paper):
    pdf = Pdf.of(scorer.get(f"print/season?from=2026-01-01&to=2026-12-31&paper={paper}"))
    assert pdf.paper == paper
    for words in ("The 2026 season", "1 night and 2 games", "2 wins from 2 games", "Pi night"):
        assert words in pdf.text
    assert "Esme" not in pdf.text


def test_a_season_without_games_says_so(history, scorer):
    assert "No finished game" in Pdf.of(scorer.get("print/season?to=2020-01-01")).text


@pytest.mark.parametrize("sheet", ["blank?", "rules?", "night?date=2026-03-14&", "season?"])
def test_a_sheet_has_the_watch_link_only_when_asked_and_never_the_score_link(
    no_pango, history, app, group, scorer, sheet
):
    with app.test_request_context():
        watch_code = qr_code(join_url(group.watch_key))
    plain, asked = scorer.get(f"print/{sheet}").text, scorer.get(f"print/{sheet}qr=1").text
    assert 'class="qr"' not in plain
    assert asked.count('class="qr"') == asked.count(watch_code) == 1
    assert group.score_key not in asked


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("print/rules?paper=a3", 400, "a4 or letter"),
        ("print/blank?players=7", 422, "4, 5 or 6 players"),
        ("print/blank?rounds=121", 422, "from 1 to 120"),
        (f"print/blank?rounds={'9' * 400}", 422, "from 1 to 120"),
        ("print/blank?name=&name=%00", 422, "seat 2 must not contain control characters"),
        ("print/night?date=soon", 422, "YYYY-MM-DD"),
        ("print/night?date=2001-01-01", 404, "No game was played"),
        ("print/season?from=2027-01-01&to=2026-01-01", 422, "must not be after"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_sheet_that_cannot_be_made_says_why(scorer, path, status, message):
    answer = scorer.get(path)
    assert answer.status_code == status
    assert message in text_of(answer)


def test_the_print_tab_offers_typing_in_to_scorekeepers_alone(history, scorer, watcher):
    assert "Type in a paper sheet" in text_of(scorer.get("print"))
    assert "Type in a paper sheet" not in text_of(watcher.get("print"))
    assert "Print the season report" in text_of(watcher.get("print"))
    assert watcher.get("print/enter").status_code == 403
