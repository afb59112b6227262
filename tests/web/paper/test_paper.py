import re
from datetime import date

import pytest

from scorekeeper.play.groups import remember_rules
from scorekeeper.play.new_games import NewGame, add_games
from scorekeeper.play.nights import describe_nights
from scorekeeper.play.seasons import add_season
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.seasons import seasons_of
from scorekeeper.web.core.links import join_url, qr_code

from ...borrowed import EVERY_RULE
from ...pdfs import Pdf
from ...rounds import FIRST, FOUR, SECOND
from ...visitors import text_of

pytestmark = pytest.mark.slow


@pytest.fixture
def history(app, api, group):
    """Dev wins two games in March, and a game in the year before is Esme's."""
    api.start(rounds=[FIRST], planned_rounds=1, played_on="2026-03-14")
    api.start(rounds=[FIRST, SECOND], planned_rounds=2, played_on="2026-03-14")
    api.start(["Ada", "Ben", "Cleo", "Esme"], [FIRST], planned_rounds=1, played_on="2025-01-02")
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
def test_paper_is_the_usual_size_where_the_browser_is(no_pango, scorer, languages, paper):
    scorer.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = languages
    assert f'class="{paper}"' in scorer.get("print/rules").text


def test_a_chosen_paper_is_remembered(no_pango, scorer):
    scorer.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en-US"
    scorer.get("print?paper=a4")
    assert 'class="a4"' in scorer.get("print/rules").text


def test_a_blank_scoresheet_has_names_dealers_passes_and_the_groups_scoring(app, group, scorer):
    with app.app_context():
        remember_rules(group, Rules(missed=-25))
    pdf = Pdf.of(scorer.get("print/blank?players=5&name=Ada&name=&name=Cleo&rounds=6"))
    dealers = re.findall(r"((?:Seat )?\w+) deals", pdf.as_written)
    assert dealers == ["Ada", "Seat 2", "Cleo", "Seat 4", "Seat 5", "Ada"]
    assert (pdf.text.count("Pass 1 left"), pdf.text.count("No pass")) == (2, 1)
    assert "10 cards each, and 2 to the kitty" in pdf.text
    assert "Took fewer than the bid −25" in pdf.text


@pytest.mark.parametrize(("players", "rounds"), [(6, 12), (8, 12)])
def test_a_blank_scoresheet_of_up_to_twelve_rounds_is_one_page(app, group, scorer, players, rounds):
    with app.app_context():
        remember_rules(group, Rules(bid_scoring="per_trick", kitty="taken"))
    query = f"players={players}&rounds={rounds}&name={'山' * 40}&paper=letter&qr=1"
    pdf = Pdf.of(scorer.get(f"print/blank?{query}"))
    assert (len(pdf.pages), pdf.text.count(" deals")) == (1, rounds)


def test_the_rules_card_is_one_page_of_the_groups_rules(app, group, watcher):
    with app.app_context():
        remember_rules(group, Rules(bid_scoring="per_trick", kitty="taken", jack_of_diamonds=15))
    pdf = Pdf.of(watcher.get("print/rules?paper=a4&qr=1"))
    assert (pdf.paper, len(pdf.pages)) == ("a4", 1)
    assert "J♦ +15" in pdf.text
    assert "Ben scores +49" in pdf.as_written  # 4 × 10, then 15 − 6.
    assert "any spade beats every other suit" in pdf.as_written


@pytest.mark.parametrize("rules", [{}, EVERY_RULE], ids=["alone", "with every rule"])
def test_the_rules_card_for_exact_bids_prints_no_word_over_another(app, group, watcher, rules):
    with app.app_context():
        remember_rules(group, Rules(**rules | {"bid_scoring": "exact"}))
    pdf = Pdf.of(watcher.get("print/rules?paper=letter&qr=1"))
    assert (len(pdf.pages), pdf.overprinted) == (1, [])
    assert "only an exact bid gets +10" in pdf.as_written
    for words in ("Whenever you have 3 bags", "Shooting the moon", "17 cards", "bids last may not"):
        assert (words in pdf.as_written) == bool(rules)


@pytest.mark.parametrize("rounds", [8, 11])
def test_a_blank_scoresheet_with_every_rule_is_one_page(app, group, scorer, rounds):
    with app.app_context():
        remember_rules(group, Rules(**EVERY_RULE))
    pdf = Pdf.of(scorer.get(f"print/blank?players=3&rounds={rounds}&target=-100&paper=letter&qr=1"))
    assert (len(pdf.pages), pdf.as_written.count("bags total")) == (1, 3 * rounds)
    for words in ("17 cards each, and 1 to the kitty", "has −100 or less", "Shooting the moon"):
        assert words in pdf.as_written


def test_the_longest_blank_scoresheet_has_every_round_in_few_boxes(no_pango, scorer):
    page = scorer.get("print/blank?players=8&rounds=120")
    assert (page.text.count(" deals"), page.text.count(">sits out")) == (120, 240)
    assert page.text.count("<td") < 2_100  # The wait for a PDF goes by the number of cells.


def test_a_nights_report_has_its_summary_then_a_page_for_each_game(history, scorer):
    pdf = Pdf.of(scorer.get("print/night?date=2026-03-14&paper=letter"))
    assert (pdf.paper, len(pdf.pages)) == ("letter", 3)
    for words in (
        "Pi night · Ada’s · 2 games",
        "Dev won the night",
        "1st D Dev 120 12 2 2",
        "<b>Pie</b>",
    ):
        assert words in pdf.text
    assert "total 3 total −36 total 6 total 11" in pdf.as_written
    assert "Esme" not in pdf.text


def test_a_seasons_report_keeps_to_its_dates(history, scorer):
    pdf = Pdf.of(scorer.get("print/season?from=2026-01-01&to=2026-12-31"))
    for words in ("1 night · 2 games", "1st D Dev 120 1 2 2 1.00", "Pi night"):
        assert words in pdf.text
    assert "Esme" not in pdf.text


def test_a_season_without_games_says_so(no_pango, history, scorer):
    assert "No finished game" in text_of(scorer.get("print/season?to=2020-01-01"))


@pytest.mark.parametrize(
    "printout", ["blank?", "rules?", "night?date=2026-03-14&", "season?", "honours?year=2025&"]
)
def test_a_printout_has_the_watch_link_only_when_asked_and_never_the_score_link(
    no_pango, history, app, group, scorer, printout
):
    with app.test_request_context():
        watch_code = qr_code(join_url(group.watch_key))
    plain, asked = scorer.get(f"print/{printout}").text, scorer.get(f"print/{printout}qr=1").text
    assert 'class="qr"' not in plain
    assert asked.count('class="qr"') == asked.count(watch_code) == 1
    assert group.score_key not in asked


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("print/rules?paper=a3", 400, "a4 or letter"),
        ("print/blank?players=9", 422, "4 to 8 players"),
        ("print/blank?rounds=121", 422, "from 1 to 120"),
        (f"print/blank?rounds={'9' * 400}", 422, "from 1 to 120"),
        ("print/blank?name=&name=%00", 422, "seat 2 must not contain control characters"),
        ("print/blank?name=Ada&name=ada", 422, "Ada has two seats"),
        ("print/honours?year=2001", 404, "2001"),
        ("print/night?date=soon", 422, "must be a real one"),
        ("print/night?date=2001-01-01", 404, "No game was played"),
        ("print/season?from=2027-01-01&to=2026-01-01", 422, "must not be after"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_printout_that_cannot_be_made_says_why(scorer, path, status, message):
    answer = scorer.get(path)
    assert answer.status_code == status
    assert message in text_of(answer)


def test_the_print_tab_offers_typing_in_to_scorekeepers_alone(history, scorer, watcher):
    assert "Type in a scoresheet" in text_of(scorer.get("print"))
    assert "Type in a scoresheet" not in text_of(watcher.get("print"))
    assert "Season report" in text_of(watcher.get("print"))
    assert watcher.get("print/enter").status_code == 403


def test_the_print_tab_lists_the_latest_night_first_and_asks_each_option_once(history, watcher):
    page = watcher.get("print")
    assert re.findall("<strong>(.*?)</strong>", page.text) == [
        "Scoresheet of game 2",
        "Scoresheet of game 1",
        "Night report",
        "Blank scoresheet",
        "Rules card",
        "Season report",
        "Honours",
    ]
    assert (page.text.count('name="qr"'), page.text.count('value="a4"')) == (1, 1)


def test_a_blank_scoresheet_asks_for_a_target_only_of_a_group_that_has_played_to_one(api, scorer):
    assert 'name="target"' not in scorer.get("print").text
    assert 'name="target"' in scorer.get("print/blank?target=soon").text
    api.start(rounds=[FIRST], target=1, played_on="2025-01-02")
    api.start(played_on="2025-01-09")
    assert 'name="target"' in scorer.get("print").text


def test_a_blank_scoresheet_for_seven_has_each_dealer_sit_out(scorer):
    pdf = Pdf.of(scorer.get("print/blank?players=7"))
    rounds = pdf.as_written.split(" deals ")[1:]
    assert [round.partition("sits out")[0].count("took") for round in rounds] == list(range(7))
    assert "No pass" in rounds[5]
    assert "8 cards each, and 4 to the kitty" in pdf.text


def test_a_blank_scoresheet_for_four_mentions_no_kitty(no_pango, scorer):
    assert "kitty" not in text_of(scorer.get("print/blank"))


def test_a_night_of_fifty_games_has_only_its_summary(app, group, scorer):
    rounds = [Round.from_dict(FIRST)] * 4
    with app.app_context():
        one = {"players": FOUR, "rules": Rules(), "rounds": rounds, "played_on": "2026-03-14"}
        add_games(group, [NewGame(**one) for _ in range(50)])
    pdf = Pdf.of(scorer.get("print/night?date=2026-03-14"))
    assert len(pdf.pages) <= 4
    assert "Game 50" in pdf.text
    assert "too long for its scoresheets" in pdf.text


def test_a_named_season_is_ranked_by_league_points_from_its_best_nights(app, group, api, scorer):
    for day, totals in (("01", [4, 3, 2, 1]), ("08", [1, 4, 3, 2]), ("15", [1, 3, 4, 2])):
        api.start(final_totals=totals, played_on=f"2024-05-{day}")
    with app.app_context():
        dates = {"starts_on": "2024-05-01", "ends_on": "2024-05-31"}
        add_season(group, name="May league", **dates, best_nights=2)
        [season] = seasons_of(group)
    report = Pdf.of(scorer.get(f"print/season?season={season.id}")).as_written
    for words in ("May league", "Ben 100 3 3 1 1.67", "Cleo 100 3 3 1 2.00", "Ada 60 3 3 1 3.00"):
        assert words in report
    honours = Pdf.of(scorer.get(f"print/honours?season={season.id}"))
    assert len(honours.pages) == 1
    assert "Ben and Cleo are the champions" in honours.as_written


@pytest.mark.parametrize("path", ["night?date=2024-05-01", "season", "season?year=2024"])
def test_reports_need_no_game_to_have_rounds(no_pango, api, scorer, path):
    api.start(final_totals=[40, 3, 2, -1], played_on="2024-05-01")
    page = text_of(scorer.get(f"print/{path}"))
    assert re.search("1st A ?Ada", page)
    assert not re.search("None|Bids and cards|Points a round", page)
