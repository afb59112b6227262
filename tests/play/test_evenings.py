"""Random evenings, held equal to a plain model of the rules after every step."""

from collections import Counter

import pytest

from scorekeeper.exchange.backup.writing import write_backup
from scorekeeper.exchange.choices import Choices
from scorekeeper.exchange.imports import import_file
from scorekeeper.history.corrections import describe
from scorekeeper.play.groups import create_group
from scorekeeper.play.new_games import NewGame, start_game
from scorekeeper.sparts.problems import Refused
from scorekeeper.store.games import load_game
from scorekeeper.store.log import stored_lines
from scorekeeper.web.api.game_json import game_json

from ..evenings import facts_of, new_game_of, perform, random_evening

SEEDS = range(16)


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
            assert owners.setdefault(seat.id, seat.name) == seat.name, where
    return game


@pytest.mark.slow
@pytest.mark.engines("sqlite")
def test_random_evenings_go_as_the_plain_model_says_and_survive_a_backup(store, group):
    def told(game):
        lines = range(1, stored_lines(game) + 1)
        log = [(e.heading, e.differences, e.line.reverts) for e in describe(game, lines)]
        return facts_of(game_json(game)), log

    played = [play(group, seed) for seed in SEEDS]
    copy = create_group("A copy")
    import_file(copy, write_backup(group), Choices())
    assert [told(load_game(copy, game.id)) for game in played] == [told(game) for game in played]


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
