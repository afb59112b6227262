from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from sqlalchemy import delete, update

from scorekeeper.history import cache
from scorekeeper.history.cache import ledger_of
from scorekeeper.history.leaderboard import leaderboard
from scorekeeper.history.period import ALL_TIME
from scorekeeper.play.games import bin_game, restore_game
from scorekeeper.play.groups import create_group
from scorekeeper.play.players import edit_player, merge_players
from scorekeeper.play.simulation import simulate
from scorekeeper.store.games import load_games
from scorekeeper.store.groups import group_with_id
from scorekeeper.store.models import GameRow, GroupRow, db

from ..moves import move_game, put_round, take_back
from ..past import TIED, ledger_now, play, player_ids
from ..rounds import FIRST, FOUR, played_round
from ..statements import statements


def everything(ledger):
    careers = ledger.counted.careers.items()
    return (
        {player: [(o.result.id, o.score, o.rating) for o in career] for player, career in careers},
        [(night.played_on, night.standings) for night in ledger.nights],
    )


def change_something(group, random, step):
    game = random.choice(games := [game for game in load_games(group) if game.rounds])
    last, player = game.rounds[-1], random.choice(game.seats).player_id
    kind = random.choice(["bin", "move", "rename", "merge", "take back", "correct"])
    if game.binned_at:
        restore_game(group, game.id)
    elif kind == "bin":
        bin_game(group, game.id)
    elif kind == "move":
        move_game(group, game.id, random.choice(games).played_on)
    elif kind == "rename":
        edit_player(group, player, name=f"Player {step}", status="regular")
    elif kind == "merge":
        strangers = play(group, [FIRST], [f"{name} {step}" for name in FOUR])
        merge_players(group, player, into=strangers.seats[0].player_id)
    elif kind == "take back":
        take_back(group, game.id, last.number, version=last.version)
    else:
        calls = played_round(step, len(game.seats)).to_dict()
        put_round(group, game.id, last.number, calls, version=last.version)


def test_after_any_changes_the_ledger_equals_one_read_afresh_by_another_process(
    app, new_app, store, group
):
    simulate(group, 12)
    other, random = new_app(), Random(4)
    for step in range(80):
        change_something(group, random, step)
        if random.random() < 0.5:
            continue  # So that changes of different kinds pile up between two readings.
        kept = everything(ledger_now(group))
        with other.app_context():
            other.extensions.pop("ledgers", None)
            assert kept == everything(ledger_now(group))


@pytest.mark.parametrize("order", list(permutations(["rename", "correct", "rename again"])))
def test_a_correction_is_not_hidden_by_a_rename(group, past, order):
    ledger_now(group)
    for change in order:
        if change == "correct":
            put_round(group, past[2].id, 1, TIED, version=1)
        else:
            edit_player(group, player_ids(past)["Ada"], name=change, status="regular")
    assert [score.total for score in ledger_now(group).results[past[2].pk].scores] == [
        10,
        10,
        9,
        -14,
    ]


def test_a_bid_at_a_live_table_rereads_only_that_game_and_rates_nothing(group, past):
    live = play(group, [], planned_rounds=4)
    before = ledger_now(group)
    board = leaderboard(before, ALL_TIME)
    put_round(group, live.id, 1, {"bids": [2, None, None, None]}, version=0)
    after = ledger_now(group)
    assert after.counted is before.counted
    assert leaderboard(after, ALL_TIME) is board
    assert [pk for pk in after.results if after.results[pk] is not before.results[pk]] == [live.pk]


def test_the_number_of_queries_does_not_grow_with_the_games(store):
    counts = []
    for games in (2, 40):
        group = create_group("Simulated")
        simulate(group, games)
        group = group_with_id(group.id)
        with statements() as first:
            ledger_of(group)
        with statements() as again:
            ledger_of(group)
        counts.append((len(first), len(again)))
    assert counts[0] == counts[1] == (9, 0)


def test_a_database_that_goes_back_in_time_is_followed(group, past):
    assert len(ledger_now(group).counted.results) == 4
    db.session.execute(delete(GameRow).where(GameRow.pk == past[3].pk))
    db.session.execute(update(GroupRow).values(revision=past[2].revision))
    db.session.commit()
    assert [result.id for result in ledger_now(group).counted.results] == [g.id for g in past[:3]]


def test_the_groups_least_asked_about_are_forgotten(app, store, monkeypatch):
    monkeypatch.setattr(cache, "MOST_GAMES", 4)
    monkeypatch.setattr(cache, "MOST_GROUPS", 2)
    groups = [create_group(name) for name in "ABC"]
    for index in (0, 1, 0, 2):
        ledger_now(groups[index])
    assert {id for id, _ in app.extensions["ledgers"]} == {groups[0].id, groups[2].id}
    # A group with more games than the cache holds is kept all the same, alone.
    for _ in range(5):
        play(groups[1], [FIRST])
    assert ledger_now(groups[1]) is ledger_now(groups[1])
    assert {id for id, _ in app.extensions["ledgers"]} == {groups[1].id}


def test_a_game_played_after_a_restore_is_not_taken_for_the_one_that_was_lost(group, past):
    assert ledger_now(group).counted.results[-1].scores[0].total == 7
    db.session.execute(delete(GameRow).where(GameRow.pk == past[3].pk))
    db.session.execute(update(GroupRow).values(revision=past[2].revision))
    db.session.commit()
    play(group, [TIED])  # No page was read in between, and SQLite gives it the lost game's pk.
    assert ledger_now(group).counted.results[-1].scores[0].total == 10


def test_a_new_colour_reaches_the_games_already_summarised(group, past):
    ledger_now(group)
    edit_player(group, player_ids(past)["Ada"], colour="plum", initial="Z")
    ada = ledger_now(group).nights[0].standings[0]
    assert (ada.name, ada.colour, ada.initial) == ("Ada", "plum", "Z")


def test_requests_that_arrive_together_share_one_reading(app, group, past):
    def read(_):
        with app.app_context():
            return ledger_of(replace(group, revision=past[-1].revision))

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(read, range(8)))) == 1
