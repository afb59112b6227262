"""Random evenings, held equal to a plain model of the rules after every step."""

from collections import Counter
from dataclasses import replace

import pytest

from scorekeeper.history.corrections import describe
from scorekeeper.play.new_games import NewGame, start_game
from scorekeeper.play.portable_log import checked_log, portable_log
from scorekeeper.sparts.problems import Refused
from scorekeeper.store.archive import logs_of
from scorekeeper.store.games import load_game
from scorekeeper.store.log import entries_of
from scorekeeper.web.api.game_json import game_json

from ..evenings import facts_of, new_game_of, perform, random_evening

SEEDS = range(30)


def play(group, seed):
    evening = random_evening(seed)
    game = start_game(group, NewGame(**new_game_of(evening)))
    owners = {}
    for number, step in enumerate(evening.steps):
        where = f"seed {seed}, step {number}: {step}"
        try:
            game, refusal = perform(group, game, step), None
        except Refused as refused:
            game, refusal = load_game(group, game.id), refused
        assert bool(refusal) == step["refused"], f"{where}: {refusal}"
        assert facts_of(game_json(game)) == step["facts"], where
        for seat in game.seats:
            assert owners.setdefault(seat.key, seat.name) == seat.name, where
    return game


@pytest.mark.slow
@pytest.mark.engines("sqlite")
def test_random_evenings_go_as_the_plain_model_says_and_their_logs_travel(store, group):
    for seed in SEEDS:
        game = play(group, seed)
        assert all(entry.heading for entry in describe(entries_of(game), game))
        exported = portable_log(game, logs_of([game])[game.pk])
        seats = tuple(replace(seat, key=key) for key, seat in enumerate(game.seats))
        imported = replace(game, seats=seats)
        assert portable_log(imported, checked_log(imported, exported, "The game")) == exported


@pytest.mark.engines("postgresql")
def test_random_evenings_go_the_same_way_on_postgresql(store, group):
    for seed in SEEDS[:3]:
        play(group, seed)


def test_the_evenings_hold_every_kind_of_step_and_table():
    steps = [step for seed in SEEDS for step in random_evening(seed).steps]
    done = Counter(step["do"] for step in steps if not step["refused"])
    assert len(done) == 10
    assert min(done.values()) >= 3, done
    assert {"revert", "put_round", "arrive", "unseat"} <= {s["do"] for s in steps if s["refused"]}
    present = {len(step["facts"]["names"]) - len(step["facts"]["away"]) for step in steps}
    assert present >= {3, 4, 5, 6, 7, 8}
    assert any(step["facts"]["part_timers"] for step in steps)
