"""Importing into a group that has games and players of its own."""

import pytest

from scorekeeper.exchange.exports import export_group
from scorekeeper.exchange.imports import import_file
from scorekeeper.play import games, players, rounds
from scorekeeper.play.groups import create_group
from scorekeeper.play.nights import describe_nights
from scorekeeper.sparts.problems import Refused
from scorekeeper.store.archive import nights_of
from scorekeeper.store.games import load_games
from scorekeeper.store.groups import group_with_id
from scorekeeper.store.players import players_of

from ..rounds import FIRST, FOUR, SECOND
from .histories import LATER, NIGHT, play
from .spreadsheets import CLEAN, HEADER, with_cell

ADAS = CLEAN.replace("Zoë", "Ada")
THE_GAME = "The game of 2026-03-14 between Ada, Ben, Cleo and Dev"


def counts(group, file):
    report = import_file(group, file.encode() if isinstance(file, str) else file)
    return report.games_added, report.games_skipped, report.warnings


def rows(game):
    return ADAS.removeprefix(f"{HEADER}\n").replace("14,1,", f"14,{game},")


def test_two_identical_games_on_one_night_are_both_added_and_only_once(empty):
    assert counts(empty, ADAS + rows(2)) == (2, 0, [])
    assert counts(empty, ADAS + rows(2)) == (0, 2, [])
    assert counts(empty, ADAS + rows(2) + rows(3)) == (1, 2, [])


def test_without_an_id_a_game_is_known_by_what_was_played(empty):
    play(empty)
    assert counts(empty, ADAS.replace("Ada", "ADA ").replace("14,1,", "14,late,")) == (0, 1, [])
    assert counts(empty, with_cell(2, "bid", "9", with_cell(6, "bid", "9", ADAS))) == (1, 0, [])


def test_without_an_id_a_game_with_one_round_corrected_is_still_known(empty):
    play(empty, played=[FIRST, SECOND, FIRST | {"bids": [1, 1, 1, 1]}])
    third = "".join(rows(1).splitlines(keepends=True)[:4]).replace(",1,1,", ",1,3,")
    warning = f"{THE_GAME} is here already, but the file differs in round 3. It is left as it is."
    assert counts(empty, ADAS + third) == (0, 1, [warning])


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_known_game_with_different_numbers_is_reported_and_left_as_it_is(empty, kind):
    game = play(empty)
    file = export_group(empty, kind)
    corrected = rounds.put_round(empty, game.id, 2, SECOND | {"bids": [0, 0, 0, 0]}, version=1)
    warning = f"{THE_GAME} is here already, but the file differs in round 2. It is left as it is."
    assert counts(empty, file) == (0, 1, [warning])
    assert load_games(empty) == [corrected]


def test_an_import_does_not_take_a_game_out_of_the_bin(empty):
    games.bin_game(empty, play(empty).id)
    assert counts(empty, ADAS) == (0, 1, [f"{THE_GAME} is in the bin. It is left as it is."])


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_old_file_does_not_bring_back_a_player_s_old_name(empty, kind):
    game = play(empty)
    file = export_group(empty, kind)
    players.edit_player(empty, game.seats[0].player_id, name="Adelaide", status="regular")
    assert counts(empty, file) == (0, 1, [])
    assert [player.name for player in players_of(empty)] == ["Adelaide", *FOUR[1:]]


def test_a_merged_name_finds_its_player_who_cannot_have_two_seats(empty):
    ada, adda = play(empty).seats[0], play(empty, ["Adda", *FOUR[1:]], on=LATER).seats[0]
    players.merge_players(empty, adda.player_id, into=ada.player_id)
    assert counts(empty, ADAS.replace("Ada", "Adda"))[:2] == (0, 1)
    with pytest.raises(Refused, match="seats both Ada and Adda, who are one player here"):
        counts(empty, ADAS.replace("Ben", "Adda"))


def test_another_group_s_backup_joins_players_by_name_and_overwrites_nothing(empty):
    theirs = create_group("Theirs")
    play(theirs, ["ada", "Ben", "Gus", "Hal"])
    describe_nights(theirs, {NIGHT: ("Theirs", "", ""), LATER: ("Later", "", "")})
    ours = play(empty)
    describe_nights(empty, {NIGHT: ("Ours", "", ""), LATER: ("", "", "")})
    report = import_file(empty, export_group(theirs, "json"))
    assert report.new_players == ["Gus", "Hal"]
    assert report.warnings[0].startswith("The night of 2026-03-14 has another title")
    assert [game.seats[:2] for game in load_games(empty)] == [ours.seats[:2]] * 2
    assert [night.title for night in nights_of(empty)] == ["Ours", "Later"]
    assert group_with_id(empty.id).name == "Empty"


def test_an_import_cannot_pass_the_limit_of_players(empty):
    tables = (rows(n).replace(",Ada", f",A{n}").replace(",Ben", f",B{n}") for n in range(250))
    with pytest.raises(Refused, match="500 players, and this would make 502"):
        counts(empty, f"{HEADER}\n{''.join(tables)}")
