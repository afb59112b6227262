from datetime import datetime

from scorekeeper.play.new_games import night_of

from ...rounds import FIRST, FOUR, NAMES
from ...visitors import text_of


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
    for page in [scorer.get(), scorer.get(f"games/{old['id']}")]:
        scorer.submit(page, "/rematch")
    new, _ = games(api)
    assert (new["players"], new["rules"], new["dealer"]) == (old["players"], old["rules"], 1)


def test_someone_arriving_ends_one_game_and_starts_the_next_or_neither(scorer, api):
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
