"""From opening the app to the first bid: the home page, the lobby, New game and the rules."""

import re
from datetime import timedelta

import pytest
from babel import Locale
from playwright.sync_api import expect

from scorekeeper.history.nights import load_night
from scorekeeper.locale.pseudo import PSEUDO, pseudo
from scorekeeper.play.players import edit_player
from scorekeeper.sparts.rules import NAMED_SETS
from scorekeeper.store.players import players_of
from scorekeeper.web.history.periods import tonight

from ..borrowed import EVERY_RULE
from ..entries import Sender
from ..rounds import FIRST, FOUR, NAMES, SECOND, played_round
from ..visitors import text_of
from .lobby import (
    control,
    home_of,
    press,
    says,
    seat,
    seated,
    set_length,
    start,
    type_name,
    wait_until_stored,
)
from .table import plain
from .test_everyone import LONG_NAMES, faults_of

EIGHT = [*NAMES, "Gus", "Hana"]
FULL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)
SHOWN_OR_SPOKEN = """[document.title, document.body.innerText,
    ...[...document.querySelectorAll("[aria-label], [placeholder]")].map(
        (element) => element.ariaLabel ?? element.placeholder)].join(" ")"""


@pytest.fixture
def regulars(api):
    """The group has played before, most recently as six."""
    api.start(EIGHT[4:], final_totals=[4, 3, 2, 1], played_on="2020-01-01")
    api.start(NAMES, [played_round(1, 6).to_dict()], planned_rounds=1, played_on="2020-01-02")


@pytest.fixture
def lobby(regulars, phone):
    phone.goto(f"{home_of(phone)}table")
    says(phone, "Same table again")
    return phone


def games_of(api):
    return [api.reload(game) for game in api.get("/api/games").json["games"]]


def names_in(game):
    return [player["name"] for player in game["players"]]


def saved(page):
    says(page, "✓ Saved", "#top")


def test_last_times_table_is_two_taps_away_without_whoever_has_retired(
    regulars, app, group, site, new_phone, api
):
    with app.app_context():
        [finn] = [player for player in players_of(group) if player.name == "Finn"]
        edit_player(group, finn.id, status="retired")
    phone = new_phone(f"{site}/join/{group.score_key}")
    expect(control(phone, "Same table again")).to_be_in_viewport(ratio=1)
    assert "Finn" not in control(phone, "Same table again").inner_text()
    control(phone, "Same table again").tap()
    expect(phone.locator(".seated")).to_have_text(NAMES[:5])

    # The second half of a double tap on Start lands on nothing.
    phone.evaluate("() => { performance.now = () => 0; }")
    box = control(phone, "Start the game").bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    saved(phone)
    expect(phone.locator(".keypad")).to_be_visible()
    assert [names_in(game) for game in games_of(api)] == [NAMES[:5], NAMES, EIGHT[4:]]


def test_new_game_takes_regulars_new_names_an_order_a_dealer_a_length_and_a_date(lobby, api):
    press(lobby, "New game")
    seat(lobby, ["Cleo", "Ada", "Zoë", "Ben", "Dev"])
    lobby.get_by_label("Remove Ben").click()
    lobby.get_by_label("Move Zoë up").click()
    lobby.get_by_label("Ada deals first").click()
    press(lobby, "2 deals each")
    yesterday = f"{tonight() - timedelta(days=1)}"
    set_length(lobby, date=yesterday)
    lobby.reload()
    lobby.evaluate("() => { navigator.storage = {persist: async () => (window.asked = true)}; }")
    lobby.locator("#new-name").fill("  Ivo ")  # Typed, and Add is never pressed.
    press(lobby, "Start the game")
    saved(lobby)
    game = games_of(api)[0]
    assert names_in(game) == ["Cleo", "Zoë", "Ada", "Dev", "Ivo"]
    assert (game["dealer"], game["planned_rounds"], game["played_on"]) == (2, 10, yesterday)
    assert lobby.evaluate("window.asked"), "The browser is asked to keep its storage."
    lobby.go_back()
    says(lobby, "Round 1 of 10", ".live-game")  # Not the form, ready to start it again.


def test_new_game_names_what_is_wrong_and_keeps_what_was_typed(lobby, api):
    press(lobby, "New game")
    seat(lobby, ["Ada", "Ben"])
    press(lobby, "Start the game")
    says(lobby, "A game has 4 to 8 players, not 2.")
    for typed, why in (("ADA", "Ada has a seat already"), ("x" * 41, "can have 40 characters")):
        type_name(lobby, typed)
        says(lobby, why)
        expect(lobby.locator("#new-name")).to_have_value(typed)
    seat(lobby, ["<b>Dev</b>", "Cleo"])
    set_length(lobby, rounds="4.5", target="0", date="2091-03-21")
    press(lobby, "Start the game")
    for why in ("rounds must be a whole number", "target cannot be 0", "within the last year"):
        says(lobby, why)
    assert seated(lobby) == ["Ada", "Ben", "<b>Dev</b>", "Cleo"]
    assert len(games_of(api)) == 2

    set_length(lobby, rounds="", target="", date="")
    lobby.evaluate(f"() => {{ {FULL_STORAGE} }}")
    press(lobby, "Back")
    lobby.go_forward()
    says(lobby, "storage is full or switched off")
    press(lobby, "Start anyway")
    says(lobby, "Round 1 of 4", "#top")


def test_a_typed_name_that_the_group_has_is_asked_about(lobby, api):
    press(lobby, "New game")
    type_name(lobby, "ada")
    press(lobby, "Seat Ada")
    type_name(lobby, "Ben")
    press(lobby, "Add a new player")
    says(lobby, "The group has that name too", "dialog[open]")
    lobby.get_by_label("Or someone new").fill("Ben K")
    press(lobby, "Add a new player")
    type_name(lobby, "Cléo")
    press(lobby, "Seat Cleo")
    type_name(lobby, "Dév")
    press(lobby, "Add a new player")
    press(lobby, "Start the game")
    saved(lobby)
    new, old, _ = games_of(api)
    assert names_in(new) == ["Ada", "Ben K", "Cleo", "Dév"]
    known = {player["id"] for player in old["players"]}
    assert [player["id"] in known for player in new["players"]] == [True, False, True, False]


def test_eight_are_offered_two_tables_and_the_owner_finds_their_own_first(lobby, api):
    press(lobby, "New game")
    seat(lobby, [*EIGHT, "Ivo"])
    says(lobby, "at most 8 players")
    lobby.locator("#new-name").fill("")
    press(lobby, "One table")
    says(lobby, "8 players · 8 rounds", "#top")
    press(lobby, "Two tables of four", "Start both games")
    expect(lobby.locator(".table-number")).to_have_text(["Table 1", "Table 2"])
    saved(lobby)
    assert sorted(names_in(game) for game in games_of(api)[:2]) == [EIGHT[:4], EIGHT[4:]]

    question = lobby.get_by_role("region", name="Who are you?")
    question.get_by_role("button", name="Gus").click()
    expect(lobby.locator(".table-number")).to_have_text(["Table 2", "Table 1"])
    expect(question).to_have_count(0)
    press(lobby, "Home")
    says(lobby, "Gus", "[data-me]")
    lobby.go_back()
    says(lobby, "Gus (you)", "[data-me]")
    press(lobby, "You are Gus", "None of these")
    lobby.reload()
    says(lobby, "Say who you are")
    expect(lobby.locator("[data-me]")).to_have_count(0)


def test_people_at_a_live_table_are_asked_about_first(lobby, api):
    game = api.start(FOUR, [FIRST])
    says(lobby, "Round 2 of 4")
    press(lobby, "New game")
    seat(lobby, FOUR[::-1])
    press(lobby, "Start the game")
    says(lobby, "They have a game in play", "dialog[open]")
    press(lobby, "Go to that game")
    assert lobby.url.endswith(game["id"])

    lobby.go_back()
    press(lobby, "New game")
    seat(lobby, ["Dev", *EIGHT[5:]])
    press(lobby, "Start the game")
    says(lobby, "Some of them are playing", "dialog[open]")
    assert len(games_of(api)) == 3
    press(lobby, "Seat them here too")
    saved(lobby)
    assert len(games_of(api)) == 4


def test_house_rules_and_a_target_are_chosen_with_no_server_and_remembered(lobby, api):
    lobby.context.set_offline(True)
    press(lobby, "New game")
    says(lobby, "As published", "#house-rules")
    seat(lobby, FOUR[:3])
    set_length(lobby, target="\N{MINUS SIGN}150")
    press(lobby, "Change rules", "Spades style", "Nil and bags")
    says(lobby, "Bid 3 and take 4, one bag short of the limit: −19.", "dialog[open]")
    press(lobby, "Cards")
    queen = lobby.locator("[name=queen_of_spades]")
    queen.fill("twenty")
    press(lobby, "Use these rules")
    says(lobby, "type a whole number from −100 to 100", "dialog[open] [role=alert]")
    queen.fill("20")
    press(lobby, "Use these rules")
    says(lobby, "For a penalty, as is usual, type −20.", "dialog[open] [role=alert]")
    queen.fill("-20")
    says(lobby, "The queen and two low hearts: −22.", "dialog[open]")
    press(lobby, "Use these rules", "Play with three")
    lobby.context.set_offline(False)
    saved(lobby)
    game = games_of(api)[0]
    rules = NAMED_SETS["spades"].changed({"queen_of_spades": -20, "fewest_players": 3}).to_dict()
    assert (game["target"], game["rules"]) == (-150, rules)
    assert api.start(EIGHT[4:])["rules"] == rules


def test_tonights_standings_are_those_of_the_nights_page_and_can_be_shared(lobby, api, app, group):
    api.start(FOUR, [FIRST, SECOND], planned_rounds=2)
    api.start(EIGHT[2:6], [played_round(seed).to_dict() for seed in (5, 6)], planned_rounds=2)
    api.start(FOUR, [FIRST])
    with app.app_context():
        standings = load_night(group, tonight())[0].standings
    says(lobby, "Round 2 of 4")
    rows = [plain(row) for row in lobby.locator("tbody tr").all_inner_texts()]
    assert rows == [f"{s.place} {s.name[0]} {s.name} {s.wins} {s.league_points}" for s in standings]
    press(lobby, "Share")
    text = lobby.locator("dialog[open] textarea").input_value()
    assert "Game 1: Dev wins\nDev\xa011 · Cleo\xa06 · Ada\xa03 · Ben\xa0−36" in text
    assert group.score_key not in text
    assert "http" not in text


def test_the_rules_follow_the_game_and_are_those_of_the_servers_page(phone, api, scorer):
    game = api.start(rules=EVERY_RULE, target=200)
    phone.goto(f"{home_of(phone)}table#rules/{game['id']}")
    says(phone, "The game ends when someone has 200 or more.")
    for words in ("Bags carry over", "Shooting the moon:", "The last bid:", "Three get 17 cards"):
        says(phone, words)
    expect(phone.locator(".kitty:visible")).to_have_count(0)
    page = text_of(scorer.get(f"games/{game['id']}/rules"))
    tables = phone.locator("table.points").all_inner_texts()
    assert len(tables) == 6
    assert [table for table in map(plain, tables) if table not in page] == []


def test_a_watcher_sees_games_start_and_with_the_score_link_can_start_them(
    site, new_phone, group, api
):
    page = new_phone(f"{site}/join/{group.watch_key}")
    page.get_by_role("link", name="Rules").focus()
    api.start(EIGHT[4:])
    says(page, "Round 1 of 4", ".live-game")
    expect(page.get_by_role("link", name="Rules")).to_be_focused()
    page.goto(f"{home_of(page)}table#new")
    says(page, "Watch", ".live-game")
    page.goto(f"{site}/join/{group.score_key}")
    start(page, FOUR)
    saved(page)


def untranslated(page):
    """The pseudo-language leaves only names plain, and what Intl words: dates and lists."""
    english = Locale("en", "GB")
    dates = [*english.months["format"]["wide"].values(), *english.days["format"]["wide"].values()]
    known = " ".join([*LONG_NAMES, *EIGHT, *dates, "Thursday Sparts and"])
    shown = page.evaluate(SHOWN_OR_SPOKEN)
    for name in page.locator("[lang]:not(html)").all_inner_texts():
        shown = shown.replace(name, "")
    return [word for word in re.findall(r"\b[A-Za-z]{3,}\b", shown) if word not in known]


@pytest.mark.slow
@pytest.mark.keeps_the_page
def test_every_screen_is_translated_and_accessible_and_has_room_for_longer_words(
    site, new_phone, group, api
):
    for seed in (1, 2):
        api.start(LONG_NAMES, [played_round(seed, 6).to_dict()], planned_rounds=1)
    api.start(LONG_NAMES[:4], [FIRST])
    others = Sender(api)
    others.start()
    others.numbers(1, {"bids.0": 3})
    others.send()
    others.numbers(1, {"bids.0": 4}, device="another")
    others.send()
    phone = new_phone(f"{site}/join/{group.score_key}")
    phone.goto(f"{site}/language/{PSEUDO}?back=g/{group.id}/table")
    wait_until_stored(phone, "past")
    faults = {}

    def check(words, *path):
        press(phone, *map(pseudo, path))
        says(phone, pseudo(words), "body")
        faults[words] = untranslated(phone) + faults_of(phone)

    check("Who are you?")
    check("has two versions", "thing to settle")
    check("One round, scored", "Back", "Rules")
    press(phone, pseudo("Back"), pseudo("New game"))
    type_name(phone, "Ada")
    check("has played in this group before")
    press(phone, pseudo("Seat"))
    seat(phone, [*LONG_NAMES, "Ben"])
    check("Second table", "A target, another length or date")
    check("Penalty for bags", "Change rules", "Spades style", "Nil and bags", "Cards")
    check("Go to that game", "Use these rules", "Start both games")
    for name, words in ((f"night/{tonight()}", "Highlights"), ("standings", "Records")):
        phone.goto(f"{home_of(phone)}table#past/{name}")
        check(words)
    assert {screen: found for screen, found in faults.items() if found} == {}
