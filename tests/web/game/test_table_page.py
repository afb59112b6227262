"""The page that phones keep, the files that go with it, and the board."""

import re
from uuid import uuid4

import pytest

from scorekeeper.locale.catalogues import LANGUAGES
from scorekeeper.sparts.round import Round
from scorekeeper.web.core.assets import release

from ...entries import Sender
from ...moves import adjust, set_away
from ...rounds import FIRST, FOUR, NAMES, SECOND, played_round
from ...visitors import text_of

SEVEN = [*NAMES, "Gus"]


def test_the_kept_page_holds_no_scores_names_or_keys(scorer, api, group):
    before = scorer.get("table")
    api.start(["Quentin", "Rosalind", "Sebastian", "Tabitha"], [FIRST])
    page = scorer.get("table")
    assert page.text == before.text
    for secret in (group.name, group.score_key, group.watch_key, "csrf_token"):
        assert secret not in page.text
    assert page.headers["Cache-Control"] == "private, max-age=31536000, immutable"
    assert "Set-Cookie" not in page.headers
    assert "Cookie" not in page.vary


def test_the_kept_page_suits_a_reader_of_any_language(scorer):
    pages = [scorer.get(f"table?language={tag}").text for tag in ("en", "de")]
    english, german = (page.partition("<body>")[2].split("<details") for page in pages)
    assert english[0] == german[0]
    for notices in (english[1:], german[1:]):
        assert sorted(notice.split('"')[1] for notice in notices) == sorted(LANGUAGES)
    assert german[1].startswith(' lang="de" open')


@pytest.mark.parametrize(("language", "words"), [("en", []), ("de", ["de"])])
def test_everything_that_the_page_loads_is_kept_with_one_languages_words(scorer, language, words):
    kept = scorer.get(f"table/files?language={language}").json["files"]
    needed = re.findall(r'(?:src|href)="([^"]+\.(?:css|js|svg))"', scorer.get("table").text)
    assert sorted(kept) == sorted(needed + [f"/words/{release()}/{tag}.js" for tag in words])
    assert all(scorer.get(url).cache_control.immutable for url in kept)


def test_a_page_of_another_release_never_gets_this_ones_scripts(scorer):
    assert scorer.get(f"/static/{release()}/dist/table.js").status_code == 200
    assert scorer.get("/static/0123456789/dist/table.js").status_code == 404


def test_the_home_screen_app_of_a_table_starts_at_that_table(scorer):
    [url] = re.findall(r'rel="manifest" href="([^"]+)"', scorer.get("table").text)
    assert scorer.get(url).json["start_url"] == f"{scorer.home}table"


def test_the_home_page_leads_to_the_club_night_once_there_are_eight_players(scorer, api):
    link = f'href="{scorer.home}club"'
    api.start(SEVEN)
    assert link not in scorer.get().text
    api.start(["Hana", "Ivo", "Jo", "Kim"])
    assert link in scorer.get().text


def board_of(watcher, game):
    return text_of(watcher.get(f"games/{game['id']}/board"))


def test_the_board_shows_who_sits_out_and_never_gives_them_a_bid(watcher, api):
    calls = played_round(1, 6).reseated([None, *range(6)]).to_dict()
    text = board_of(watcher, api.start(SEVEN, [calls]))
    assert "Ben deals 8 each, 4 to the kitty · pass 2 to the left" in text
    assert "Ada – sat out 0" in text
    assert re.search(r"Ben deals, sits out [+−]?\d+ −?\d+ ", text)


def test_the_board_shows_each_number_as_it_is_entered(watcher, api):
    game, phone = api.start(), Sender(api)
    phone.look(game["id"])
    phone.numbers(1, {"bids.1": 4, "tricks.1": 0, "hearts.2": 1, "queen_of_spades": 2})
    assert phone.send() == ["applied"]
    text = board_of(watcher, game)
    for row in ("Ada deals – 0", "Ben 0 tricks 4 0", "Cleo 1 heart · Q♠ – 0"):
        assert row in text


def test_the_board_says_who_is_out_of_reach_before_the_last_round(watcher, api):
    text = board_of(watcher, api.start(FOUR, [SECOND] * 3))
    assert "Ben out of reach" in text
    assert "Cleo 3 behind" in text


def test_the_board_measures_no_gap_to_a_leader_who_will_be_a_part_timer(app, watcher, api, group):
    sat_out = Round.from_dict(FIRST).reseated([0, 1, 2, 3, None]).to_dict()
    game = api.start(SEVEN[:5], [sat_out], planned_rounds=2)
    with app.app_context():
        adjust(group, game["id"], id=str(uuid4()), seat=4, points=30, reason="Brought cake")
        set_away(group, game["id"], 4, away=True)
    assert "Cleo 4 behind" in board_of(watcher, game)


def test_the_board_of_a_binned_game_offers_the_games_in_play(watcher, api):
    binned, other = api.start(FOUR, [FIRST]), api.start(SEVEN[3:])
    api.delete(f"/api/games/{binned['id']}")
    page = watcher.get(f"games/{binned['id']}/board")
    assert "This game is in the bin" in text_of(page)
    assert "Cleo" not in text_of(page)
    assert f"{other['id']}/board" in page.text
    assert "data-next" not in page.text


def test_the_board_of_an_abandoned_game_offers_where_its_players_went(watcher, api):
    abandoned = api.start(FOUR, [FIRST])
    api.start(["Hana", "Ivo", "Jo", "Kim"])
    assert "Begun since" not in board_of(watcher, abandoned)
    api.start(SEVEN[3:])
    assert "Begun since: Dev, Esme, Finn, Gus Home" in board_of(watcher, abandoned)


def test_a_board_follows_its_people_to_their_next_live_game_however_it_was_started(watcher, api):
    finished = api.start(rounds=[FIRST], planned_rounds=1)
    api.start(SEVEN[2:])
    assert "data-next" not in watcher.get(f"games/{finished['id']}/board").text
    following = api.start(["Ben", "Ada", "Hana", "Cleo"])
    board = watcher.get(f"games/{finished['id']}/board").text
    assert following["id"] in re.search(r'data-next="([^"]+)"', board)[1]


def test_the_home_page_leads_scorers_to_an_open_dispute(scorer, watcher, api):
    phone = Sender(api)
    phone.start()
    phone.numbers(1, {"bids.0": 3})
    phone.send()
    assert "#disputes" not in scorer.get().text
    phone.numbers(1, {"bids.0": 4}, device="another")
    assert phone.send() == ["disputed"]
    assert f'href="{scorer.home}table#disputes">1 entry' in scorer.get().text
    assert "#disputes" not in watcher.get().text


def test_a_page_that_refreshes_itself_is_sent_again_only_after_a_change(watcher, api):
    game = api.start()
    for path in ("", f"games/{game['id']}/board"):
        [url] = re.findall(r'data-refresh="([^"]+)"', watcher.get(path).text)
        assert watcher.get(url).json == {}
        api.start(SEVEN[3:])
        assert "Round 1 of 4" in text_of(watcher.get(url))
