"""A game that the group has gains what a later file has, and never loses anything to an old one."""

import json
from uuid import uuid4

import pytest

from scorekeeper.exchange.exports import export_group
from scorekeeper.play import players
from scorekeeper.play.groups import create_group
from scorekeeper.play.importing import plan
from scorekeeper.play.importing.undoing import imports_to_undo, undo_import
from scorekeeper.play.new_games import NewGame, start_game
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.games import NOT_BINNED, load_games
from scorekeeper.store.players import players_of

from .. import moves
from ..moves import adjust, revert
from ..rounds import FIRST, FOUR, SECOND
from .histories import FIVE, NIGHT, play, seated
from .spreadsheets import BY_ROUND, spreadsheet_of
from .test_duplicates import ROUNDS, THE_GAME, WHOLE, counts


def facts(game):
    played = [(round.dealer, round.calls) for round in game.rounds]
    state = game.dealer, game.away, game.planned_rounds, game.ended_early, game.rules
    return game.names, played, game.totals, state


def test_a_spreadsheet_that_has_grown_completes_its_game(empty):
    fresh = create_group("Fresh")
    counts(fresh, WHOLE)
    counts(empty, spreadsheet_of(ROUNDS[:2]))
    warning = f"{THE_GAME} is here already. It gains 2 rounds."
    assert counts(empty, WHOLE) == (0, 1, [warning])
    assert list(map(facts, load_games(empty))) == list(map(facts, load_games(fresh)))
    assert counts(empty, WHOLE) == (0, 1, [])
    assert "more rounds than the file." in counts(empty, spreadsheet_of(ROUNDS[:2]))[2][0]


def test_later_rounds_follow_the_player_whatever_the_name_and_seat(empty):
    game = play(empty, played=ROUNDS[:2], planned_rounds=4)
    moved = [seated(calls, 3, 2, 1, 0) for calls in ROUNDS]
    counts(empty, spreadsheet_of(moved, ["Dev", "Cleo", "Benjamin", "Ada"]))
    (after,) = load_games(empty)
    assert (after.id, after.names, after.finished) == (game.id, FOUR, True)
    assert [round.calls.to_dict() for round in after.rounds] == ROUNDS
    assert len(players_of(empty)) == 4


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_game_in_progress_in_one_export_is_completed_by_the_next(empty, kind):
    theirs = create_group("Theirs")
    game = play(theirs, played=[FIRST], planned_rounds=5)
    moves.put_round(theirs, game.id, 2, {"bids": [1, None, None, None]}, version=0)
    counts(empty, export_group(theirs, kind))
    moves.arrive(theirs, game.id, "Esme", 2)
    moves.choose_sit_out(theirs, game.id, "lowest")
    version = load_games(theirs)[0].version_of(2)
    moves.put_round(theirs, game.id, 2, FIVE | {"sitting_out": []}, version=version)
    adjust(theirs, game.id, id=str(uuid4()), seat=2, points=-5, reason="Renege")
    moves.set_away(theirs, game.id, 0, away=True)
    moves.put_round(theirs, game.id, 3, seated(SECOND, None, 0, 1, 2, 3), version=0)
    game = moves.end_early(theirs, game.id, counted=True)

    (warning,) = counts(empty, export_group(theirs, kind))[2]
    assert warning.endswith("It gains 2 rounds.")
    assert list(map(facts, load_games(empty))) == [facts(game)]
    assert counts(empty, export_group(theirs, kind)) == (0, 1, [])


def test_a_correction_here_survives_the_completion(empty):
    game = play(empty, played=ROUNDS[:3], planned_rounds=4)
    moves.put_round(empty, game.id, 1, FIRST, version=1)
    assert "stay as they are here: Round 1." in counts(empty, WHOLE)[2][0]
    assert [r.calls.to_dict() for r in load_games(empty)[0].rounds] == [FIRST, *ROUNDS[1:]]


def test_an_old_backup_brings_back_no_round_or_adjustment_that_was_removed(empty):
    game = play(empty)
    adjust(empty, game.id, id=str(uuid4()), seat=0, points=5, reason="A mistake")
    old = export_group(empty, "json")
    revert(empty, game.id, 1)
    game = moves.take_back(empty, game.id, 2, version=1)
    assert "here: Round 2 and Adjustments." in counts(empty, old)[2][0]
    assert load_games(empty) == [game]


def test_a_result_gains_the_rounds_that_give_its_totals(empty):
    result = play(empty, FOUR[::-1], played=[], final_totals=[11, 6, -36, 3])
    assert counts(empty, spreadsheet_of([FIRST, SECOND]))[:2] == (0, 1)
    (game,) = load_games(empty)
    assert (game.id, game.final_totals, game.finished) == (result.id, None, True)
    assert (game.names, game.totals) == (FOUR, (3, -36, 6, 11))

    undo_import(empty, imports_to_undo(empty)[0].id)
    (undone,) = load_games(empty, NOT_BINNED)
    (binned,) = load_games(empty, ~NOT_BINNED)
    assert (undone.id, binned.rounds) == (result.id, game.rounds)
    assert (undone.names, undone.final_totals, undone.rounds) == (FOUR, (3, -36, 6, 11), ())
    counts(empty, spreadsheet_of([FIRST, SECOND]))
    assert list(map(facts, load_games(empty, NOT_BINNED))) == [facts(game)]


def test_undoing_leaves_a_completed_result_that_has_been_corrected_since(empty):
    result = play(empty, played=[], final_totals=[3, -36, 6, 11])
    counts(empty, spreadsheet_of([FIRST, SECOND]))
    version = load_games(empty)[0].version_of(2)
    corrected = moves.put_round(empty, result.id, 2, FIRST, version=version)
    undo_import(empty, imports_to_undo(empty)[0].id)
    assert load_games(empty) == [corrected]


def test_a_result_from_rows_of_points_gains_the_later_rows(empty):
    counts(empty, "".join(BY_ROUND.splitlines(keepends=True)[:3]))
    assert "completed from the file" in counts(empty, BY_ROUND)[2][0]
    assert [game.totals for game in load_games(empty)] == [(18, -2, -19, -12)]
    undo_import(empty, imports_to_undo(empty)[0].id)
    assert [game.totals for game in load_games(empty)] == [(6, -2, -13, -1)]


def test_games_beyond_the_limit_are_completed_by_importing_again(empty, monkeypatch):
    monkeypatch.setattr(plan, "MOST_COMPLETED", 1)
    for day in (NIGHT, NIGHT.replace(day=15)):
        play(empty, played=ROUNDS[:2], on=day)
    file = WHOLE + WHOLE.replace("03-14", "03-15")
    assert "Import the file again" in counts(empty, file)[2][1]
    counts(empty, file)
    assert [game.rounds_scored for game in load_games(empty)] == [4, 4]


def on_a_phone(played, **fields):
    """One game of a phone's file, which knows its players by name."""
    return {
        "id": str(uuid4()),
        "played_on": str(NIGHT),
        "started_at": "2026-03-14T19:30:00.000Z",
        "planned_rounds": 4,
        "rules": Rules().to_dict(),
        "players": FOUR,
        "rounds": [calls | {"dealer": number} for number, calls in enumerate(played)],
    } | fields


def phone_s_file(*its_games):
    return json.dumps({"format": "sparts-scorekeeper", "version": 2, "games": its_games})


def test_a_phone_s_names_find_their_players_even_after_a_rename(empty):
    ben = play(empty, played=[]).seats[1]
    players.edit_player(empty, ben.player_id, name="Benjamin")
    assert counts(empty, phone_s_file(on_a_phone(ROUNDS, players=["ada", "Ben", "Kim", "Dev"])))[0]
    assert load_games(empty)[0].names == ["Ada", "Benjamin", "Kim", "Dev"]
    assert len({player.colour for player in players_of(empty)}) == 5


@pytest.mark.parametrize("sent", [0, 2, 4])
def test_a_phone_s_file_adds_only_what_was_not_sent_the_usual_way(empty, sent):
    game = on_a_phone(ROUNDS[:3])
    play(empty, played=ROUNDS[:sent], planned_rounds=4, id=game["id"])
    assert counts(empty, phone_s_file(game))[:2] == (0, 1)
    (here,) = load_games(empty)
    assert [round.calls.to_dict() for round in here.rounds] == ROUNDS[: max(sent, 3)]


def test_what_a_phone_sends_after_its_file_was_imported_adds_only_the_rest(empty):
    renege = {"id": str(uuid4()), "seat": 1, "points": -10, "reason": "Renege"}
    game = on_a_phone(ROUNDS[:3], adjustments=[renege | {"after_round": 3}])
    counts(empty, phone_s_file(game))
    start_game(empty, NewGame(id=game["id"], players=FOUR, rules=Rules(), played_on=NIGHT))
    for number, calls in enumerate(ROUNDS, 1):
        moves.put_round(empty, game["id"], number, calls, version=0)
    adjust(empty, game["id"], **renege)
    (here,) = load_games(empty)
    assert (here.rounds_scored, len(here.adjustments)) == (4, 1)


def test_rematches_that_the_server_has_under_another_phone_s_ids_are_not_added(empty):
    first = play(empty)
    second = play(empty, played=ROUNDS[:1], planned_rounds=4, follows=first.id)
    ours = on_a_phone(ROUNDS, follows=first.id)
    third = on_a_phone([SECOND], follows=ours["id"])
    assert counts(empty, phone_s_file(ours, third))[:2] == (1, 1)
    here = {game.id: game for game in load_games(empty)}
    assert (here[second.id].rounds_scored, here[third["id"]].follows) == (4, second.id)
