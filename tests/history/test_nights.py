from datetime import date

from scorekeeper.history.game_recap import game_recap
from scorekeeper.history.highlights import highlights
from scorekeeper.history.league_recaps import night_recap
from scorekeeper.history.nights import load_night
from scorekeeper.history.period import ALL_TIME, Period
from scorekeeper.history.race import leads, led_throughout
from scorekeeper.history.records import records
from scorekeeper.history.stories import game_story
from scorekeeper.history.timeline import find_nights, timeline_story
from scorekeeper.play.nights import describe_nights
from scorekeeper.play.players import edit_player, merge_players
from scorekeeper.sparts.rules import Rules

from ..past import (
    JANUARY,
    MARCH,
    MISCOUNTED,
    TIED,
    enter_order,
    enter_totals,
    ledger_now,
    play,
    player_ids,
)
from ..rounds import FIRST, SECOND


def night_verdict(night):
    return night_recap(night).verdict


def test_a_night_goes_to_league_points_then_total_points_and_else_is_shared(group, past):
    march, _ = load_night(group, MARCH)
    assert [(s.place, s.name) for s in march.standings] == list(
        enumerate(["Ada", "Cleo", "Dev", "Ben"], 1)
    )
    assert night_verdict(march) == "Ada won the night with 70 league points, 10 ahead of Cleo."
    assert night_verdict(load_night(group, JANUARY)[0]) == (
        "Dev won the night on total points, level on 80 league points with Ada."
    )
    enter_totals(group, Ada=3, Dev=0, Benny=-5, Cleo=-9)
    enter_totals(group, Dev=1, Ada=0, Benny=-5, Cleo=-9)
    assert night_verdict(load_night(group, JANUARY)[0]) == (
        "Ada and Dev shared the night with 180 league points each."
    )


def test_winning_the_first_game_and_going_home_does_not_win_the_night(store, group):
    enter_order(group, MARCH, "Ada Ben Cleo Dev")
    enter_order(group, MARCH, "Ben Cleo Dev Esme")
    assert [winner.name for winner in load_night(group, MARCH)[0].winners] == ["Ben"]


def test_a_guest_wins_games_and_nights_and_nothing_longer(store, group):
    for day in range(1, 12):
        play(group, [FIRST], played_on=date(2026, 1, day))
    game = play(group, [SECOND], played_on=date(2026, 1, 11))
    edit_player(group, player_ids([game])["Dev"], status="guest")
    ledger = ledger_now(group)
    assert {night.winners[0].name for night in ledger.nights} == {"Dev"}
    found = records(ledger, ALL_TIME)
    held = [*found.overall, *found.books[0].records]
    said = [*timeline_story(ledger.nights, None, ledger.guests), *game_recap(game, ledger).feats]
    assert "The group’s highest score yet: 9, by Cleo" in said
    assert "Dev" not in " ".join([*said, *(name for record in held for name in record.names)])


def test_a_search_knows_former_names_and_dates_as_people_write_them(store, group):
    november, june = date(2026, 11, 6), date(2026, 6, 16)
    ada = player_ids([enter_order(group, november, "Ada Ben Cleo Dev")])["Ada"]
    lovelace = player_ids([enter_order(group, june, "Lovelace Ben Cleo Dev")])["Lovelace"]
    merge_players(group, lovelace, into=ada)
    for search, nights in {
        "lovelace": [november, june],
        "6th november": [november],
        "Nov 6th, 2026": [november],
        "16th of June": [june],
        "06 nov": [november],
        "6/11/2026": [november],
        "11/06/26 lovelace": [november],
        "16.6.": [june],
        "2026-06": [june],
        "7/11/2026": [],
    }.items():
        found = find_nights(ledger_now(group), ALL_TIME, None, search)
        assert [night.played_on for night in found] == nights, search


def test_a_game_in_progress_is_listed_but_decides_nothing(store, group):
    play(group, [FIRST], planned_rounds=4)
    night, games = load_night(group, JANUARY)
    assert (len(games), night.standings, highlights(games)) == (1, [], [])
    assert night_verdict(night) == "No game has finished yet."


def test_highlights_come_from_the_facts(store, group):
    # Dev trails by 24 after TIED. Each FIRST then gives −4, −6, −3, 1, so Dev wins 7 rounds on.
    games = [play(group, [TIED, *[FIRST] * 7]), play(group, [SECOND])]
    assert [(h.text.replace("\ufe0e", ""), h.game) for h in highlights(games)] == [
        ("Dev was 24 behind after round 1, and won.", games[0]),
        ("+10 was scored 3 times, by Ada, Ben and Dev.", None),
        ("Ada took exactly the bid in 9 of 9 rounds.", None),
        ("Ben took the Q♠ 7 times.", None),
        ("Cleo took the J♦ 7 times.", None),
    ]


def test_highlights_trust_no_miscount_and_compare_no_points_across_rules(store, group):
    assert highlights([play(group, [MISCOUNTED] * 2, as_called=[1, 2])]) == []
    games = [play(group, [FIRST]), play(group, [SECOND], rules=Rules(made=100))]
    best = [h.text.split(" in ")[0] for h in highlights(games) if "best round" in h.title]
    assert best == ["Dev scored +1", "Dev scored +100"]


def test_a_games_story_names_the_phase_that_decided_it(past):
    # Dev bid 12 and took −1 in cards; Cleo bid 1 and took +5.
    assert game_story(past[0]) == [
        "The bidding made the difference.",
        "That was worth 11 points more to Dev than to Cleo.",
    ]
    assert game_story(past[1]) == []


def test_drawing_level_does_not_take_the_lead(store, group):
    game = play(group, [TIED, SECOND, TIED])
    assert game.sheet.race[1:] == ((10, 10, 9, -14), (17, -20, 18, -4), (27, -10, 27, -18))
    assert leads(game) == [(2, 2)]


def test_nights_are_found_by_player_dates_and_words(group, past):
    describe_nights(group, {MARCH: ("Zoë’s birthday", "The Red Lion", "100% CAKE")})
    ledger = ledger_now(group)

    def found(search="", player=None, period=ALL_TIME):
        return [night.played_on for night in find_nights(ledger, period, player, search)]

    assert found() == [JANUARY, MARCH]
    assert found(player=ledger.players[player_ids(past)["Benny"]]) == [JANUARY]
    assert found(period=Period(end=date(2025, 12, 31))) == [MARCH]
    assert found("cake  ZOË's lion") == found("%") == [MARCH]
    assert found("cake pizza") == found("_") == []
    assert timeline_story(ledger.nights[::-1], None, ()) == [
        "2 nights · 4 games · 6 Mar 2025 to 8 Jan 2026.",
    ]


def test_a_leader_passed_by_two_at_once_is_not_said_never_to_have_been_passed(store, group):
    # Dev leads on 1, falls to −13 while Ada and Cleo draw level on 6, and takes the lead back.
    recovery = FIRST | {"bids": [9, 9, 9, 2], "jack_of_diamonds": 3}
    game = play(group, [FIRST, TIED, recovery])
    assert (leads(game), led_throughout(game)) == ([(3, 1)], False)


def test_a_search_ignores_accents_and_punctuation_and_covers_players_and_dates(group, past):
    describe_nights(group, {MARCH: ("Ben’s birthday", "Café Zoë", "Cake, at last")})
    for search, nights in [
        ("cafe", [MARCH]),
        ("cafe zoe", [MARCH]),
        ('"Café Zoë"', [MARCH]),
        ("“bens birthday”, cake", [MARCH]),
        ("cake,cafe", [MARCH]),
        ("benny", [JANUARY]),
        ("cleo", [JANUARY, MARCH]),
        ("January", [JANUARY]),
        ("thursday mar 2025", [MARCH]),
        ("6 march", [MARCH]),
        ("6", [MARCH]),
        ("2026-01-08", [JANUARY]),
        ("benny march", []),
    ]:
        found = find_nights(ledger_now(group), ALL_TIME, None, search)
        assert [night.played_on for night in found] == nights, search


def test_a_night_in_progress_has_a_leader_but_is_not_won(group, past):
    play(group, [FIRST], played_on=MARCH, planned_rounds=4)
    ledger = ledger_now(group)
    march = ledger.nights[0]
    assert ([leader.name for leader in march.leaders], march.winners) == (["Ada"], [])
    assert night_verdict(march).startswith("Ada leads the night")
    ada = ledger.players[player_ids(past)["Ada"]]
    assert timeline_story(ledger.nights[::-1], ada, ())[1] == "Ada won none of these nights."


def test_a_night_adds_up_each_players_points_in_the_games_that_count(group, past):
    play(group, [FIRST], played_on=MARCH, planned_rounds=4)
    march, _ = load_night(group, MARCH)
    assert {s.name: (s.total, s.league_points) for s in march.standings} == {
        "Ada": (3 + 10, 20 + 50),
        "Ben": (-36 + 10, 0 + 50),
        "Cleo": (6 + 9, 40 + 20),
        "Dev": (11 - 14, 60 + 0),
    }


def test_a_best_round_that_many_share_names_them_all(store, group):
    best, *_ = highlights([play(group, [TIED] * 3)])
    assert best.text == "+10 was scored 6 times, by Ada and Ben."
