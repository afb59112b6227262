import re
from datetime import timedelta
from html import unescape

import pytest

from scorekeeper.play.nights import describe_nights
from scorekeeper.play.simulation import simulate
from scorekeeper.sparts.rules import Rules

from ...moves import adjust, end_early, put_round
from ...past import (
    JANUARY,
    MARCH,
    MISCOUNTED,
    enter_order,
    enter_totals,
    play,
    play_the_past,
    play_with_a_part_timer,
    player_ids,
)
from ...rounds import FIRST
from ...visitors import text_of


@pytest.fixture
def past(app, group):
    with app.app_context():
        return play_the_past(group)


def pages_about(game):
    player = game.seats[0].player_id
    about = [f"nights/{game.played_on}", f"games/{game.id}/review", f"players/{player}"]
    ranked = ["players", "records", f"players/{player}/league-points"]
    in_its_year = [f"{path}?year={game.played_on.year}" for path in [*ranked, about[2]]]
    return ["nights", "seasons", *ranked, *about, *in_its_year]


def test_a_new_group_is_told_what_each_page_will_hold(scorer, watcher):
    for path, words in {
        "nights": "No nights",
        "players": "No finished",
        "records": "No records",
    }.items():
        assert words in text_of(scorer.get(path))
        assert "Play a game" in text_of(scorer.get(path))
        assert "Play a game" not in text_of(watcher.get(path))


@pytest.mark.parametrize("state", ["unplayed", "playing", "uncounted", "miscounted", "finished"])
def test_every_page_reads_with_one_game_in_any_state_and_names_stay_text(
    app, group, watcher, state
):
    rounds = {"unplayed": [], "miscounted": [MISCOUNTED]}.get(state, [FIRST])
    planned = 1 if state in ("miscounted", "finished") else 4
    names = ['"><i>Ada', "<i>Ben", "<i>Cleo", "<i>Dev"]
    with app.app_context():
        game = play(group, rounds, names, planned_rounds=planned, as_called=[1])
        if state == "uncounted":
            end_early(group, game.id, counted=False)
    for path in pages_about(game):
        page = watcher.get(path)
        assert page.status_code == 200
        assert "<i>" not in page.text
        assert "/edit" not in page.text


def test_the_pages_show_the_figures(scorer, past):
    assert "Ada won the night with 70 league points" in text_of(scorer.get(f"nights/{MARCH}"))
    assert re.search(r"Ada few games \d+ 4 2 2\.00 3\.8", text_of(scorer.get("players")))
    assert re.search(r"Ada 70 2 1 2\.00 4\.3", text_of(scorer.get("players?year=2025")))
    dev = text_of(scorer.get(f"players/{player_ids(past)['Dev']}"))
    assert "Zero bids made: 1 of 3 (33%)" in dev
    assert "Made 60% 47% Over 40% 27% Short 0% 27%" in dev
    assert "Q♠ 40% 25%" in dev
    assert f"games/{past[3].id}/review" in scorer.get("records").text


def test_a_games_page_has_the_whole_scoresheet_with_its_marks(app, group, scorer, past):
    with app.app_context():
        put_round(group, past[0].id, 1, MISCOUNTED, version=1, as_called=True)
        adjust(group, past[0].id, id=past[0].id, seat=1, points=-5, reason="Renege")
    page = text_of(scorer.get(f"games/{past[0].id}/review"))
    assert "Round 1 Ada dealt Corrected As called The tricks add up to 15" in page
    assert (
        "Bid / took 3 / 3 6 / 5 4 / 5 0 / 0 scores +10 −10 +11 +10"
        " Hearts 0 11 2 0 Cards Q♠ J♦ 10♥ scores −3 −20 −2 0 Total 3 −36 6 13"
    ) in page
    assert re.search("Adjustment Ben −5: Renege .* Total 3 −41 6 13", page)
    assert re.search(r"Dev \+14 −1 .?Cleo \+1 \+5", page)


def test_a_round_sat_out_reads_as_such_and_a_part_timer_is_marked(app, group, watcher):
    with app.app_context():
        game = play_with_a_part_timer(group, rules=Rules(sit_out="lowest"))
    page = text_of(watcher.get(f"games/{game.id}/review"))
    assert "Bid / took 3 / 3 4 / 5 6 / 3 0 / 2 sat out −6 scores +10 +11 −10 +2 Hearts" in page
    assert "Esme sat out 2 of 3 −2 –" in page
    assert "Adjustments and rounds sat out are not shown here." in page
    assert "Esme sat out more than half" in text_of(watcher.get(f"nights/{JANUARY}"))


def test_paging_through_the_timeline_keeps_the_filter_and_misses_no_night(app, group, scorer):
    with app.app_context():
        simulate(group, 100, until=JANUARY)
    page, dates = scorer.get("nights?to=2026-01-01"), []
    while True:
        dates += re.findall(r'<time datetime="(.*?)"', page.text)
        if not (older := re.search(r'rel="next" href="(.*?)"', page.text)):
            break
        page = scorer.get(unescape(older[1]))
    assert "Page 2 of 2" in text_of(page)
    assert dates == sorted(set(dates), reverse=True)
    assert dates[0] == "2026-01-01"
    assert f"{len(dates)} nights" in text_of(scorer.get("nights?to=2026-01-01"))


def test_a_bad_question_gets_its_reason(scorer, api, past):
    for query, reason in {
        "from=2026-02-30": "must be a real one",
        "to=%00": "must be a real one",
        "from=2026-02-01&to=2026-01-01": "must not be after",
        "year=" + "9" * 30: "from 1900 to 2999",
        "year=2026&to=2026-01-01": "not both",
    }.items():
        for path in ("nights", "players", "records", f"players/{past[0].seats[0].player_id}"):
            page = scorer.get(f"{path}?{query}")
            assert (page.status_code, reason in text_of(page)) == (422, True)
        assert reason in api.get(f"/api/stats?{query}").json["problems"][0]["message"]
    assert 'value="2026-02-01"' in scorer.get("players?from=2026-02-01&to=2026-01-01").text


@pytest.mark.engines("sqlite", "postgresql")
def test_no_address_fails(scorer, past):
    for path, status in {
        "nights?page=0": 400,
        "nights?page=x": 400,
        "nights?page=" + "9" * 30: 200,
        "nights?player=%00": 404,
        "nights?q=%00%ff": 200,
        "nights/2026-02-30": 404,
        "nights/0001-01-01": 404,
        f"players/{past[0].id}": 404,
        "players?sort=%00": 400,
        "players?sort=league_points": 200,
        "players?season=%00": 404,
        "players?season=x&year=2026": 422,
        "players?from=1900-01-01&to=2999-12-31": 200,
        "records?kind=x": 200,
        "records?kind=99": 200,
        "honours": 404,
        "honours?year=x": 422,
        "honours?year=1999": 404,
        "players?endpoint=x&_anchor=y": 200,
    }.items():
        assert scorer.get(path).status_code == status, path


def test_the_api_gives_the_leaderboard(api, past):
    stats = api.get("/api/stats").json
    ada = stats["players"][0]
    assert (stats["games"], len(stats["players"])) == (4, 5)
    assert ada.pop("rating") > 1000
    assert ada == {
        "place": 1,
        "id": player_ids(past)["Ada"],
        "name": "Ada",
        "games": 4,
        "wins": 2,
        "average_place": 2,
        "points_per_round": 3.8,
        "few_games": True,
        "league_points": 20 + 50 + 20 + 60,
    }
    assert api.get(f"/api/stats?from={JANUARY}").json["games"] == 2


@pytest.mark.parametrize("with_rounds", [False, True])
def test_no_page_breaks_or_invents_rounds_for_games_known_by_their_totals(
    app, group, scorer, with_rounds
):
    with app.app_context():
        for week in range(24):
            game = enter_order(group, MARCH + timedelta(weeks=week), "Zack Ben Cleo Dev")
        if with_rounds:
            play(group, [FIRST], played_on=MARCH)
    pages = {path: scorer.get(path) for path in [*pages_about(game), "honours?year=2025"]}
    assert {page.status_code for page in pages.values()} == {200}
    for path, page in pages.items():
        assert not re.search(r"\b0 rounds|No round|None|\bnan\b", text_of(page)), path
    review = text_of(pages[f"games/{game.id}/review"])
    assert "Zack wins by 1" in review
    assert "Scoresheet" not in review
    zack = text_of(pages[f"players/{game.seats[0].player_id}"])
    assert "Games won 24 of 24" in zack
    assert not re.search("a round|Bids|advice", zack)
    assert ("Points a round" in text_of(pages["players"])) == with_rounds
    assert ("Highest score" in text_of(pages["records"])) == with_rounds


def test_a_name_cannot_reverse_the_figures_after_it(app, group, scorer):
    with app.app_context():
        games = [
            play(group, [FIRST, FIRST], ["Ada", "Ben", "Cleo", "Dev\u202e"], played_on=MARCH)
            for _ in range(10)
        ]
        describe_nights(group, {MARCH: ("Cake\u202e", "Home\u202e", "")})
    dev = f"players/{games[0].seats[3].player_id}"
    for path in [*pages_about(games[-1]), dev, f"{dev}/league-points", "honours?year=2025"]:
        assert "\u202e" not in scorer.get(path).text, path


def test_names_are_listed_with_accents_in_their_place(app, group, scorer):
    with app.app_context():
        enter_totals(group, Zack=4, Étienne=3, Eve=2, Esme=1)
    assert "Anyone Esme Étienne Eve Zack" in text_of(scorer.get("nights"))


def test_an_average_place_rounds_half_up(app, group, scorer):
    with app.app_context():
        for order in ["Ben Cleo Ada Dev"] * 5 + ["Ben Ada Cleo Dev"] * 3:
            enter_order(group, JANUARY, order)
    assert " 2.63 " in text_of(scorer.get("players"))


def test_a_chart_names_in_full_whoever_has_no_room_beside_their_line(app, group, scorer):
    with app.app_context():
        for day in (MARCH, JANUARY):
            enter_order(group, day, "Ada Ben Cleo Featherstonehaugh")
    page = scorer.get("players").text
    assert re.findall('class="chart-key".*?</b> (.*?)<', page) == ["Featherstonehaugh"]


def test_charts_that_would_say_nothing_are_left_out(app, group, scorer):
    with app.app_context():
        game = play(group, [FIRST])
    for path in pages_about(game):
        page = scorer.get(path).text
        assert not re.search("round by round\\.|over time|night by night", page), path


def test_records_show_the_usual_kind_of_game_and_offer_the_others(scorer, past):
    usual, other = (text_of(scorer.get(path)) for path in ("records", "records?kind=2"))
    assert usual.count("Highest score") == other.count("Highest score") == 1
    assert "Highest score Ada and Ben, 6 Mar 2025 10" in usual
    assert "Highest score Dev, 6 Mar 2025 11" in other


def test_the_api_keeps_its_order_by_rating_and_gives_a_games_occasion(app, group, api):
    with app.app_context():
        for _ in range(3):
            enter_order(group, MARCH, "Ada Ben Cleo Dev")
        game = enter_order(group, JANUARY, "Ben Ada Cleo Dev")
    first, second, *_ = api.get("/api/stats?year=2026").json["players"]
    assert (first["place"], first["name"], first["league_points"]) == (1, "Ada", 40)
    assert (second["place"], second["name"], second["league_points"]) == (2, "Ben", 60)
    occasion = api.get(f"/api/games/{game.id}/occasion").json
    assert occasion.pop("text").startswith("Sparts, Thursday, 8 January 2026\nBen wins by 1.")
    assert occasion == {
        "setting": "",
        "headline": "Ben wins",
        "how": "by 1",
        "feats": ["Ben’s first win"],
        "night": "",
    }


def test_a_game_a_night_and_honours_can_be_shared_with_no_key(group, scorer, past):
    for path, words, picture in [
        (f"games/{past[0].id}/review", "Dev wins by 5", f"games/{past[0].id}/result.png"),
        (f"nights/{MARCH}", "1st Ada: 70", f"nights/{MARCH}/picture.png"),
        ("honours?year=2025", "Ada is the champion", "honours.png?year=2025"),
    ]:
        button = 'data-share-text="(.*?)" data-share-picture="(.*?)"'
        text, url = re.search(button, scorer.get(path).text, re.DOTALL).groups()
        assert (words in text, url) == (True, scorer.home + picture)
        assert not re.search(f"{group.score_key}|{group.watch_key}|http|/g/", text)


def test_typing_in_is_offered_under_nights_to_those_who_keep_score(scorer, watcher):
    offer = "Type in old results Type in a scoresheet"
    assert offer in text_of(scorer.get("nights"))
    assert "Type in" not in text_of(watcher.get("nights"))


def test_nights_opens_on_the_nights_and_a_night_on_its_edit_button(app, group, scorer):
    with app.app_context():
        for month in range(4):
            enter_order(group, MARCH + timedelta(days=31 * month), "Ada Ben Cleo Dev")
    page = scorer.get("nights").text
    assert "<svg" not in page
    assert page.index("<time") < page.index("Type in")
    night = text_of(scorer.get(f"nights/{MARCH}"))
    assert night.index("Edit") < night.index("won the night")
