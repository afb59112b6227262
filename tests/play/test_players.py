import pytest

from scorekeeper.history.current import regulars
from scorekeeper.play.games import bin_game
from scorekeeper.play.players import edit_player, merge_players
from scorekeeper.sparts.problems import Refused
from scorekeeper.store.games import load_game, load_games

from ..moves import change_seating, revert
from ..past import play, play_the_past, player_ids
from ..rounds import FIRST


@pytest.fixture
def past(store, group):
    return play_the_past(group)


def test_old_games_follow_a_new_name_and_open_phones_are_told(group, past):
    edit_player(group, player_ids(past)["Ben"], name=" Benedict ", status="regular")
    after = load_games(group)
    assert after[0].names == ["Ada", "Benedict", "Cleo", "Dev"]
    raised = [new.revision > old.revision for old, new in zip(past, after, strict=True)]
    assert raised == [True, True, False, False]


def test_a_name_can_change_its_case_but_not_become_anothers(group, past):
    ben = player_ids(past)["Ben"]
    with pytest.raises(Refused, match="Ada is another player"):
        edit_player(group, ben, name="ADA ", status="guest")
    edit_player(group, ben, name="BEN", status="regular")
    assert "BEN" in regulars(group)


def test_guests_and_the_retired_leave_the_picker(group, past):
    ids = player_ids(past)
    edit_player(group, ids["Ben"], name="Ben", status="guest")
    edit_player(group, ids["Benny"], name="Benny", status="retired")
    assert regulars(group) == ["Ada", "Cleo", "Dev"]


def test_a_merged_name_still_finds_its_player_after_a_second_merge(group, past):
    ids = player_ids([*past, play(group, [FIRST], ["Ada", "Benedict", "Cleo", "Dev"])])
    merge_players(group, ids["Benny"], into=ids["Ben"])
    merge_players(group, ids["Benny"], into=ids["Ben"])  # A double tap.
    merge_players(group, ids["Ben"], into=ids["Benedict"])
    assert load_game(group, past[2].id).names[1] == "Benedict"
    assert load_game(group, past[2].id).revision > past[2].revision
    assert play(group, [FIRST], ["Ada", "benny", "Cleo", "Dev"]).names[1] == "Benedict"


def test_the_log_finds_a_player_who_was_merged_since(group, past):
    names = ["Ada", "Esme", "Cleo", "Dev"]
    change_seating(
        group,
        past[2].id,
        names=names,
        order=range(4),
        dealer=0,
        redo_dealers=False,
        setup_version=1,
    )
    ids = player_ids(past)
    merge_players(group, ids["Benny"], into=ids["Ben"])
    assert revert(group, past[2].id, 1).seats[1].player_id == ids["Ben"]


def test_two_who_sat_in_one_game_cannot_be_merged_even_if_it_is_in_the_bin(group, past):
    ids = player_ids(past)
    with pytest.raises(
        Refused, match="Ada and Ben both sat in a game on Thursday, 6 March 2025, so"
    ):
        merge_players(group, ids["Ada"], into=ids["Ben"])
    with pytest.raises(Refused, match="themselves"):
        merge_players(group, ids["Ada"], into=ids["Ada"])
    assert load_games(group) == past
    bin_game(group, play(group, [FIRST], ["Ada", "Ben", "Benny", "Dev"]).id)
    with pytest.raises(Refused, match="That game is in the bin"):
        merge_players(group, ids["Benny"], into=ids["Ben"])
