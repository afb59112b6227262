"""Importing into a group that has games and players of its own."""

import pytest

from scorekeeper.exchange.choices import Choices
from scorekeeper.exchange.exports import export_group
from scorekeeper.exchange.imports import import_file
from scorekeeper.play import games, players
from scorekeeper.play.groups import create_group
from scorekeeper.play.importing.duplicates import already_here
from scorekeeper.play.importing.undoing import imports_to_undo, undo_import
from scorekeeper.play.new_games import NewGame, preview_game
from scorekeeper.play.nights import describe_nights
from scorekeeper.sparts.problems import Refused
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.games import NOT_BINNED, load_games
from scorekeeper.store.groups import group_with_id
from scorekeeper.store.nights import nights_of
from scorekeeper.store.players import players_of

from .. import moves
from ..rounds import FIRST, FOUR, SECOND, played_round
from .histories import LATER, NIGHT, play
from .spreadsheets import BY_GAME, BY_ROUND, CLEAN, HEADER, spreadsheet_of, with_cell

ADAS = CLEAN.replace("Zoë", "Ada")
THE_GAME = "The game of 14 Mar 2026 between Ada, Ben, Cleo and Dev"
DIFFERS = "These differ in the file, and stay as they are here"


def counts(group, file):
    report = import_file(
        group,
        file.encode() if isinstance(file, str) else file,
        Choices({"rows": "points"}, previewed=True),
    )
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
    warning = f"{THE_GAME} is here already. {DIFFERS}: Round 3."
    assert counts(empty, ADAS + third) == (0, 1, [warning])


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_known_game_with_different_numbers_is_reported_and_left_as_it_is(empty, kind):
    game = play(empty)
    file = export_group(empty, kind)
    corrected = moves.put_round(empty, game.id, 2, SECOND | {"bids": [0, 0, 0, 0]}, version=1)
    warning = f"{THE_GAME} is here already. {DIFFERS}: Round 2."
    assert counts(empty, file) == (0, 1, [warning])
    assert load_games(empty) == [corrected]


def test_an_import_does_not_take_a_game_out_of_the_bin(empty):
    games.bin_game(empty, play(empty).id)
    assert counts(empty, ADAS) == (0, 1, [f"{THE_GAME} is here already. It stays in the bin."])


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
    assert report.warnings[0].startswith("The night of 14 Mar 2026 keeps")
    assert [game.seats[:2] for game in load_games(empty)] == [ours.seats[:2]] * 2
    assert [night.title for night in nights_of(empty)] == ["Ours", "Later"]
    assert group_with_id(empty.id).name == "Empty"


def test_an_import_cannot_pass_the_limit_of_players(empty):
    tables = (rows(n).replace(",Ada", f",A{n}").replace(",Ben", f",B{n}") for n in range(250))
    with pytest.raises(Refused, match="can have 500 players"):
        counts(empty, f"{HEADER}\n{''.join(tables)}")


ROUNDS = [played_round(seed).to_dict() for seed in range(4)]
WHOLE = spreadsheet_of(ROUNDS)
STRANGERS = ["Esme", "Finn", "Gus", "Hal"]


@pytest.mark.parametrize("change", ["renamed here", "moved here", "renamed in the file", "all"])
def test_a_game_is_recognised_under_another_name_or_date(empty, change):
    counts(empty, WHOLE)
    (game,), file = load_games(empty), WHOLE
    if change == "renamed here":
        players.edit_player(empty, game.seats[1].player_id, name="Benjamin")
    elif change == "moved here":
        moves.move_game(empty, game.id, LATER)
    elif change == "all":
        file = spreadsheet_of(ROUNDS, STRANGERS, day="2020-01-01")
    else:
        file = WHOLE.replace("Ben", "Benjamin")
    added, skipped, (warning,) = counts(empty, file)
    assert (added, skipped, "Here it is the game of" in warning) == (0, 1, True)
    assert [here.totals for here in load_games(empty)] == [game.totals]
    assert len(players_of(empty)) == 4


def test_short_games_that_happen_to_be_alike_are_all_kept(empty):
    play(empty, played=ROUNDS[:1])
    assert counts(empty, spreadsheet_of(ROUNDS[:1], day="2026-03-21")) == (1, 0, [])
    assert counts(empty, spreadsheet_of(ROUNDS[:1], STRANGERS)) == (1, 0, [])
    play(empty, played=ROUNDS[2:])
    assert counts(empty, spreadsheet_of(ROUNDS[2:], STRANGERS)) == (1, 0, [])


def test_the_same_table_s_game_is_paired_before_a_lookalike(empty):
    counts(empty, WHOLE)
    longer = [spreadsheet_of([*ROUNDS, FIRST], day=day) for day in ("2020-01-01", "2026-03-14")]
    assert counts(empty, "".join(longer))[:2] == (1, 1)
    assert [(game.played_on.year, game.rounds_scored) for game in load_games(empty)] == [
        (2020, 5),
        (2026, 5),
    ]


def test_two_ids_are_two_games_unless_one_was_given_by_an_import(empty):
    elsewhere, imported = create_group("Elsewhere"), create_group("Imported")
    play(elsewhere, played=ROUNDS)
    play(empty, played=ROUNDS)
    counts(imported, WHOLE)
    assert counts(empty, export_group(elsewhere, "json"))[:2] == (1, 0)
    assert counts(imported, export_group(elsewhere, "json"))[:2] == (0, 1)


def test_a_game_being_typed_in_is_recognised(empty):
    def typed(calls, names=FOUR):
        new = NewGame(players=names, rules=Rules(), rounds=list(map(Round.from_dict, calls)))
        return already_here(empty, preview_game(empty, new))

    game = play(empty, played=ROUNDS)
    assert typed(ROUNDS) == typed(ROUNDS, ["Adda", *FOUR[1:]]) == game
    assert typed([FIRST, SECOND, FIRST, SECOND]) is None


def test_results_are_recognised_if_only_the_date_or_a_name_or_a_total_differs(empty):
    assert counts(empty, BY_GAME) == (3, 0, [])
    assert counts(empty, BY_GAME) == (0, 3, [])
    assert counts(empty, BY_GAME.replace("Ben", "Benjamin"))[:2] == (0, 3)
    assert counts(empty, BY_GAME.replace("2019", "2018"))[:2] == (0, 3)
    result = load_games(empty)[0]
    moves.correct_totals(empty, result, [30, *result.totals[1:]])
    assert f"{DIFFERS}: Totals." in counts(empty, BY_GAME)[2][0]
    others = BY_GAME.replace("Ada,Ben,Cleo,Dev,Esme", "Finn,Gus,Hal,Ivy,Jo").replace("17", "-17")
    assert counts(empty, others) == (3, 0, [])


def test_the_totals_of_a_game_that_was_scored_here_are_that_game(empty):
    play(empty)
    assert counts(empty, "Date,Dev,Ada,Ben,Cleo\n2026-03-14,11,3,-36,6") == (0, 1, [])


def test_a_spreadsheet_can_be_undone_put_right_and_imported_again(empty):
    counts(empty, BY_ROUND.replace("Ben", "Bne"))
    undo_import(empty, imports_to_undo(empty)[0].id)
    assert (load_games(empty, NOT_BINNED), imports_to_undo(empty)) == ([], [])
    assert counts(empty, BY_ROUND) == (1, 0, [])
    assert [game.names for game in load_games(empty, NOT_BINNED)] == [FOUR]


def test_a_backup_that_was_undone_comes_back_and_its_first_copy_stays_in_the_bin(empty):
    theirs = create_group("Theirs")
    game = play(theirs)
    games.bin_game(theirs, play(theirs).id)
    backup = export_group(theirs, "json")
    for expected, binned in (((2, 0, []), 1), ((1, 1, []), 2)):
        assert counts(empty, backup) == expected
        assert [here.id for here in load_games(empty, NOT_BINNED)] == [game.id]
        assert len(load_games(empty)) == 1 + binned
        undo_import(empty, imports_to_undo(empty)[0].id)
        assert load_games(empty, NOT_BINNED) == []
