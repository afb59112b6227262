from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from sqlalchemy import delete, event, update

from scorekeeper.history import cache
from scorekeeper.history.cache import ledger_of
from scorekeeper.history.leaderboard import leaderboard
from scorekeeper.history.period import ALL_TIME
from scorekeeper.play.games import bin_game, move_game, restore_game
from scorekeeper.play.groups import create_group
from scorekeeper.play.players import edit_player
from scorekeeper.play.rounds import put_round, take_back
from scorekeeper.play.simulation import simulate
from scorekeeper.store.games import load_games
from scorekeeper.store.groups import group_with_id
from scorekeeper.store.models import GameRow, GroupRow, db

from ..past import ledger_now, play
from ..rounds import FIRST, played_round


def everything(ledger):
    careers = ledger.counted.careers.items()
    return (
        {player: [(o.result.id, o.score, o.rating) for o in career] for player, career in careers},
        [(night.played_on, night.standings) for night in ledger.nights],
    )


@contextmanager
def statements():
    seen = []

    def note(_connection, _cursor, statement, *_):
        seen.append(statement)

    event.listen(db.engine, "before_cursor_execute", note)
    yield seen
    event.remove(db.engine, "before_cursor_execute", note)


def test_after_any_changes_the_ledger_equals_one_read_afresh_by_another_process(
    app, new_app, store, group
):
    simulate(group, 12)
    other, random = new_app(), Random(4)
    for step in range(30):
        game = random.choice(games := load_games(group))
        last = game.rounds[-1]
        if game.binned_at:
            restore_game(group, game.id)
        elif step % 5 == 0:
            bin_game(group, game.id)
        elif step % 5 == 1:
            move_game(group, game.id, random.choice(games).played_on)
        elif step % 5 == 2:
            edit_player(group, game.seats[0].player_id, name=f"Player {step}", status="regular")
        elif step % 5 == 3:
            take_back(group, game.id, last.number, version=last.version)
        else:
            calls = played_round(step, len(game.seats)).to_dict()
            put_round(group, game.id, last.number, calls, version=last.version)
        kept = everything(ledger_now(group))
        with other.app_context():
            other.extensions.pop("ledgers", None)
            assert kept == everything(ledger_now(group))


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
    assert counts[0] == counts[1] == (7, 0)


def test_a_database_that_goes_back_in_time_is_followed(group, past):
    assert len(ledger_now(group).counted.results) == 4
    db.session.execute(delete(GameRow).where(GameRow.pk == past[3].pk))
    db.session.execute(update(GroupRow).values(revision=past[2].revision))
    db.session.commit()
    assert [result.id for result in ledger_now(group).counted.results] == [g.id for g in past[:3]]


def test_the_groups_least_asked_about_are_forgotten(app, store, monkeypatch):
    monkeypatch.setattr(cache, "MOST_GAMES", 2)
    groups = [create_group(name) for name in "ABC"]
    for group in groups:
        play(group, [FIRST])
    for index in (0, 1, 0, 2):
        ledger_now(groups[index])
    assert list(app.extensions["ledgers"]) == [groups[0].id, groups[2].id]
    monkeypatch.setattr(cache, "MOST_GROUPS", 1)
    ledger_now(groups[1])
    assert list(app.extensions["ledgers"]) == [groups[1].id]


def test_requests_that_arrive_together_share_one_reading(app, group, past):
    def read(_):
        with app.app_context():
            return ledger_of(replace(group, revision=past[-1].revision))

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(read, range(8)))) == 1
