"""Rounds sat out, part-timers, and games known only by their totals."""

import pytest

from scorekeeper.history.game_recap import game_recap
from scorekeeper.history.highlights import highlights
from scorekeeper.history.leaderboard import leaderboard
from scorekeeper.history.nights import load_night
from scorekeeper.history.period import ALL_TIME
from scorekeeper.history.race import comebacks, leads
from scorekeeper.history.records import records
from scorekeeper.history.stories import game_story
from scorekeeper.play.groups import create_group
from scorekeeper.sparts.rules import Rules

from ..past import (
    JANUARY,
    enter_order,
    enter_totals,
    ledger_now,
    play,
    play_with_a_part_timer,
    sat_out,
)
from ..rounds import FIRST, NAMES, SECOND

pytestmark = pytest.mark.usefixtures("store")


def standings(group):
    return {s.player.name: s for s in leaderboard(ledger_now(group), ALL_TIME).standings}


def test_a_game_counts_as_if_its_part_timer_were_not_in_it(group):
    play_with_a_part_timer(group)
    without = create_group("Without Esme")
    enter_totals(without, Ada=-1, Ben=-42, Cleo=3, Dev=2)

    def figures(of):
        found = standings(of).items()
        return {name: (s.outings[0].rating, s.league_points) for name, s in found}

    assert figures(group) == figures(without)
    assert standings(group)["Dev"].league_points == 40


@pytest.mark.parametrize("sit_out", ["nothing", "average", "lowest"])
def test_a_round_sat_out_is_in_nobodys_figures(group, sit_out):
    play_with_a_part_timer(group, rules=Rules(sit_out=sit_out))
    dev = standings(group)["Dev"]
    assert (dev.points_per_round, dev.counts.rounds, dev.counts.made) == (1, 2, 0)
    assert dev.counts.fair_share("queen_of_spades") == 2 / 4
    assert dev.edge == pytest.approx((2 - 13 / 4, -1 + 25 / 4))


def test_what_a_round_sat_out_scores_does_not_set_a_games_rounds_apart(group):
    play(group, [FIRST])
    play(group, [FIRST], rules=Rules(sit_out="average"))
    assert leaderboard(ledger_now(group), ALL_TIME).games_alike == 2
    assert [book.games for book in records(ledger_now(group), ALL_TIME).books] == [2]


def test_a_part_timer_holds_no_record_and_is_last_on_the_night(group):
    game = play_with_a_part_timer(group)
    book = records(ledger_now(group), ALL_TIME).books[0]
    found = {str(record.title): (record.figure, record.names) for record in book.records}
    assert found["Highest score"] == ("3", ["Cleo"])
    assert found["Best round"] == ("+9", ["Cleo"])
    assert found["Widest win"] == ("1 point", ["Cleo"])
    esme = load_night(group, JANUARY)[0].standings[-1]
    assert (esme.name, esme.place, esme.games, esme.total) == ("Esme", 5, 0, 0)
    story = game_story(game)
    assert story[-1] == "Esme sat out more than half, and so is placed after the others."


def test_sitting_out_is_neither_a_bid_made_nor_a_best_round_nor_the_lead(group):
    # Everyone who plays the first round loses points, while Esme waits on 0.
    losing = FIRST | {"bids": [3, 4, 6, 3]}
    game = play(group, [sat_out(losing, 5, 4), sat_out(losing, 5, 3)], NAMES[:5])
    assert game.sheet.race[1] == (-4, -6, -3, -11, 0)
    assert (leads(game), comebacks(game)) == ([(2, 1)], [])
    assert highlights([game])[0].text == "−3 was scored twice, by Cleo."


def test_the_only_player_who_was_not_a_part_timer_wins_and_keeps_their_rating(group):
    others = [{1 + (3 * number + n) % 7 for n in range(3)} for number in range(7)]
    rounds = [sat_out(SECOND, 8, *set(range(1, 8)) - playing) for playing in others]
    game = play(group, rounds, [*NAMES, "Gita", "Hal"])
    assert {name: (s.wins, s.rating) for name, s in standings(group).items()} == {"Ada": (1, 1000)}
    assert game_recap(game, ledger_now(group)).verdict == "Ada wins on 49."


def test_totals_alone_count_for_places_and_ratings_and_for_nothing_about_rounds(group):
    play(group, [FIRST], rules=Rules(made=20))
    for _ in range(2):
        enter_totals(group, Ada=900, Ben=5, Cleo=5, Dev=-900)
    ada = standings(group)["Ada"]
    assert (ada.games, ada.wins, ada.league_points, ada.rating > 1000) == (3, 3, 180, True)
    assert (ada.points_per_round, ada.counts.rounds) == (6, 1)
    (book,) = records(ledger_now(group), ALL_TIME).books
    assert (book.games, book.records[0].figure) == (1, "6")


def test_with_totals_alone_there_are_no_usual_rules_and_no_records_of_points(group):
    enter_order(group, JANUARY, "Ada Ben Cleo Dev")
    assert leaderboard(ledger_now(group), ALL_TIME).rules is None
    assert records(ledger_now(group), ALL_TIME).books == []
