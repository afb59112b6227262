"""The pages that a phone keeps."""

import re
from datetime import timedelta

import pytest

from scorekeeper.history import cache
from scorekeeper.play.nights import describe_nights
from scorekeeper.play.seasons import add_season
from scorekeeper.web.core.access import GROUP_HEADER
from scorekeeper.web.history import kept

from ...past import JANUARY, MARCH, enter_order, play_the_past, player_ids
from ...rounds import FIRST
from ...visitors import Page, text_of


@pytest.fixture
def past(app, group):
    with app.app_context():
        return play_the_past(group)


@pytest.fixture
def ask(group, watcher):
    def get(path="", **query):
        headers = {GROUP_HEADER: group.id}
        return watcher.client.get(f"/api/kept{path}", query_string=query, headers=headers)

    return get


@pytest.fixture
def everything(ask):
    return lambda: ask("/pages", name=[*ask().json["pages"], "gone"]).json["pages"]


def say_who(visitor, group, player_id):
    visitor.client.set_cookie(f"me-{group.id}", player_id)


def words(page):
    return " ".join("".join(Page(page["html"]).words).split())


def test_a_watcher_keeps_the_ordinary_pages_words(app, group, watcher, past, ask, everything):
    with app.app_context():
        add_season(group, name="Spring", starts_on=MARCH, ends_on=MARCH)
    say_who(watcher, group, player_ids(past)["Cleo"])
    pages = everything()
    nights = {f"night/{MARCH}", f"night/{JANUARY}"}
    assert pages.keys() == {"standings", "player", "records", "nights", *nights}
    assert {name: page["digest"] for name, page in pages.items()} == ask().json["pages"]
    assert "Spring" in words(pages["standings"])
    assert "Your nemesis: Dev" in words(pages["player"])
    for said in ("Ada won the night with 70 league points", "Ada and Ben shared the win"):
        assert said in words(pages[f"night/{MARCH}"])
        assert said in text_of(watcher.get(f"nights/{MARCH}"))
    assert set(re.findall('data-kept="(.*?)"', str(pages))) == pages.keys()


@pytest.mark.parametrize("games", [0, 1])
def test_a_kept_page_has_no_address_or_control_and_names_stay_text(app, group, api, games):
    with app.app_context():
        for _ in range(games):
            enter_order(group, MARCH, "<form>Ada Ben Cleo Dev")
            describe_nights(group, {MARCH: ("<button>", "<script>", "<input>")})
    names = list(api.get("/api/kept").json["pages"])
    pages = api.get("/api/kept/pages", query_string={"name": names}).json["pages"]
    assert len(pages) == 3 + games
    for name, page in pages.items():
        assert not re.search("<(form|button|script|input|link)|href=|/g/", page["html"]), name


def test_a_digest_changes_whenever_its_page_does_and_a_bid_changes_none(
    app, group, api, scorer, watcher, past, ask, everything
):
    def changed_by(change):
        before, version = everything(), ask().json["version"]
        change()
        after = everything()
        stale = {name for name in after if after[name] != before.get(name)}
        assert stale == {n for n in after if after[n]["digest"] != before.get(n, {}).get("digest")}
        assert (ask(since=version).json == {}) == (not stale)
        return stale

    ada, march, january = player_ids(past)["Ada"], f"night/{MARCH}", f"night/{JANUARY}"
    live = api.start(played_on=str(JANUARY), planned_rounds=2)
    assert changed_by(lambda: api.put_round(live, 1, FIRST)) == set()
    ended = changed_by(lambda: api.put_round(live, 2, FIRST))
    assert ended == {"standings", "records", "nights", january}
    titled = changed_by(lambda: scorer.submit(f"nights/{MARCH}/edit", title="Pie"))
    assert titled == {"nights", march}
    assert march in changed_by(lambda: scorer.submit(f"players/{ada}/edit", name="Adelaide"))
    assert "records" in changed_by(lambda: scorer.submit(f"players/{ada}/edit", status="guest"))
    assert {"player", march} < changed_by(lambda: say_who(watcher, group, ada))


def test_only_the_latest_nights_are_kept_and_older_ones_are_not_links(
    app, group, everything, monkeypatch
):
    with app.app_context():
        for day in range(31):
            enter_order(group, MARCH + timedelta(day), "Ada Ben Cleo Dev")
    pages = everything()
    assert (len(pages), f"night/{MARCH}" in pages) == (3 + 30, False)
    assert (pages["nights"]["html"].count("<time"), pages["nights"]["html"].count("data-kept")) == (
        31,
        30,
    )
    monkeypatch.setattr(kept, "GAMES_KEPT", 5)
    assert len(everything()) == 3 + 5


def test_a_phone_is_told_to_come_back_while_many_games_are_read(past, ask, monkeypatch):
    monkeypatch.setattr(cache, "GAMES_READ_QUICKLY", 1)
    with monkeypatch.context() as patch:
        patch.setattr(cache, "_read", lambda *_: None)
        first = ask()
    assert (first.status_code, first.headers["Retry-After"]) == (503, "3")
    while (answer := ask()).status_code == 503:
        assert answer.json["problems"][0]["code"] == "still_reading"
    assert len(answer.json["pages"]) == 5
