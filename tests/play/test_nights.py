from datetime import date

import pytest

from scorekeeper.history.nights import load_night
from scorekeeper.play.edits import Edit
from scorekeeper.play.games import bin_game, restore_game
from scorekeeper.play.nights import describe_nights, edit_night
from scorekeeper.sparts.problems import Refused
from scorekeeper.store.games import NotFound, load_games
from scorekeeper.store.nights import NightNotes, nights_of

from ..moves import move_game
from ..past import JANUARY, MARCH, enter_order, play_the_past

APRIL = date(2025, 4, 1)


def words(title, place, notes, played_on):
    return Edit({"title": title, "place": place, "notes": notes, "played_on": played_on})


@pytest.fixture
def past(store, group):
    return play_the_past(group)


def test_a_night_moves_with_its_games_its_bin_and_its_words(group, past):
    describe_nights(group, {MARCH: ("Old", "", "")})
    bin_game(group, past[1].id)
    edit_night(group, MARCH, words("Pizza", "Ada’s", "One\r\nTwo", "2025-04-01"))
    games = load_games(group)
    assert [game.played_on for game in games] == [APRIL, APRIL, JANUARY, JANUARY]
    assert games[0].revision > past[0].revision
    assert nights_of(group) == [NightNotes(APRIL, "Pizza", "Ada’s", "One\nTwo")]
    with pytest.raises(NotFound):
        edit_night(group, MARCH, words("From a stale form", "", "", MARCH))


def test_a_night_moved_onto_another_loses_no_words(group, past):
    describe_nights(group, {JANUARY: ("Curry", "Ada’s", "Snow")})
    edit_night(group, MARCH, words("Pizza", "Ada’s", "Rain", JANUARY))
    night, games = load_night(group, JANUARY)
    assert (night.title, night.place, night.notes) == ("Curry / Pizza", "Ada’s", "Snow\n\nRain")
    assert len(games) == 4


def test_words_too_long_to_join_move_nothing(group, past):
    describe_nights(group, {JANUARY: ("", "", "a" * 1500)})
    with pytest.raises(Refused, match=r"has a night already.*too long together"):
        edit_night(group, MARCH, words("", "", "b" * 1500, JANUARY))
    assert load_games(group) == past


def test_notes_outlast_the_bin_whichever_game_comes_back(group, past):
    describe_nights(group, {MARCH: ("Pizza", "Ada’s", "Snow")})
    for game in past[:2]:
        bin_game(group, game.id)
    restore_game(group, past[0].id)
    assert load_night(group, MARCH)[0].title == "Pizza"
    bin_game(group, past[0].id)
    enter_order(group, MARCH, "Ada Ben Cleo Dev")
    assert load_night(group, MARCH)[0].notes == "Snow"


@pytest.mark.parametrize("slip", [MARCH, JANUARY, date(2024, 4, 1)])
def test_a_mistyped_date_that_is_changed_back_leaves_every_night_as_it_was(group, past, slip):
    game = enter_order(group, APRIL, "Ada Ben Cleo Dev")
    describe_nights(group, {MARCH: ("Pizza", "", ""), APRIL: ("Curry", "Ben’s", "Rain")})
    before = nights_of(group)
    move_game(group, game.id, slip)
    assert load_night(group, MARCH)[0].title == "Pizza"
    move_game(group, game.id, APRIL)
    assert nights_of(group) == before
