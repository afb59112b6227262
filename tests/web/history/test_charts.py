import re
from dataclasses import replace
from datetime import date, datetime
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.sparts.round import Round
from scorekeeper.sparts.rules import Rules
from scorekeeper.store.game import Game, Seat, StoredRound
from scorekeeper.store.looks import COLOURS
from scorekeeper.web.history import line_charts

from ...past import sat_out
from ...rounds import FIRST, SECOND


def game_of(names, rounds):
    seats = tuple(Seat(key, name, name, colour=COLOURS[key]) for key, name in enumerate(names))
    stored = (StoredRound(n, 0, Round.from_dict(calls)) for n, calls in enumerate(rounds, 1))
    return Game(
        id="",
        played_on=date(2026, 1, 8),
        started_at=datetime(2026, 1, 8),
        planned_rounds=len(rounds),
        rules=Rules(),
        seats=seats,
        dealer=0,
        rounds=tuple(stored),
    )


@given(st.lists(st.tuples(st.sampled_from([FIRST, SECOND]), st.permutations(range(8))), min_size=2))
def test_a_race_stays_inside_its_frame_and_no_labels_overlap(rounds):
    game = game_of("ABCDEFGH", [sat_out(calls, 8, *seats[:4]) for calls, seats in rounds])
    chart = line_charts.race(game, 320, 150)
    for line in chart.lines:
        for x, y in re.findall(r"([\d.-]+) ([\d.-]+)", line.played + line.sat_out):
            assert chart.left <= float(x) <= chart.right
            assert 0 <= float(y) <= chart.height
    labels = sorted(line.label_y for line in chart.lines)
    assert labels[0] >= 0
    assert all(below - above > line_charts.LABEL_HEIGHT - 0.2 for above, below in pairwise(labels))


def test_a_line_is_drawn_apart_where_its_player_sat_out():
    game = game_of("ABCDE", [sat_out(FIRST, 5, 4), sat_out(SECOND, 5, 3), sat_out(FIRST, 5, 4)])
    lines = line_charts.race(game, 320, 150).lines
    pens = [[re.sub("[^ML]", "", path) for path in (line.played, line.sat_out)] for line in lines]
    assert pens[0] == ["MLLL", ""]
    assert pens[3:] == [["MLML", "MMLM"], ["MMLM", "MLML"]]


def test_a_line_has_its_players_colour_and_their_whole_name_or_only_their_badge():
    game = game_of(["Christopher Lee", "Christopher", "Zoë", "דוד"], [FIRST, SECOND])
    lines = line_charts.race(replace(game, seats=game.seats[::-1]), 320, 150).lines[::-1]
    assert [line.look.colour for line in lines] == list(COLOURS[:4])
    assert [line.label for line in lines] == ["", "Christopher", "Zoë", ""]
    assert len({line.look.initial for line in lines}) == 4
