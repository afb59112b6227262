"""From opening the app to the first bid: the home page, the lobby, New game and the rules."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from scorekeeper.history.nights import load_night
from scorekeeper.sparts import rulebook
from scorekeeper.sparts.rules import CHOICES, Rules
from scorekeeper.web.history.periods import tonight

from ..rounds import FIRST, FOUR, NAMES, SECOND, played_round
from ..visitors import text_of
from .lobby import control, home_of, press, says, seat, seated, start
from .table import Table, plain
from .test_everyone import LONG_NAMES, faults_of

EIGHT = [*NAMES, "Gus", "Hana"]
FULL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)


@pytest.fixture
def regulars(api):
    """The group has played before, most recently as six."""
    api.start(EIGHT[4:], final_totals=[4, 3, 2, 1], played_on="2020-01-01")
    api.start(NAMES, [played_round(1, 6).to_dict()], planned_rounds=1, played_on="2020-01-02")


@pytest.fixture
def lobby(regulars, phone):
    phone.goto(f"{home_of(phone)}table")
    return phone


def games_of(api):
    return [api.reload(game) for game in api.get("/api/games").json["games"]]


def names_in(game):
    return [player["name"] for player in game["players"]]


@pytest.mark.parametrize("opening", ["/", "the bookmark"])
def test_the_first_bid_at_last_times_table_is_the_third_tap(regulars, phone, site, api, opening):
    phone.goto(site if opening == "/" else f"{home_of(phone)}table")
    for words in ("Same table again", "Start the game"):
        expect(control(phone, words)).to_be_in_viewport(ratio=1)
        control(phone, words).tap()
    table = Table(phone)
    table.keys(2)
    expect(table.cell("bids", 1)).to_have_text("2")
    assert table.taps == 1
    expect(phone.locator(".state")).to_have_text(re.compile("✓ Saved|Bids saved"))
    assert names_in(games_of(api)[0]) == NAMES


def test_new_game_takes_regulars_new_names_an_order_a_dealer_and_a_length(lobby, api):
    press(lobby, "New game")
    seat(lobby, ["Cleo", "Ada", "Zoë", "Ben", "Dev"])
    lobby.get_by_label("Remove Ben").click()
    lobby.get_by_label("Move Zoë up").click()
    lobby.get_by_label("Ada deals first").click()
    press(lobby, "Two turns")
    lobby.locator("#new-name").fill("  finn ")  # Typed, and Add is never pressed.
    press(lobby, "Start the game")
    Table(lobby).saved()
    game = games_of(api)[0]
    assert names_in(game) == ["Cleo", "Zoë", "Ada", "Dev", "Finn"]
    assert (game["dealer"], game["planned_rounds"]) == (2, 10)
    lobby.go_back()
    says(lobby, "Round 1 of 10", ".live-game")  # Not the form, ready to start it again.


def test_new_game_names_what_is_wrong_and_keeps_what_was_typed(lobby, api):
    press(lobby, "New game")
    seat(lobby, ["Ada", "Ben", "Cleo"])
    press(lobby, "Start the game")
    says(lobby, "A game has 4 to 8 players, not 3.")
    for typed, why in (("ADA", "Ada has a seat already"), ("x" * 41, "can have 40 characters")):
        seat(lobby, [typed])
        says(lobby, why)
        expect(lobby.locator("#new-name")).to_have_value(typed)
    seat(lobby, ["<b>Dev</b>"])
    lobby.get_by_label("Another number of rounds").fill("4.5")
    press(lobby, "Start the game")
    says(lobby, "The number of rounds must be a whole number")
    assert seated(lobby) == ["Ada", "Ben", "Cleo", "<b>Dev</b>"]
    assert len(games_of(api)) == 2


def test_eight_are_offered_two_tables_first(lobby, api):
    press(lobby, "New game")
    seat(lobby, [*EIGHT, "Ivo"])
    says(lobby, "at most 8 players")
    lobby.locator("#new-name").fill("")
    press(lobby, "Start both games")
    expect(lobby.locator(".table-number")).to_have_text(["Table 1", "Table 2"])
    says(lobby, "✓ Saved", "#top")
    tables = {game["table_number"]: names_in(game) for game in games_of(api)[:2]}
    assert tables == {1: EIGHT[:4], 2: EIGHT[4:]}
    press(lobby, "Home")
    expect(lobby.locator(".table-number")).to_have_text(["Table 1", "Table 2"])


def test_eight_can_stay_at_one_table(lobby, api):
    press(lobby, "New game")
    seat(lobby, EIGHT)
    press(lobby, "One table", "Start the game")
    Table(lobby).saved()
    assert names_in(games_of(api)[0]) == EIGHT


def test_people_at_a_live_table_are_asked_about_first(lobby, api):
    game = api.start(FOUR, [FIRST])
    says(lobby, "Round 2 of 4")
    press(lobby, "New game")
    seat(lobby, FOUR[::-1])
    press(lobby, "Start the game")
    says(lobby, "They have a game in play", "#dialog")
    press(lobby, "Go to that game")
    assert lobby.url.endswith(game["id"])

    Table(lobby).menu("Tonight", "New game")
    seat(lobby, ["Dev", *EIGHT[5:]])
    press(lobby, "Start the game")
    says(lobby, "Dev is in another game (round 2 of 4).", "#dialog")
    assert len(games_of(api)) == 3
    press(lobby, "Seat them here too")
    Table(lobby).saved()
    assert len(games_of(api)) == 4


def test_full_storage_is_said_before_the_game_starts(lobby):
    press(lobby, "Same table again")
    control(lobby, "Start the game").wait_for()
    lobby.evaluate(f"() => {{ {FULL_STORAGE} }}")
    press(lobby, "Start the game")
    says(lobby, "storage is full or switched off")
    press(lobby, "Start the game anyway")
    Table(lobby).says("Round 1 of 6", "#top")


def test_other_house_rules_keep_the_table_and_so_does_coming_back(lobby):
    press(lobby, "New game")
    seat(lobby, FOUR[::-1])
    press(lobby, "Choose")
    for number, name in enumerate(FOUR[::-1], 1):
        expect(lobby.get_by_label(f"Seat {number}", exact=True)).to_have_value(name)
    lobby.go_back()
    expect(lobby.locator(".seated")).to_have_text(FOUR[::-1])


def test_a_new_group_is_asked_how_it_scores_bids(phone):
    press(phone, "New game")
    expect(phone.get_by_role("group", name="How bids score")).to_be_visible()


def test_tonights_standings_are_those_of_the_nights_page_and_can_be_shared(lobby, api, app, group):
    others = [played_round(seed).to_dict() for seed in (5, 6)]
    api.start(FOUR, [FIRST, SECOND], planned_rounds=2)
    api.start(FOUR[::-1], others, planned_rounds=2)
    late = api.start(EIGHT[2:6], [FIRST, SECOND], planned_rounds=3)
    late = api.post(f"/api/games/{late['id']}/players", json={"name": "Gus"}).json
    api.put_round(late, 3, played_round(7, 5).to_dict())
    api.start(FOUR, [FIRST])
    with app.app_context():
        standings = load_night(group, tonight())[0].standings
    says(lobby, "Round 2 of 4")
    rows = [plain(row).replace("−", "-") for row in lobby.locator("tbody tr").all_inner_texts()]
    assert rows == [
        f"{s.place} {s.name[0]} {s.name} {s.games} {s.wins} {s.points}" for s in standings
    ]
    press(lobby, "Share")
    text = lobby.locator("dialog[open] textarea").input_value()
    assert "Game 1: Dev wins\nDev\xa011 · Cleo\xa06 · Ada\xa03 · Ben\xa0−36" in text
    assert group.score_key not in text
    assert "http" not in text


def test_the_rules_follow_the_game_and_are_those_of_the_servers_page(phone, api, scorer):
    game = api.start(rules={"bid_scoring": "per_trick", "queen_of_spades": -20})
    Table.open(phone, game).menu("Rules")
    says(phone, "+10 for each trick bid")
    expect(phone.locator(".kitty:visible")).to_have_count(0)
    page = text_of(scorer.get(f"games/{game['id']}/rules"))
    tables = phone.locator("table.points").all_inner_texts()
    assert len(tables) == 6
    assert [table for table in map(plain, tables) if table not in page] == []


def test_the_phones_words_for_house_rules_are_pythons(lobby):
    values = {"made": 7, "overtrick": -2, "heart": 0, "jack_of_diamonds": 100}
    all_rules = [
        Rules().changed(dict(zip(CHOICES, choices, strict=True)) | changes)
        for choices in itertools.product(*CHOICES.values())
        for changes in ({}, values)
    ]
    said = lobby.evaluate(
        """async (all) => {
            const main = document.querySelector("[data-module]").dataset.module;
            const book = await import(main.replace("main.js", "lobby/rulebook.js"));
            const wording = book.wordingOfPage();
            return all.map((r) => [book.bidRules(r), book.cardRules(r), book.summary(r, wording)]);
        }""",
        [rules.to_dict() for rules in all_rules],
    )
    for rules, (bids, cards, summary) in zip(all_rules, said, strict=True):
        assert list(map(tuple, bids)) == rulebook.bid_rules(rules)
        assert list(map(tuple, cards)) == rulebook.card_rules(rules)
        assert summary == rulebook.summary(rules)


@pytest.mark.slow
def test_a_watchers_home_page_shows_a_game_that_starts(site, new_phone, group, api):
    watcher = new_phone(f"{site}/join/{group.watch_key}")
    says(watcher, "No game has been started yet")
    watcher.get_by_role("link", name="Rules").focus()
    api.start()
    says(watcher, "Round 1 of 4", ".live-game")
    expect(watcher.get_by_role("link", name="Rules")).to_be_focused()


def test_a_watcher_who_is_given_the_score_link_can_start_games(regulars, site, new_phone, group):
    page = new_phone(f"{site}/join/{group.watch_key}")
    page.goto(f"{home_of(page)}table#new")
    says(page, "When a game starts, it shows here.")
    page.goto(f"{site}/join/{group.score_key}")
    start(page, FOUR).saved()


@pytest.mark.slow
@pytest.mark.keeps_the_page
def test_every_screen_is_accessible_and_never_scrolls_sideways(phone, api):
    finished = api.start(LONG_NAMES, [played_round(1, 6).to_dict()], planned_rounds=1)
    api.start(LONG_NAMES[:4], [FIRST])
    phone.goto(f"{home_of(phone)}table")
    faults = {}

    def check(words):
        says(phone, words, "body")
        faults[words] = faults_of(phone)

    check("Tonight")
    press(phone, "Rules")
    check("One round, scored")
    press(phone, "Back", "Take it with you")
    check("This phone is ready")
    press(phone, "Done", "New game")
    seat(phone, [*LONG_NAMES, "Ada", "Ben"])
    check("Second table")
    press(phone, "Start both games")
    check("Already playing")
    press(phone, "Seat them here too")
    says(phone, "✓ Saved", "#top")
    press(phone, "Home")
    check("All tables on a TV")
    phone.goto(f"{home_of(phone)}games/{finished['id']}/board")
    check("In play now")
    assert {screen: found for screen, found in faults.items() if found} == {}
