"""A target and a table of three, through line-up changes, the log, reverts and a backup."""

import pytest

from scorekeeper.exchange.backup.writing import write_backup
from scorekeeper.exchange.choices import Choices
from scorekeeper.exchange.imports import import_file
from scorekeeper.play.groups import create_group
from scorekeeper.play.new_games import NewGame, start_game
from scorekeeper.sparts.problems import Refused
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.games import load_game

from .. import moves
from ..rounds import FIRST, FOUR

OF_THREE = {"bids": [6, 6, 4], "tricks": [6, 6, 5], "hearts": [5, 4, 4]}
OF_THREE |= {"queen_of_spades": 0, "ten_of_hearts": 1, "jack_of_diamonds": 2}


@pytest.fixture
def copied(store, group, no_import_worker):
    """Gives another group, which has imported this one's backup."""

    def copy():
        other = create_group("A copy")
        import_file(other, write_backup(group), Choices())
        return other

    return copy


def test_playing_on_to_a_higher_target_is_reverted_after_a_backup(group, copied):
    game = start_game(group, NewGame(players=FOUR, rules=Rules(), target=1))
    assert moves.put_round(group, game.id, 1, FIRST, version=0).finished
    assert not moves.plan_rounds(group, game.id, 120, 100).finished
    other = copied()
    game = moves.revert(other, game.id, 1)
    assert (game.target, game.finished) == (1, True)
    game = moves.revert(other, game.id, 2)
    assert (game.target, game.finished) == (100, False)


def test_three_seats_come_and_go_and_their_log_survives_a_backup(group, copied):
    game = start_game(group, NewGame(players=FOUR[:3], rules=Rules(fewest_players=3)))
    first = moves.put_round(group, game.id, 1, OF_THREE, version=0)
    moves.put_round(group, game.id, 1, OF_THREE | {"bids": [6, 6, 5]}, version=1)
    seating = {"names": [None] * 3, "order": [1, 0, 2], "dealer": None, "redo_dealers": True}
    moves.change_seating(group, game.id, **seating, setup_version=game.setup_version)
    assert moves.arrive(group, game.id, "Dev", 1).names == ["Ben", "Dev", "Ada", "Cleo"]
    assert moves.set_away(group, game.id, 0, away=True).sitters_of(2) == (0,)
    other = copied()
    for line in (4, 3, 2, 1):
        moves.revert(other, game.id, line)
    game = load_game(other, game.id)
    assert (game.names, game.totals, game.dealer) == (first.names, first.totals, first.dealer)
    moves.set_away(other, game.id, 0, away=True)
    with pytest.raises(Refused, match="3 to 6 players dealt in, not 2"):
        moves.put_round(other, game.id, 2, {"bids": [None, 1, 1]}, version=0)
