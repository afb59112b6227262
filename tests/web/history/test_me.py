"""What changes once a browser has said whose it is."""

import re
from datetime import timedelta

import pytest

from scorekeeper.play.seasons import add_season
from scorekeeper.web.history.periods import tonight

from ...past import JANUARY, MARCH, enter_order, play, player_ids
from ...rounds import FIRST, FOUR
from ...visitors import text_of


@pytest.fixture
def past(app, group):
    """Enough for advice, a nemesis and a slump: Dev wins ten games, then comes last in ten."""
    with app.app_context():
        games = [play(group, [FIRST] * 2, played_on=MARCH) for _ in range(10)]
        return games + [enter_order(group, JANUARY, "Ada Ben Cleo Dev") for _ in range(10)]


@pytest.fixture
def ben(group, watcher, past):
    watcher.client.set_cookie(f"me-{group.id}", player_ids(past)["Ben"])
    return watcher


def marked(page):
    return re.findall(r'data-me aria-current="true".*?(Ada|Ben|Cleo|Dev)', page.text, re.DOTALL)


def test_their_row_is_marked_on_every_page_and_nobody_else_s(ben, scorer, api, past):
    live = api.start(table_number=1)
    game, ada = f"games/{past[0].id}", f"players/{player_ids(past)['Ada']}"
    about_tonight = ["", "club/board", f"games/{live['id']}/board"]
    for path in ["players", "records", ada, f"nights/{MARCH}", f"{game}/review", *about_tonight]:
        assert set(marked(ben.get(path))) == {"Ben"}, path
        assert marked(scorer.get(path)) == [], path


def test_only_their_own_page_says_you(ben, scorer, past):
    def says_you(visitor, path):
        return bool(re.search(r"\byour?\b|\bAm I\b", text_of(visitor.get(path)), re.IGNORECASE))

    pages = {name: f"players/{id}" for name, id in player_ids(past).items()}
    assert [name for name, path in pages.items() if says_you(ben, path)] == ["Ben"]
    assert not any(says_you(scorer, path) for path in pages.values())
    others = ["players", "players?year=2025", "records", "nights", f"{pages['Ada']}/league-points"]
    assert not any(says_you(ben, path) for path in others)


def test_a_player_s_page_leads_with_the_nemesis_and_leaves_out_what_says_nothing(ben, past):
    page = text_of(ben.get(f"players/{player_ids(past)['Ben']}"))
    order = ["Your nemesis: Ada", "Your form", "Getting better", "Bids and cards"]
    assert sorted(order, key=page.index) == order
    ada = text_of(ben.get(f"players/{player_ids(past)['Ada']}?year=2026"))
    assert not re.search("emesis|advice|Zero bids", ada)


def test_the_home_page_leads_with_their_table_and_their_place(app, group, ben, api):
    mine = api.start(["Ben", "Esme", "Finn", "Gita"])
    others = [api.start([f"{name} {table}" for name in FOUR]) for table in range(21)]
    with app.app_context():
        add_season(group, name="Winter", starts_on=tonight(), ends_on=tonight() + timedelta(9))
        enter_order(group, tonight(), "Ada Cleo Dev Hugo Ivy Jo Ben")
    page = ben.get()
    order = [mine["id"], "Ben is 7th in Winter", others[-1]["id"]]
    assert sorted(order, key=page.text.index) == order
    assert "60 behind the lead" in text_of(page)
    assert "7 B Ben 1 0" in text_of(page)


def test_club_night_is_offered_to_a_new_group_and_to_eight_but_not_to_four(scorer, api):
    def offered():
        return f'"{scorer.home}club"' in scorer.get().text

    assert offered()
    api.start()
    assert not offered()
    api.start(["Esme", "Finn", "Gita", "Hugo"])
    assert offered()
