"""Readers of different languages share one history cache."""

import re
from datetime import date

import pytest

from scorekeeper.history.period import ALL_TIME
from scorekeeper.history.timeline import find_nights
from scorekeeper.locale import speaking
from scorekeeper.locale.pseudo import PSEUDO, pseudo
from scorekeeper.play.seasons import add_season

from ...past import JANUARY, MARCH, enter_order, ledger_now, play_the_past, player_ids
from ...visitors import text_of


@pytest.fixture
def pages(app, group):
    """Each page's path, and some words on it that come from what is cached."""
    with app.app_context():
        past = play_the_past(group)
        season = add_season(group, name="Spring", starts_on=MARCH, ends_on=JANUARY)
    return {
        "records": ["Highest score", "Widest win", "points"],
        f"honours?season={season.id}": ["is the champion", "league points", "nights", "Most wins"],
        f"players?season={season.id}": ["is first", "If league points are level"],
        f"players/{player_ids(past)['Cleo']}": ["Nemesis"],
        f"games/{past[0].id}/review": ["wins", "made the difference"],
        f"nights/{MARCH}": ["won the night", "The best round"],
    }


@pytest.mark.parametrize("readers", [("en", PSEUDO), (PSEUDO, "en")])
def test_two_readers_in_turn_each_get_their_own_language(watcher, pages, readers):
    for path, phrases in pages.items():
        for reader in readers:
            watcher.client.set_cookie("language", reader)
            text = text_of(watcher.get(path))
            for english in phrases:
                found = bool(re.search(rf"\b{english}\b", text)), pseudo(english) in text
                assert found == (reader == "en", reader == PSEUDO), (path, reader, english)


def test_every_kept_page_is_fetched_again_in_another_language(api, pages):
    english = api.get("/api/kept").json
    asked = {"since": english["version"], "language": PSEUDO}
    other = api.get("/api/kept", query_string=asked).json
    assert other["pages"].keys() == english["pages"].keys()
    assert not set(other["pages"].values()) & set(english["pages"].values())


@pytest.mark.parametrize(
    ("language", "searches"),
    [
        ("en", ["Sunday 1st of March", "1 mar 2026"]),
        ("de", ["Sonntag, 1. März 2026", "1 marz", "1.3.", "1.3.2026"]),
        ("es", ["domingo, 1 de marzo de 2026", "1.º de marzo"]),
        ("fr", ["dimanche 1er mars 2026", "1 MARS"]),
    ],
)
def test_a_night_is_found_by_its_date_in_the_readers_language(store, group, language, searches):
    wanted = date(2026, 3, 1)
    for day in (wanted, date(2026, 3, 11), date(2026, 2, 1)):
        enter_order(group, day, "Ada Ben Cleo Dev")
    ledger = ledger_now(group)
    assert len(find_nights(ledger, ALL_TIME, None, "March")) == 2
    with speaking(language):
        for search in searches:
            found = find_nights(ledger, ALL_TIME, None, search)
            assert [night.played_on for night in found] == [wanted], search
