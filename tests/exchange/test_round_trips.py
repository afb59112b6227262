import json
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import event

from scorekeeper.exchange.exports import export_group, spreadsheet_template
from scorekeeper.exchange.imports import import_file
from scorekeeper.play.groups import create_group
from scorekeeper.play.new_games import NewGame, add_games
from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.games import NOT_BINNED, load_games
from scorekeeper.store.groups import group_with_id
from scorekeeper.store.log import log_of
from scorekeeper.store.models import db
from scorekeeper.store.nights import nights_of
from scorekeeper.store.players import players_of
from scorekeeper.store.seasons import seasons_of

from ..moves import revert
from ..rounds import FIRST, FOUR

FIXTURES = Path(__file__).parent / "version-1"


def in_a_spreadsheet(game):
    """What a spreadsheet keeps of a game."""
    return (
        (game.id, game.played_on, game.names, game.rules, game.planned_rounds, game.ended_early),
        [(round.dealer, round.calls) for round in game.rounds],
        [replace(adjustment, id="") for adjustment in game.adjustments],
        (game.dealer, game.sheet.race, game.totals, game.places, game.final_totals),
        (game.away, game.follows, game.table_number, game.sit_out_chosen),
        [(seat.colour, seat.initial) for seat in game.seats],
    )


def in_full(game):
    ids = [seat.player_id for seat in game.seats], game.extra_rounds
    marks = [round.corrected for round in game.rounds]
    log = [(entry.at, entry.change, entry.round_number, entry.reverts) for entry in log_of(game)]
    return (
        in_a_spreadsheet(game),
        ids,
        marks,
        game.adjustments,
        game.started_at,
        game.binned_at,
        log,
    )


@pytest.mark.engines("sqlite", "postgresql")
def test_a_backup_imported_beside_its_original_gives_the_same_group(original, empty):
    backup = export_group(original, "json")
    report = import_file(empty, backup)
    copy = group_with_id(empty.id)
    assert (report.games_added, report.games_skipped, report.warnings) == (19, 0, [])
    assert (copy.name, copy.rules) == ("Everything", Rules(bid_scoring="exact"))
    assert (copy.score_key, copy.watch_key) == (empty.score_key, empty.watch_key)
    assert (players_of(copy), nights_of(copy)) == (players_of(original), nights_of(original))
    assert list(map(in_full, load_games(copy))) == list(map(in_full, load_games(original)))
    assert [season.name for season in seasons_of(copy)] == ["Spring"]
    assert "Rained off" in [night.title for night in nights_of(copy)]
    assert export_group(copy, "json") == backup


def test_an_imported_log_reverts_as_its_original_does(original, empty):
    import_file(empty, export_group(original, "json"))
    argued = max(load_games(original), key=lambda game: len(log_of(game)))
    entries = [(number, line.change) for number, line in enumerate(log_of(argued), 1)][::-1]
    assert {change for _, change in entries} == {"round", "adjustment", "rules", "seating"}
    for number, _ in entries:
        ours, theirs = (revert(group, argued.id, number) for group in (original, empty))
        assert set(theirs.adjustments) == set(ours.adjustments)
        assert in_a_spreadsheet(theirs) == in_a_spreadsheet(
            replace(ours, adjustments=theirs.adjustments)
        )
    assert (theirs.names, theirs.sheet.totals) == (FOUR, (-1, -42, 3, 12))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_spreadsheet_gives_the_same_games_whatever_the_new_group_s_rules(original, empty, kind):
    report = import_file(replace(empty, chosen_rules=Rules(made=7)), export_group(original, kind))
    assert (report.games_added, report.warnings) == (17, [])
    ours, theirs = load_games(original, NOT_BINNED), load_games(empty)
    assert list(map(in_a_spreadsheet, theirs)) == list(map(in_a_spreadsheet, ours))


@pytest.mark.engines("sqlite", "postgresql")
def test_a_group_s_own_exports_add_nothing_to_it(original):
    for kind, games in (("json", 19), ("csv", 17), ("xlsx", 17)):
        report = import_file(original, export_group(original, kind))
        assert (report.games_added, report.games_skipped, report.warnings) == (0, games, [])
    assert group_with_id(original.id) == original


def test_the_exports_of_an_empty_group_and_the_templates_can_be_imported(empty):
    for kind in ("json", "csv", "xlsx"):
        assert import_file(empty, export_group(empty, kind)).games_added == 0
    assert import_file(empty, spreadsheet_template("xlsx")).games_added == 1
    assert import_file(empty, spreadsheet_template("csv")).games_skipped == 1
    assert load_games(empty)[0].sheet.totals == (-4, -6, -3, 1)


@pytest.mark.parametrize("name", ["backup.json", "games.csv", "games.xlsx"])
def test_the_files_of_version_1_still_open(empty, name):
    """Never write these files again: they stand for the ones that groups have kept."""
    assert import_file(empty, (FIXTURES / name).read_bytes()).warnings == []
    games = load_games(empty, NOT_BINNED)
    assert len(games) == 14
    assert games[1].sheet.totals == (3, -36, 6, 11)
    assert dict(zip(games[3].names, games[3].sheet.totals, strict=True)) == {
        "=1+1": 2,
        "'=x": 0,
        "-5": 14,
        "007": 10,
        "TRUE": 10,
        "_x000D_": -10,
    }
    assert [(a.points, a.reason) for a in games[11].adjustments] == [(-10, "=Renege"), (2, "007")]


@pytest.mark.parametrize("name", ["backup.json", "games.csv", "games.xlsx"])
def test_the_files_of_version_2_still_open(empty, name):
    """Never write these files again either."""
    assert import_file(empty, (FIXTURES.with_name("version-2") / name).read_bytes()).warnings == []
    games = load_games(empty, NOT_BINNED)
    result, came_and_went, seven = games[1], games[-2], games[-1]
    assert (len(games), result.final_totals, result.places) == (17, (31, -12, 8, 31), (1, 4, 3, 1))
    # Esme gets −3 for round 1, and Ben −1 for round 3: the averages of those rounds.
    assert came_and_went.names == ["Ada", "Ben", "Esme", "Cleo", "Dev"]
    assert came_and_went.totals == (-1, -13, -46, 16, 21)
    assert (came_and_went.away, came_and_went.table_number) == ((1,), 2)
    assert [round.calls.sitting_out for round in seven.rounds] == [(0,), (1,)]
    assert (seven.follows, seven.seats[-1].name) == (came_and_went.id, "Gustav")
    assert (seven.seats[-1].colour, seven.seats[-1].initial) == ("plum", "Gu")


def test_nothing_in_a_version_1_backup_is_lost(empty):
    kept = (FIXTURES / "backup.json").read_bytes()
    import_file(empty, kept)
    old, new = json.loads(kept), json.loads(export_group(group_with_id(empty.id), "json"))
    for backup in (old, new):
        backup["players"].sort(key=lambda player: player["id"])
    assert holds(new, old | {"version": 3})


def holds(new, old):
    """Whether the new JSON has everything that the old has. Objects may have gained fields."""
    if isinstance(old, dict):
        return all(holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_no_query_is_made_for_each_game(store, kind):
    def queries(games):
        source, target = create_group("From"), create_group("To")
        game = {"players": FOUR, "rules": Rules(), "rounds": [Round.from_dict(FIRST)]}
        add_games(source, [NewGame(**game) for _ in range(games)])
        before = len(statements)
        for _ in ("new", "known"):
            import_file(target, export_group(source, kind))
        return len(statements) - before

    statements = []
    event.listen(db.engine, "before_execute", lambda *call: statements.append(call))
    assert queries(2) == queries(60)
