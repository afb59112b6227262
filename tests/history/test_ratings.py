from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest

from scorekeeper.history.ratings import rate


def results(*games):
    """Each game gives its players' places, as in {"Ada": 1, "Ben": 2}."""
    return [
        SimpleNamespace(
            order=(number,),
            played_on=None,
            full_timers=[
                SimpleNamespace(player_id=name, place=place) for name, place in game.items()
            ],
        )
        for number, game in enumerate(games)
    ]


def ratings(*games):
    return {name: career[-1].rating for name, career in rate(results(*games), [], {}).items()}


def test_a_shared_first_gains_equally_and_more_than_third():
    found = ratings({"Ada": 1, "Ben": 1, "Cleo": 3, "Dev": 4})
    assert found["Ada"] == found["Ben"] > 1000 > found["Cleo"] > found["Dev"]


def test_beating_five_is_worth_more_than_beating_three():
    of_four, of_six = (ratings({n: n for n in range(1, size + 1)}) for size in (4, 6))
    assert of_six[1] > of_four[1]
    assert ratings({n: n for n in range(1, 6)})[3] == pytest.approx(1000)


def test_neither_attendance_nor_table_size_lifts_an_ordinary_player():
    random, games = Random(1), []
    for number in range(3000):
        table = ["always", *random.sample("abcdefg", 3)]
        if number % 5 == 0:
            table += ["seldom, at big tables", "h"]
        games.append(
            dict(zip(table, random.sample(range(1, len(table) + 1), len(table)), strict=True))
        )
    careers = rate(results(*games), [], {})
    for name in ("always", "seldom, at big tables"):
        assert mean(outing.rating for outing in careers[name]) == pytest.approx(1000, abs=20)
