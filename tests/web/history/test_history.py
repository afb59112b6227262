import re
from html import unescape

import pytest

from scorekeeper.play.adjustments import adjust
from scorekeeper.play.games import end_early
from scorekeeper.play.rounds import put_round
from scorekeeper.play.simulation import simulate

from ...past import JANUARY, MARCH, MISCOUNTED, play, play_the_past, player_ids
from ...rounds import FIRST
from ...visitors import text_of


@pytest.fixture
def past(app, group):
    with app.app_context():
        return play_the_past(group)


def pages_about(game):
    player = game.seats[0].player_id
    about = [f"nights/{game.played_on}", f"games/{game.id}/review", f"players/{player}"]
    return ["nights", "players", "records", *about]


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
    assert "Ada won the night on average place" in text_of(scorer.get(f"nights/{MARCH}"))
    assert re.search(r"Ada few games \d+ 2 of 4 2\.00 3\.8", text_of(scorer.get("players")))
    assert re.search(r"1 of 2 2\.00 4\.3", text_of(scorer.get("players?year=2025")))
    dev = text_of(scorer.get(f"players/{player_ids(past)['Dev']}"))
    assert "Zero bids: made 1 of 3 (33%)" in dev
    assert "Made 60% 47% Over 40% 27% Short 0% 27%" in dev
    assert "Q♠ 40% 25%" in dev
    assert f"games/{past[3].id}/review" in scorer.get("records").text


def test_a_games_page_has_the_whole_scoresheet_with_its_marks(app, group, scorer, past):
    with app.app_context():
        put_round(group, past[0].id, 1, MISCOUNTED, version=1, as_called=True)
        adjust(group, past[0].id, id=past[0].id, seat=1, points=-5, reason="Renege")
    page = text_of(scorer.get(f"games/{past[0].id}/review"))
    assert "Round 1 Ada dealt Corrected As called The tricks add up to 15" in page
    assert "Round 2 Ben dealt Bid, took 3, 3 6, 5 4, 5 0, 0 Bidding +10 −10 +11 +10" in page
    assert "Adjustment Ben −5: Renege Total 3 −41 6 13" in page
    assert "Dev +14 −1 Cleo +1 +5" in page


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
    }
    assert api.get(f"/api/stats?from={JANUARY}").json["games"] == 2
