from datetime import datetime

import pytest

from scorekeeper.play.new_games import night_of
from scorekeeper.sparts.round import Round

from ...rounds import FIRST, FOUR, NAMES
from ...visitors import text_of

EIGHT = [*NAMES, "Gita", "Hugo"]


def seats(names):
    return {f"players-{seat}": name for seat, name in enumerate(names)}


def games(api):
    return [api.reload(game) for game in api.get("/api/games").json["games"]]


def names_in(game):
    return [player["name"] for player in game["players"]]


def test_the_first_game_asks_how_bids_score_and_later_ones_remember(scorer, api):
    open_part = scorer.get("games/new").text.split("<details")[0]
    assert "Bid 4 and take 4: +40. Take 5: +41. Take 3: −40." in open_part
    scorer.submit("games/new", **seats(FOUR), bid_scoring="per_trick")
    assert "How bids score" not in scorer.get("games/new").text.split("<details")[0]
    scorer.agree(scorer.submit("games/new", **seats(FOUR)))
    assert [game["rules"]["bid_scoring"] for game in games(api)] == ["per_trick"] * 2


def test_two_sams_are_asked_to_differ_and_nothing_typed_is_lost(scorer, api):
    page = scorer.submit("games/new", **seats(["Sam", "<b>Ada", "sam ", "Dev"]))
    assert page.status_code == 422
    assert "Sam has two seats" in text_of(page)
    assert games(api) == []
    scorer.submit(page, **{"players-2": "Sam B"})
    assert names_in(games(api)[0]) == ["Sam", "<b>Ada", "Sam B", "Dev"]


def test_empty_seats_close_up_around_the_dealer(scorer, api):
    table = seats(["Ada", "", "Ben", "Cleo", " ", "Dev"])
    assert "Nobody sits in the seat" in text_of(scorer.submit("games/new", **table, dealer=1))
    scorer.submit("games/new", **table, dealer=3, turns=3)
    [game] = games(api)
    assert (names_in(game), game["dealer"], game["planned_rounds"]) == (FOUR, 2, 12)


def test_a_form_sent_twice_starts_one_game(scorer, api):
    page = scorer.get("games/new")
    for _ in range(2):
        scorer.submit(page, **seats(FOUR))
    assert len(games(api)) == 1


def test_two_phones_that_both_tap_rematch_get_one_game(scorer, api):
    old = api.start(rounds=[FIRST], planned_rounds=1, rules={"made": 5})
    for page in [scorer.get(f"games/{old['id']}") for _ in range(2)]:
        scorer.submit(page, "/rematch")
    new, _ = games(api)
    assert (new["players"], new["rules"], new["dealer"]) == (old["players"], old["rules"], 1)


def test_starting_afresh_ends_one_game_and_starts_the_next_or_neither(scorer, api):
    old = api.start(rounds=[FIRST], played_on="2025-03-14")
    path = f"games/{old['id']}/change-table"
    assert scorer.submit(path, count="yes", **{"players-4": "ada"}).status_code == 422
    assert games(api) == [old]
    scorer.submit(path, count="yes", **{"players-4": "Esme"})
    new, old = games(api)
    assert (old["status"], old["ended_early"]) == ("finished", "counted")
    assert (names_in(new), new["played_on"], new["dealer"]) == (NAMES[:5], "2025-03-14", 1)


def test_the_home_page_leads_with_the_games_in_progress(scorer, api):
    api.start(rounds=[FIRST])
    api.start(NAMES)
    words = text_of(scorer.get())
    assert words.index("Round 1 of 6") < words.index("Round 2 of 4") < words.index("New game")


def test_a_night_runs_until_five_in_the_morning():
    assert str(night_of(datetime(2026, 1, 1, 4, 59))) == "2025-12-31"
    assert str(night_of(datetime(2026, 1, 1, 5, 0))) == "2026-01-01"


def test_a_made_up_field_name_is_ignored(scorer, api):
    scorer.submit(
        "games/new", **seats(FOUR), **{"players-²": "Eve", f"players-{'9' * 5000}": "Eve"}
    )
    assert names_in(games(api)[0]) == FOUR


def test_starting_again_with_the_same_people_asks_and_offers_their_game(scorer, api):
    scorer.submit("games/new", **seats(FOUR))
    asked = scorer.submit("games/new", **seats(FOUR))
    [first] = games(api)
    assert "Ada, Ben, Cleo and Dev are already playing" in text_of(asked)
    assert f'/games/{first["id"]}"' in asked.text
    scorer.agree(asked)
    assert len(games(api)) == 2


def test_rules_for_one_game_do_not_carry_over_unless_kept_and_are_always_shown(scorer, api):
    def start(day, **rules):
        scorer.submit("games/new", **seats(FOUR), played_on=f"2025-03-0{day}", **rules)
        return text_of(scorer.get("games/new"))

    start(1)
    assert "Default house rules. Start the game" in start(2, made=20)
    assert "Bid made: +30. Start the game" in start(3, made=30, keep_rules="y")
    assert [game["rules"]["made"] for game in games(api)] == [30, 20, 10]


def test_13_for_the_queen_is_asked_about_and_the_examples_follow_what_was_typed(scorer, api):
    asked = scorer.submit("games/new", **seats(FOUR), queen_of_spades=13, made=5)
    assert "Q♠: +13 is a bonus. For a penalty, as is usual, type −13." in text_of(asked)
    assert "Bid 4 and take 4: +20. Take 5: +21." in text_of(asked)
    assert games(api) == []
    scorer.agree(asked)
    assert games(api)[0]["rules"]["queen_of_spades"] == 13


def test_another_number_of_rounds_matters_only_when_it_is_chosen(scorer, api):
    page = scorer.submit("games/new", **seats(FOUR), turns=0, rounds="999")
    assert "The number of rounds must be a whole number from 1 to 120." in text_of(page)
    scorer.submit(page, turns=2)
    assert games(api)[0]["planned_rounds"] == 8


def test_a_date_in_the_future_and_an_invisible_name_are_not_taken_silently(scorer, api):
    assert "in the future" in text_of(
        scorer.submit("games/new", **seats(FOUR), played_on="2962-01-01")
    )
    assert "seat 2 is invisible" in text_of(
        scorer.submit("games/new", **seats(["A", "\u2800", "C", "D"]))
    )
    assert games(api) == []


@pytest.mark.parametrize(("tables", "started"), [(1, [EIGHT]), (2, [EIGHT[4:], EIGHT[:4]])])
def test_eight_are_offered_two_tables_first(scorer, api, tables, started):
    asked = scorer.submit("games/new", **seats(EIGHT))
    assert "Two tables of four One table of eight" in text_of(asked)
    assert games(api) == []
    scorer.submit(asked, tables=tables)
    assert [names_in(game) for game in games(api)] == started


def test_nobody_sits_at_both_of_two_tables(scorer, api):
    page = scorer.submit("games/new", **seats([*EIGHT[:7], "ada"]), tables=2)
    assert "Ada has two seats" in text_of(page)
    assert games(api) == []


def test_a_link_fills_in_the_table(scorer, api):
    old = api.start(rounds=[FIRST], planned_rounds=1)
    players = "&".join(f"players={name}" for name in NAMES[:5])
    scorer.submit(f"games/new?{players}&dealer=3&rounds=7&follows={old['id']}")
    game = games(api)[0]
    assert (names_in(game), game["dealer"], game["planned_rounds"]) == (NAMES[:5], 3, 7)
    assert game["follows"] == old["id"]


def test_a_rematch_leaves_out_a_tie_break_and_whoever_has_gone_home(scorer, api):
    old = api.start(rounds=[FIRST], planned_rounds=1)
    path = f"games/{old['id']}"
    assert "playing on needs more" in text_of(scorer.submit(f"{path}/length", rounds=1))
    scorer.submit(f"{path}/length", rounds=2)
    scorer.submit(f"{path}/players", "/players", name="Esme")
    scorer.submit(f"{path}/players", "#seats", leaves=0)
    calls = Round.from_dict(FIRST).reseated([None, 0, 1, 2, 3]).to_dict()
    assert api.put_round(old, 2, calls).json["status"] == "finished"
    scorer.submit(path, "/rematch")
    new = games(api)[0]
    assert (names_in(new), new["planned_rounds"], new["dealer"]) == (NAMES[1:5], 1, 1)


def test_a_rematch_asks_about_someone_who_has_moved_to_another_table(scorer, api):
    old = api.start(rounds=[FIRST], planned_rounds=1)
    api.start(["Dev", "Esme", "Finn", "Gita"])
    page = scorer.submit(f"games/{old['id']}", "/rematch")
    assert "Dev is already playing" in text_of(scorer.submit(page))
    assert len(games(api)) == 2


def test_rematch_on_an_earlier_page_starts_a_game_and_does_not_reopen_a_finished_one(scorer, api):
    first = api.start(rounds=[FIRST], planned_rounds=1)
    second = api.start(rounds=[FIRST], planned_rounds=1, follows=first["id"])
    scorer.submit(f"games/{first['id']}", "/rematch")
    third = games(api)[0]
    assert (third["status"], third["follows"]) == ("playing", second["id"])
    api.put_round(third, 1, FIRST)
    scorer.submit(f"games/new?follows={first['id']}", **seats(FOUR))
    assert (games(api)[0]["status"], games(api)[0]["follows"]) == ("playing", third["id"])
