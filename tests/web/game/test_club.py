import re
from datetime import timedelta
from html import unescape
from urllib.parse import urlencode

import pytest

from scorekeeper.play.draw import repeated_pairs
from scorekeeper.web.history.periods import tonight

from ...rounds import FOUR, played_round
from ...visitors import text_of

SIXTEEN = [*FOUR, *(f"Player {letter}" for letter in "EFGHIJKLMNOP")]


def draw(scorer, names=SIXTEEN, **more):
    return scorer.get("club/draw?" + urlencode({"players": names, **more}, doseq=True))


def tables_on(page):
    tables = {}
    for field, name in re.findall(r'name="(table-\d+)" value="(.*?)"', page.text):
        tables.setdefault(field, []).append(name)
    return tables


def start(scorer, page, **changes):
    return scorer.submit(page, **tables_on(page), **changes)


def in_play(api):
    games = [
        api.reload(game) | {"table_number": api.on_a_phone(game)["tableNumber"]}
        for game in api.get("/api/games").json["games"]
    ]
    return sorted((g for g in games if g["status"] == "playing"), key=lambda g: g["table_number"])


def names_of(game):
    return [player["name"] for player in game["players"]]


def finish(api, games):
    for seed, game in enumerate(games):
        api.put_round(game, 1, played_round(seed, len(game["players"])).to_dict())


def test_one_tap_starts_the_tables_as_drawn_and_numbers_them(scorer, api):
    page = draw(scorer, SIXTEEN[:9])
    assert api.get("/api/games").json["games"] == []
    started = start(scorer, page)
    games = in_play(api)
    assert [names_of(game) for game in games] == list(tables_on(page).values())
    assert [(g["table_number"], g["planned_rounds"]) for g in games] == [(1, 5), (2, 4)]
    ada = next(game for game in games if "Ada" in names_of(game))
    assert re.search(rf'{ada["id"]}"><span>Ada<', started.text)


def test_drawing_again_ticks_who_is_here_and_avoids_their_earlier_company(scorer, api):
    start(scorer, draw(scorer), rounds=1)
    first = in_play(api)
    finish(api, first)
    page = scorer.get("club")
    assert "Draw again" in text_of(page)
    assert sorted(re.findall(r'value="([^"]*)" checked', page.text)) == SIXTEEN
    again = draw(scorer)
    assert "Nobody meets earlier company" in text_of(again)
    start(scorer, again)
    second = in_play(api)
    assert [game["table_number"] for game in second] == [1, 2, 3, 4]
    assert repeated_pairs(map(names_of, second), map(names_of, first)) == 0


def test_someone_at_a_live_table_is_asked_about_and_that_table_keeps_its_number(scorer, api):
    start(scorer, draw(scorer, FOUR))
    asked = start(scorer, draw(scorer, SIXTEEN[3:11]))
    assert "Dev is already playing" in text_of(asked)
    assert len(in_play(api)) == 1
    scorer.agree(asked, **tables_on(asked))
    assert [game["table_number"] for game in in_play(api)] == [1, 2, 3]


def test_a_typed_name_that_the_group_has_is_that_player(scorer, api):
    api.start(played_on="2026-03-14")
    page = draw(scorer, [], new="ada, BEN\r\nZoë,\n\n Yann ")
    assert sorted(tables_on(page)["table-0"]) == ["Ada", "Ben", "Yann", "Zoë"]


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (SIXTEEN[:3], "needs 4 players"),
        (SIXTEEN[:7], "Seven cannot be split"),
        ([*SIXTEEN, "ada"], "Ada is listed twice"),
        ([*SIXTEEN, "x" * 41], "40 characters"),
        ([str(number) for number in range(121)], "takes 120 people"),
    ],
)
def test_a_list_that_makes_no_draw_is_explained_and_kept(scorer, names, reason):
    page = draw(scorer, [], new=", ".join(names))
    assert page.status_code == 422
    assert reason in text_of(page)
    assert ", ".join(names) in page.text


def test_the_board_shows_each_table_s_latest_game_and_the_standings(scorer, watcher, api):
    assert "once they have been drawn" in text_of(watcher.get("club/board"))
    # The phones are a time zone behind the server.
    day = (tonight() - timedelta(days=1)).isoformat()
    start(scorer, draw(scorer, SIXTEEN[:8]), rounds=1, played_on=day)
    first = in_play(api)
    finish(api, first)
    start(scorer, draw(scorer, SIXTEEN[:8]), played_on=day)
    board = text_of(watcher.get("club/board"))
    assert board.count("Table ") == board.count("Round 1 of 4") == 2
    for game in map(api.reload, first):
        winner = names_of(game)[game["places"].index(1)]
        assert re.search(f"{winner} 60 ", board)


def test_back_finds_the_same_draw_even_once_it_has_started(scorer):
    page = draw(scorer)
    start(scorer, page)
    assert tables_on(scorer.get(page.request.full_path)) == tables_on(page)


def take_back(scorer, page, games):
    return scorer.submit(page, "take-back", game=[game["id"] for game in games])


def test_a_started_draw_is_taken_back_in_one_step_and_earlier_games_stay(scorer, api):
    start(scorer, draw(scorer), rounds=1)
    finish(api, in_play(api))
    page = draw(scorer)
    started = start(scorer, page, rounds=3)
    games = in_play(api)
    assert re.findall(r'name="game" value="(.*?)"', started.text) == [g["id"] for g in games]
    again = take_back(scorer, started, games)
    assert tables_on(again) == tables_on(page)
    assert re.search(r'name="rounds"[^>]* value="3"', again.text)
    assert (in_play(api), len(api.get("/api/games").json["games"])) == ([], 4)
    assert text_of(scorer.get("changes")).count("Game moved to the bin") == 4


def test_a_draw_stands_once_a_table_has_scored(scorer, api):
    started = start(scorer, draw(scorer))
    games = in_play(api)
    finish(api, games[2:3])
    assert "Table 3 has scored a round" in text_of(take_back(scorer, started, games))
    assert len(in_play(api)) == 4
    assert "Take back" not in text_of(scorer.get("club"))


def test_a_draw_prints_the_same_before_and_after_it_starts(scorer, watcher, no_pango):
    assert watcher.get("club/draw/print").status_code == 404
    page = draw(scorer, SIXTEEN[:9])
    one, other = tables_on(page).values()
    before = text_of(scorer.get(unescape(re.search('id="print" href="(.*?)"', page.text)[1])))
    assert before.endswith(" ".join(["Table 1 Table 2", *one, *other]))
    start(scorer, page)
    assert text_of(watcher.get("club/draw/print")) == before
