"""Whole games under the rules from Spades and Hearts, wherever their totals are shown or kept."""

import re

import pytest
from sqlalchemy import update

from scorekeeper.exchange.exports import export_group
from scorekeeper.exchange.imports import import_file
from scorekeeper.play.groups import create_group
from scorekeeper.sparts.words import total
from scorekeeper.store.games import load_games
from scorekeeper.store.models import GameRow, db

from ...borrowed import DEV_GONE, EVERY_RULE, MOON, WORKED
from ...pdfs import Pdf
from ...rounds import FIRST, FOUR, SECOND
from ...visitors import text_of

each_game = pytest.mark.parametrize("worked", WORKED.values(), ids=WORKED)
BORROWED_WORDS = re.compile(r"\b(bags?|moon|nil|target)\b|playing to|last bid", re.IGNORECASE)


def codes(answer):
    assert answer.status_code == 422, answer.json
    return [problem["code"] for problem in answer.json["problems"]]


@each_game
def test_the_totals_are_in_the_api_and_on_the_pages(api, watcher, worked):
    game = worked.play(api)
    assert (game["status"], game["totals"]) == ("finished", worked.totals)
    review = text_of(watcher.get(f"games/{game['id']}/review"))
    assert f"Total {' '.join(map(total, worked.totals))}" in review
    assert "ended early" not in review
    board = watcher.get(f"games/{game['id']}/board").text
    shown = re.findall('<td class="total">(.*?)<', board)
    assert shown == [total(points) for points in sorted(worked.totals, reverse=True)]


@pytest.mark.slow
@each_game
def test_the_totals_are_on_paper(api, worked):
    pdf = Pdf.of(api.get(f"/api/games/{worked.play(api)['id']}/scoresheet.pdf"))
    assert " ".join(f"total {total(points)}" for points in worked.totals) in pdf.as_written
    assert (len(pdf.pages), pdf.text.count(" deals")) == (1, len(worked.rounds))


@pytest.mark.parametrize("format", ["json", "csv", "xlsx"])
def test_the_totals_come_back_from_an_export(app, api, group, no_import_worker, format):
    def kept(group):
        return {g.id: (list(g.totals), g.rules, g.target, g.finished) for g in load_games(group)}

    expected = {worked.play(api)["id"]: worked.totals for worked in WORKED.values()}
    with app.app_context():
        copy = create_group("Copy")
        import_file(copy, export_group(group, format))
        assert kept(copy) == kept(group)
        assert {id: game[0] for id, game in kept(copy).items()} == expected


@pytest.mark.parametrize("format", ["json", "csv"])
def test_a_round_of_three_is_marked_and_kept_when_the_rules_go_back_to_four(
    app, api, group, no_import_worker, format
):
    game = api.start(rounds=[DEV_GONE], rules={"fewest_players": 3, "moon": "gain"})
    with app.app_context():
        db.session.execute(update(GameRow).values(rules=game["rules"] | {"fewest_players": 4}))
        db.session.commit()
        copy = create_group("Copy")
        import_file(copy, export_group(group, format))
        assert load_games(copy)[0].totals == (37, 22, 10, 0)
    assert api.reload(game)["rounds"][0]["as_called"]


@pytest.mark.slow
def test_paper_shows_where_bags_and_moons_came_from(api):
    pdf = Pdf.of(api.get(f"/api/games/{WORKED['all'].play(api)['id']}/scoresheet.pdf"))
    for words in (
        "bid 5, took 9 +54",
        "3 bags, 1 left −50",
        "moon −35",
        "Ada shot the moon in round 2.",
        "Round 1 stands as called. The bids add up to the 13 tricks",
        "someone has 70 or more",
    ):
        assert words in pdf.as_written


def test_the_api_gives_the_target_bags_and_moons(api):
    game = WORKED["all"].play(api)
    assert (game["target"], game["planned_rounds"], game["bags"]) == (70, 120, [0, 0, 0, 2])
    assert [round["moon"] for round in game["rounds"]] == [None, 0, 0]
    assert [round["bags"] for round in game["rounds"]][:2] == [[0, 1, 0, 2], [1, 1, 0, 2]]
    assert game["rounds"][1]["bid_points"] == [4, 20, 20, 50]
    assert game["rounds"][1]["card_points"] == [0, -25, -35, -35]


def test_the_board_shows_the_race_bags_and_a_moon(api, watcher):
    game = WORKED["all"]._replace(target=200).play(api)
    board = watcher.get(f"games/{game['id']}/board")
    for words in ("Round 4, playing to 200", "Ada shot the moon!", "Dev deals – 2 The next bag"):
        assert words in text_of(board)
    assert re.findall('"so-far" width="(.*?)"', board.text) == ["36%", "0%", "0%", "0%"]


def test_moons_and_nils_are_in_the_story_the_records_and_the_statistics(api, watcher):
    game = WORKED["all"].play(api)
    WORKED["nil"].play(api)
    review = text_of(watcher.get(f"games/{game['id']}/review"))
    for words in (
        "shot the moon in round 3.",
        "Dev made a nil in round 2.",
    ):
        assert words in review
    records = text_of(watcher.get("records"))
    for words in ("2 Most moons shot A Ada", "3 Most nils made D Dev", "4 players · A game to 70"):
        assert words in records
    assert "Moons shot: 2." in text_of(watcher.get(f"players/{game['players'][0]['id']}"))
    night = text_of(watcher.get(f"nights/{game['played_on']}"))
    assert "The moon · Game 1 Ada shot the moon in round 2." in night


def test_a_table_that_uses_none_of_them_sees_none_of_them(no_pango, api, watcher):
    game = api.start(rounds=[FIRST, SECOND, MOON], planned_rounds=3)
    pages = [f"games/{game['id']}/{page}" for page in ("board", "review", "rules", "scoresheet")]
    for page in [*pages, "players", "records", "print/rules", "print/blank"]:
        answer = watcher.get(page)
        assert (answer.status_code, BORROWED_WORDS.findall(text_of(answer))) == (200, []), page


def test_the_rules_page_teaches_the_rules_in_force(api, watcher):
    game = api.start(FOUR[:3], rules=EVERY_RULE, target=-100)
    page = text_of(watcher.get(f"games/{game['id']}/rules"))
    for words in (
        "Deal. 17 cards each. The card left over",
        "Bid 0 and took none +50",
        "Bid 0 and took tricks −50",
        "Whenever you have 3 bags, you score −50",
        "in full for each other player: −35",
        "someone has −100 or less",
    ):
        assert words in page
    assert "may add up to anything" not in page


def test_a_correction_finishes_or_reopens_a_race_and_removes_no_round(api):
    game = api.start(rounds=[SECOND, FIRST], target=20)
    api.put_round(game, 3, {"bids": [1, 2, None, None]})
    assert api.reload(game)["status"] == "playing"
    game = api.put_round(game, 2, SECOND, version=1).json
    assert (game["status"], game["totals"], len(game["rounds"])) == (
        "finished",
        [14, -60, 18, 20],
        3,
    )
    game = api.put_round(game, 2, FIRST, version=2).json
    assert (game["status"], game["rounds"][2]["bids"]) == ("playing", [1, 2, None, None])


def test_a_race_takes_no_round_after_its_target_and_stops_at_its_cap(api):
    assert codes(api.put_round(WORKED["target"].play(api), 4, FIRST)) == ["finished"]
    assert api.start(rounds=[FIRST], target=100, planned_rounds=1)["status"] == "finished"


def test_in_a_race_part_timers_are_judged_on_the_rounds_scored(api):
    game = api.start(rounds=[DEV_GONE], rules={"fewest_players": 3}, target=100)
    assert (game["status"], game["part_timers"]) == ("playing", [3])


@pytest.mark.parametrize("target", [0, 2.5, "100", True, [], 10**6])
def test_a_bad_target_is_refused(api, target):
    answer = api.post("/api/games", json={"players": FOUR, "target": target})
    assert codes(answer)
    assert "target" in answer.json["problems"][0]["message"]


def test_three_play_and_even_bids_are_refused_only_by_a_house_rule(api):
    assert codes(api.post("/api/games", json={"players": FOUR[:3]})) == ["table_size"]
    assert codes(api.put_round(api.start(), 1, DEV_GONE, as_called=True)) == ["table_size"]
    assert codes(api.put_round(api.start(rules={"last_bid": "uneven"}), 1, FIRST)) == ["even_bids"]


def test_the_form_saves_borrowed_rules_for_new_games(api, scorer):
    scorer.submit("house-rules", moon="others_lose", fewest_players=3)
    rules = api.start(FOUR[:3])["rules"]
    assert (rules["moon"], rules["fewest_players"], rules["made_zero"]) == ("others_lose", 3, None)
