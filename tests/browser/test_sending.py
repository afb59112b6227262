"""What a phone did with no server reaches it once, whatever happens on the way."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorekeeper.play.groups import replace_link
from scorekeeper.play.players import edit_player, merge_players
from scorekeeper.store.games import load_game
from scorekeeper.store.log import entries_of

from ..rounds import FIRST, FOUR, SECOND, played_round
from .phones import Phone
from .table import Table

pytestmark = pytest.mark.slow

FOR_FIVE = played_round(1, 5).to_dict()
FIXED = FIRST | {"bids": [3, 4, 3, 0]}
OTHERS = ["Gus", "Hana", "Ivo", "Jo"]


@pytest.fixture
def away(site, new_phone, group):
    """Gives a phone that has opened the group once, and has no server now."""

    def leave(**options):
        phone = Phone(new_phone(f"{site}/join/{group.score_key}", **options))
        phone.until("phone.online() && requests.length")
        phone.network("down")
        return phone

    return leave


def games(api):
    """Oldest first."""
    return [api.reload(game) for game in reversed(api.get("/api/games").json["games"])]


def totals(game):
    return dict(zip((player["name"] for player in game["players"]), game["totals"], strict=True))


def log_of(app, group, game_id):
    with app.app_context():
        return [entry.change for entry in reversed(entries_of(load_game(group, game_id)))]


def play_an_evening(phone, first=None):
    """Two games, with every kind of entry. The first may have been started already."""
    first = first or phone.start(FOUR, plannedRounds=3)
    phone.record(first, "dealer", key=2)
    phone.score(first, FIRST)
    phone.score(first, FIXED, 1)
    phone.score(first, {"bids": [1, None, None, None]})
    phone.record(first, "arrive", name="Esme", seat=1, redeal=True)
    phone.record(first, "arrive", name="Mistake")
    phone.record(first, "unseat", key=5)
    phone.record(first, "sitOut", rule="average")
    phone.score(first, FOR_FIVE)
    phone.record(first, "away", key=0, away=True)
    phone.score(first, FIRST)
    phone.record(first, "takeBack", number=3)
    phone.score(first, SECOND)
    phone.record(first, "length", rounds=4)
    phone.record(first, "away", key=0, away=False)
    phone.record(first, "adjust", key=4, points=-10, reason="Renege")
    phone.score(first, {"bids": [2, 2, 2, 2, 2]})
    phone.record(first, "end", counted=True)
    second = phone.start(["Esme", "Ben", "Cleo", "Dev"], follows=first, plannedRounds=1)
    phone.score(second, SECOND)
    return {id: phone.totals(id) for id in (first, second)}


def assert_arrived_once(api, evening):
    found = games(api)
    assert [(game["id"], totals(game)) for game in found] == list(evening.items())
    assert [(game["status"], len(game["rounds"])) for game in found] == [
        ("finished", 3),
        ("finished", 1),
    ]
    assert [len(game["adjustments"]) for game in found] == [1, 0]
    assert sorted(player["name"] for player in api.get("/api/stats").json["players"]) == [
        *FOUR,
        "Esme",
    ]


@pytest.mark.parametrize("network", ["lossy", "dying"])
def test_an_evening_arrives_once_even_if_every_answer_is_lost(away, app, api, group, network):
    phone = away()
    evening = play_an_evening(phone)
    phone.reload()
    expect(phone.page.locator("div#unsent")).to_contain_text("2 games are only on this phone")
    assert {id: phone.totals(id) for id in evening} == evening
    phone.send_all(network)
    assert_arrived_once(api, evening)
    assert {id: phone.totals(id) for id in evening} == evening
    first, second = games(api)
    assert (first["rounds"][0]["corrected"], second["follows"]) == (True, first["id"])
    assert log_of(app, group, first["id"]) == [
        *("seating", "round", "arrival", "arrival", "arrival", "rules"),
        *("away", "round", "away", "adjustment"),
    ]
    expect(phone.page.locator("div#unsent")).to_contain_text("has sent its entries for 2 games")


def test_three_tabs_that_send_at_once_double_nothing(away, app, api, group):
    phone = away()
    evening = play_an_evening(phone)
    tabs = [phone.new_tab(), phone.new_tab()]
    for tab in tabs:
        tab.ask("void setInterval(() => dispatchEvent(new Event('online')), 10)")
    phone.send_all()
    assert_arrived_once(api, evening)
    assert len(log_of(app, group, next(iter(evening)))) == 10


def test_any_page_of_the_group_sends_it_under_the_time_when_it_was_played(away, api):
    phone = away(timezone_id="America/New_York")
    phone.page.clock.set_fixed_time(datetime(2025, 3, 15, 5, 30, tzinfo=UTC))
    phone.score(phone.start(FOUR), FIRST)
    phone.page.clock.set_fixed_time(datetime(2025, 3, 20, tzinfo=UTC))
    home = phone.page.url
    phone.page.goto(f"{home}players")
    phone.network("up")
    expect(phone.page.locator("div#unsent")).to_contain_text("has sent its entries for 1 game")
    [game] = games(api)
    assert (game["played_on"], game["started_at"]) == ("2025-03-14", "2025-03-15T05:30:00Z")


@pytest.mark.parametrize("file_first", [True, False])
@pytest.mark.parametrize("begun_at_home", [True, False])
def test_a_file_and_the_outbox_add_the_games_once(away, api, file_first, begun_at_home):
    begun = begun_at_home and api.start(planned_rounds=3)["id"]
    phone = away()
    evening = play_an_evening(phone, begun)
    phone.ask("phone.redraw()")
    with phone.page.expect_download() as saving:
        phone.page.get_by_role("button", name="Save as a file").click()
    if not file_first:
        phone.send_all()
    answer = api.post("/api/import", data=Path(saving.value.path()).read_bytes())
    assert answer.json["games_added"] == (2 - begun_at_home if file_first else 0)
    assert_arrived_once(api, evening)
    phone.send_all()
    assert_arrived_once(api, evening)


def test_a_name_typed_away_finds_the_player_renamed_or_merged_since(away, app, api, group):
    old = api.start(["Bob", "Adda", "Cleo", "Dev"])["players"]
    ada = api.start(["Ada", *OTHERS])["players"][0]
    phone = away()
    id = phone.start(["bob", "Adda", "Zoë", "Kim"])
    phone.score(id, FIRST)
    new = api.start(["ZOË", "kim", "Cleo", "Dev"])["players"]
    with app.app_context():
        edit_player(group, old[0]["id"], name="Robert")
        edit_player(group, old[3]["id"], name="Bob")
        edit_player(group, new[1]["id"], name="Kimberley")
        merge_players(group, old[1]["id"], into=ada["id"])
    phone.send_all()
    assert totals(api.reload({"id": id})) == {"Robert": -4, "Ada": -6, "ZOË": -3, "Kimberley": 1}


def test_two_phones_own_games_both_arrive_even_as_rematches_of_one_game(away, api):
    before = api.start(rounds=[FIRST], planned_rounds=1)["id"]
    phones = {away(): FIRST, away(): SECOND}
    for phone, calls in phones.items():
        phone.score(phone.start(FOUR, follows=before, plannedRounds=1), calls)
        phone.start([*OTHERS])
    for phone in phones:
        phone.send_all()
    scored = [game["totals"] for game in games(api)[1:]]
    assert scored == [[-4, -6, -3, 1], [0] * 4, [7, -30, 9, 10], [0] * 4]


def test_two_phones_that_ask_for_the_next_game_get_one(away, api):
    before = api.start(rounds=[FIRST], planned_rounds=1)["id"]
    one, other = away(), away()
    first, second = one.start(FOUR, follows=before), other.start(FOUR[::-1], follows=before)
    one.score(first, {"bids": [3, None, None, None]})
    other.score(second, {"bids": [2, None, None, None]})
    other.ask("phone.drafts(id).set({typed: 1})", second)
    one.send_all()
    other.send_all()
    _, game = games(api)
    assert game["rounds"][0]["bids"] == [3, None, None, 2]
    assert other.ask("phone.sheet(id).game.id", second) == first == game["id"]
    assert other.ask("phone.drafts(id).get()", first) == {"typed": 1}


def test_the_same_arrival_on_two_phones_is_one_person_and_others_keep_their_own(away, api):
    id = api.start()["id"]
    one, other = away(), away()
    one.record(id, "arrive", name="Finn", seat=0)
    one.record(id, "arrive", name="Esme")
    other.record(id, "arrive", name="esme")
    other.score(id, FOR_FIVE)
    theirs = other.totals(id)
    one.send_all()
    other.send_all()
    [game] = games(api)
    assert totals(game) == {"Finn": 0, "Esme": theirs.pop("esme"), **theirs}
    assert game["rounds"][0]["sitting_out"] == [0]


def test_a_repeat_after_a_lost_answer_does_not_undo_what_another_phone_did_since(away, api):
    id = api.start([*FOUR, "Esme"])["id"]
    one, other = away(), away()
    one.network("deaf")
    one.record(id, "away", key=4, away=True)
    one.until("requests.some(({body}) => body)")
    one.network("down")
    other.record(id, "arrive", name="Esme")
    other.send_all()
    one.send_all()
    assert [player["away"] for player in games(api)[0]["players"]] == [False] * 5


@pytest.mark.parametrize("act", [("takeBack", {"number": 1}), ("end", {"counted": False})])
def test_a_phones_own_misdeal_or_early_end_is_no_conflict(away, api, act):
    id = api.start(rounds=[{"bids": [1, 1, 1, 1]}])["id"]
    phone = away()
    phone.record(id, act[0], **act[1])
    phone.record(id, "length", rounds=2)
    phone.score(id, FIRST)
    phone.send_all("lossy")
    [game] = games(api)
    assert (game["totals"], list(game["taken_back"])) == ([-4, -6, -3, 1], ["1"])
    assert phone.ask("phone.sheet(id).wipes(1)", id) == 0


def test_a_game_that_is_refused_or_makes_the_server_fail_holds_up_no_other(away, app, api, group):
    binned = api.start(["Adda", *OTHERS])
    ada = api.start()["players"][0]
    phone = away()
    phone.record(binned["id"], "adjust", key=0, points=5, reason="Cake")
    refused, failing = phone.start(["Adda", *FOUR[:3]]), phone.start(OTHERS)
    good = phone.start(FOUR)
    for id in (refused, good):
        phone.score(id, FIRST)
    api.delete(f"/api/games/{binned['id']}")
    with app.app_context():
        merge_players(group, binned["players"][0]["id"], into=ada["id"])
    phone.network(f"fault {failing}")
    phone.until("phone.waiting(id).entries === 0", good)
    assert api.reload({"id": good})["totals"] == [-4, -6, -3, 1]
    assert [phone.trouble(id) for id in (binned["id"], refused)] == ["binned", "refused"]
    expect(phone.page.locator("div#unsent")).to_contain_text("This game is in the bin")

    phone.page.locator(f"#unsent-{refused}").get_by_role("link", name="Open").click()
    table = Table(phone.page)
    table.says("Ada has two seats")
    table.says("Round 1, not saved")
    phone.page.get_by_label("Name 1").fill("Adda Two")
    table.press("Send with these names")
    table.saved()
    assert totals(api.reload({"id": refused})) == {"Adda Two": -4, "Ada": -6, "Ben": -3, "Cleo": 1}


@pytest.mark.parametrize("replaced", [True, False])
def test_a_phone_that_is_locked_out_keeps_its_games_and_is_told_why(
    away, app, api, group, site, replaced
):
    api.start(OTHERS)
    phone, key = away(), group.score_key
    phone.score(id := phone.start(FOUR), FIRST)
    if replaced:
        with app.app_context():
            key = replace_link(group, "score")
    else:
        phone.page.context.clear_cookies()
    phone.network("up")
    phone.reload()
    assert phone.trouble(id) == "lockedOut"
    box = phone.page.locator("div#unsent")
    expect(box).to_contain_text("1 game is only on this phone")
    assert ("was replaced" in box.inner_text()) == replaced
    assert "Gus" not in phone.ask("JSON.stringify(localStorage)")
    with phone.page.expect_download() as saving:
        box.get_by_role("button", name="Save as a file").click()
    assert len(json.loads(Path(saving.value.path()).read_text())["games"]) == 1
    phone.page.goto(f"{site}/join/{key}")
    expect(box).to_contain_text("has sent its entries for 1 game")


def test_full_storage_is_known_beforehand_and_never_costs_an_unsent_game(away, api):
    sent = api.start(OTHERS, [FIRST], planned_rounds=1)["id"]
    phone = away()
    phone.score(unsent := phone.start(FOUR, plannedRounds=1), FIRST)
    assert phone.ask("phone.hasRoom()")
    phone.ask("""{
        for (let size = 2 ** 22, n = 0; size > 100; n++) {
            try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    assert not phone.ask("phone.hasRoom()")
    phone.reload()
    assert phone.ask("phone.games().map(({game}) => game.id)") == [unsent]
    assert phone.ask("phone.sheet(id)", sent) is None
    phone.send_all()
    assert api.reload({"id": unsent})["totals"] == [-4, -6, -3, 1]


def test_a_poll_with_nothing_new_is_one_tiny_request(away, api):
    game = api.start()
    phone = away()
    phone.network("up")
    phone.ask("phone.watch(id)", game["id"])
    phone.until("requests.filter(({url}) => url.includes('since')).length > 1")
    api.start(OTHERS)
    phone.ask("requests.length = 0")
    phone.until("requests.length > 3")
    for request in phone.ask("requests"):
        assert request["url"] == f"/api/table/games/{game['id']}?since={game['revision']}"
        assert json.loads(request["answer"]) == {"revision": game["revision"]}


def test_a_server_that_never_answers_is_given_up_on(away):
    phone = away()
    phone.page.clock.install()
    phone.page.route("**/api/table/**", lambda route: None)
    phone.network("up")
    with phone.page.expect_request("**/entries"):
        phone.start(FOUR)
    assert phone.ask("phone.online()")
    phone.page.clock.run_for(5000)
    assert not phone.ask("phone.online()")


def test_what_the_first_release_left_on_a_phone_goes_on_and_goes_out(away, api, group):
    """The file is that release's storage, after round 2 and half of round 3 with no server."""
    text = Path(__file__).with_name("released-storage.json").read_text()
    old_group, game_id = re.search(r"/g/([\w-]+)/games/([\w-]+)", text).groups()
    phone = away()
    game = api.start(rounds=[FIRST], id=game_id)
    old_game = json.loads(json.loads(text)[f"sparts game /g/{old_group}/games/{game_id}"])
    for old, new in zip(old_game["players"], game["players"], strict=True):
        text = text.replace(old["id"], new["id"])
    phone.ask("void Object.assign(localStorage, id)", json.loads(text.replace(old_group, group.id)))

    phone.page.goto(f"{phone.page.url}table#{game_id}")
    table = Table(phone.page)
    table.state_is("Offline · 2 rounds unsent")
    table.score(FIRST | {"bids": [3, 3, 3, 3], "tricks": [4, 5, 2, 2]})
    phone.network("up")
    table.saved()
    rounds = api.reload(game)["rounds"]
    assert [round["tricks"] for round in rounds] == [
        FIRST["tricks"],
        SECOND["tricks"],
        [4, 5, 2, 2],
    ]
    assert not phone.ask("Object.keys(localStorage).some((key) => key.startsWith('sparts outbox'))")
