import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from html import unescape
from threading import BoundedSemaphore, Event
from types import SimpleNamespace

import pytest

from scorekeeper.cli.serving import WAITRESS
from scorekeeper.history import cache
from scorekeeper.play import seasons
from scorekeeper.store.seasons import seasons_of
from scorekeeper.web.history.periods import tonight

from ...past import MARCH, enter_order, play, play_the_past, player_ids
from ...rounds import FIRST
from ...statements import statements
from ...visitors import text_of

SPRING = {"name": "Spring", "starts_on": "2025-03-01", "ends_on": "2025-05-31"}


@pytest.fixture
def past(app, group):
    with app.app_context():
        return play_the_past(group)


@pytest.fixture
def stored(app, group):
    def read():
        with app.app_context():
            return seasons_of(group)

    return read


def names_in_order(page):
    return re.findall(r"<bdi>(\w+)</bdi>", page.text.split('id="standings"')[1].split("</table")[0])


@pytest.mark.engines("sqlite", "postgresql")
def test_a_season_is_added_edited_and_deleted_and_its_games_stay(scorer, api, past, stored):
    page = text_of(scorer.submit("seasons/new", **SPRING))
    assert "1 Mar 2025 to 31 May 2025" in page
    assert "Ada is first with 70 league points, 10 ahead of Cleo." in page
    (season,) = stored()
    assert "Spring 1 Mar 2025 to 31 May 2025 Champion: Ada" in text_of(scorer.get("seasons"))

    scorer.submit(f"seasons/{season.id}/edit", ends_on="2026-01-31", best_nights="1")
    players = api.get(f"/api/stats?season={season.id}").json["players"]
    points = {player["name"]: player["league_points"] for player in players}
    assert points == {"Ada": 80, "Ben": 50, "Benny": 40, "Cleo": 60, "Dev": 80}

    assert "Spring was deleted" in text_of(scorer.submit(f"seasons/{season.id}/delete"))
    assert (stored(), api.get("/api/stats").json["games"]) == ([], 4)
    assert "no such season" in text_of(scorer.get(f"players?season={season.id}"))


def test_a_bad_season_is_refused_with_its_reason_and_the_typing_kept(scorer, stored):
    scorer.submit("seasons/new", **SPRING)
    for typed, reason in [
        ({"name": " "}, "cannot be blank"),
        ({"name": "\u2800"}, "blank or invisible"),
        ({"name": "x" * 41}, "can have 40 characters"),
        ({"name": "SPRING"}, "already a season called Spring"),
        ({"ends_on": "2025-02-01"}, "must not be after its last"),
        ({"ends_on": "2025-02-30"}, "must be a real one"),
        ({"ends_on": ""}, "must be a real one"),
        ({"best_nights": "0"}, "from 1 to 999"),
    ]:
        page = scorer.submit("seasons/new", **SPRING | {"name": "Summer"} | typed)
        assert (page.status_code, len(stored())) == (422, 1)
        assert reason in text_of(page)
        assert 'value="2025-03-01"' in page.text


def test_the_number_of_seasons_is_limited(scorer, monkeypatch):
    monkeypatch.setattr(seasons, "MOST_SEASONS", 1)
    scorer.submit("seasons/new", **SPRING)
    page = scorer.submit("seasons/new", **SPRING | {"name": "Summer"})
    assert "Delete an old one first" in text_of(page)


def test_a_date_decades_ahead_is_asked_about(scorer, stored):
    page = scorer.submit("seasons/new", **SPRING | {"ends_on": "2262-05-31"})
    assert "Is that the date you mean?" in text_of(page)
    assert stored() == []
    scorer.agree(page)
    assert stored()[0].ends_on == date(2262, 5, 31)


def test_two_people_editing_a_season_keep_both_changes(scorer, stored):
    scorer.submit("seasons/new", **SPRING)
    first, second, third = (scorer.get(f"seasons/{stored()[0].id}/edit") for _ in range(3))
    scorer.submit(first, name="Spring cup")
    scorer.submit(second, best_nights="5")
    assert "someone else changed it to “Spring cup”" in text_of(scorer.submit(third, name="Cup"))
    assert (stored()[0].name, stored()[0].best_nights) == ("Spring cup", 5)


def test_a_watcher_reads_seasons_and_honours_but_is_offered_no_form(scorer, watcher, past, stored):
    scorer.submit("seasons/new", **SPRING | {"name": "<i>Spring"})
    season = f"season={stored()[0].id}"
    for path in ("seasons", f"players?{season}", f"honours?{season}"):
        page = watcher.get(path)
        assert "<i>Spring" in text_of(page)
        assert not re.search("<i>|/edit|/new", page.text)
    assert "Ada is the champion with 70 league points, 10 ahead of Cleo" in text_of(page)


def test_a_season_has_no_honours_until_it_is_over(app, group, scorer, stored):
    today = date.today()
    with app.app_context():
        enter_order(group, today - timedelta(2), "Ada Ben Cleo Dev")
    dates = {"starts_on": today - timedelta(9), "ends_on": today + timedelta(9)}
    assert "/honours?" not in scorer.submit("seasons/new", name="Winter", **dates).text
    assert "Winter is not over yet" in text_of(scorer.get(f"honours?season={stored()[0].id}"))
    assert re.search("Winter Now on .* Ada leads", text_of(scorer.get("seasons")))


def test_every_column_sorts_both_ways_and_places_stay(scorer, past):
    def follow(page, heading):
        link = re.search(rf'href="([^"#]*)#standings">{heading}<', page.text)[1]
        return scorer.get(unescape(link))

    page = scorer.get("players?from=2025-01-01")
    assert names_in_order(page) == ["Ada", "Dev", "Cleo", "Ben", "Benny"]
    for heading, first, last in [
        ("League points", "Benny", "Ada"),
        ("Player", "Ada", "Dev"),
        ("Games", "Ada", "Ben"),
        ("Wins", "Ada", "Cleo"),
        ("Avg. place", "Ada", "Benny"),
        ("Points a round", "Ada", "Ben"),
    ]:
        once = follow(page, heading)
        twice = follow(once, heading)
        assert (names_in_order(once)[0], names_in_order(twice)[0]) == (first, last), heading
        orders = {re.search(r'aria-sort="(\w+)"', p.text)[1] for p in (once, twice)}
        assert orders == {"ascending", "descending"}
        assert re.search("5 .?.?Benny 40 ", text_of(twice))


def test_a_member_can_check_their_total_game_by_game(scorer, past, stored):
    scorer.submit("seasons/new", **SPRING | {"ends_on": "2026-01-31", "best_nights": "1"})
    path = f"players/{player_ids(past)['Ada']}/league-points?season={stored()[0].id}"
    assert path in scorer.get(f"players?season={stored()[0].id}").text
    page = text_of(scorer.get(path))
    assert "80 league points · the best 1 of 2 nights" in page
    assert (
        "8 Jan 2026 3rd of 4: 20 1st of 4: 60 80"
        " 6 Mar 2025 3rd of 4: 20 1st of 4, level with 1: 50 70 dropped Total 80"
    ) in page


def test_the_queries_of_a_page_do_not_grow_with_the_seasons_or_the_games(app, group, scorer, past):
    ada = player_ids(past)["Ada"]
    paths = "seasons", "players?year=2025", "honours?year=2025", f"players/{ada}/league-points"

    def queries():
        counts = []
        for path in paths:
            scorer.get(path)
            with app.app_context(), statements() as run:
                scorer.get(path)
            counts.append(len(run))
        return counts

    before = queries()
    for week in range(5):
        scorer.submit("seasons/new", **SPRING | {"name": f"Season {week}"})
        with app.app_context():
            enter_order(group, MARCH + timedelta(weeks=week), f"Ada Ben Cleo Guest{week}")
    assert queries() == before
    assert 0 < max(before) <= 3


def test_the_home_page_shows_the_season_that_is_on(app, group, scorer, past):
    today = date.today()
    scorer.submit("seasons/new", **SPRING)
    assert "Spring" not in text_of(scorer.get())
    dates = {"starts_on": today - timedelta(3), "ends_on": today + timedelta(3)}
    scorer.submit("seasons/new", name="Winter", **dates)
    assert re.search("Winter Until .* No games yet", text_of(scorer.get()))
    with app.app_context():
        enter_order(group, today - timedelta(2), "Dev Ben Cleo Ada")
    assert re.search("Dev 1 60 2 .*Ben 1 40", text_of(scorer.get()))


def test_on_its_last_day_a_season_is_over_only_when_someone_says_so(app, group, scorer, stored):
    with app.app_context():
        enter_order(group, tonight(), "Ada Ben Cleo Dev")
    page = scorer.submit("seasons/new", name="Winter", starts_on=MARCH, ends_on=tonight())
    honours = f"honours?season={stored()[0].id}"
    assert scorer.get(honours).status_code == 404
    assert "Champion" not in text_of(scorer.get("seasons"))
    link = unescape(re.search('href="([^"]*)">That was the last game', page.text)[1])
    crowned = scorer.get(link)
    assert "Ada is the champion" in text_of(crowned)
    for shared in (r"honours\.png", "print/honours"):
        assert re.search(f'{shared}[^"]*over=1', crowned.text)
    with app.app_context():
        play(group, [], played_on=tonight(), planned_rounds=4)
    assert scorer.get(link).status_code == 404


@pytest.fixture
def slow_history(monkeypatch):
    """No game is summarised until `finish` is set. Any more than one is a long read."""
    gate = SimpleNamespace(reading=Event(), finish=Event())

    def result_of(game, real=cache.result_of):
        gate.reading.set()
        assert gate.finish.wait(60)
        return real(game)

    monkeypatch.setattr(cache, "result_of", result_of)
    monkeypatch.setattr(cache, "GAMES_READ_QUICKLY", 1)
    yield gate
    gate.finish.set()


def test_the_home_page_does_not_wait_for_the_season(app, group, scorer, past, slow_history):
    with app.app_context():
        seasons.add_season(group, name="Long", starts_on=MARCH, ends_on=tonight())
    page = scorer.get()
    assert "being added up" in text_of(page)
    assert f'data-refresh="{scorer.home}"' in page.text
    assert slow_history.reading.wait(60)
    assert "being added up" in text_of(scorer.get())
    slow_history.finish.set()
    while "being added up" in text_of(page):
        page = scorer.get()
    assert "Ada 4 150" in text_of(page)
    assert "?since=" in page.text


def test_only_so_many_requests_wait_for_the_history(api, scorer, past, slow_history, monkeypatch):
    assert WAITRESS["threads"] > cache.MOST_WAITING
    monkeypatch.setattr(cache, "_waiting", BoundedSemaphore(1))
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(scorer.twin().get, "players")
        assert slow_history.reading.wait(60)
        turned_away = scorer.get("nights")
        assert (turned_away.status_code, turned_away.headers["Refresh"]) == (503, "3")
        api.start(rounds=[FIRST])
        slow_history.finish.set()
    assert first.result().status_code == scorer.get("nights").status_code == 200
