from datetime import date
from itertools import pairwise
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.web.history import charts

from ...rounds import NAMES


@given(st.lists(st.tuples(*[st.integers(-9999, 9999)] * 6), max_size=8))
def test_a_race_stays_inside_its_frame_and_no_labels_overlap(rounds):
    chart = charts.race(NAMES, [(0,) * 6, *rounds], 320, 150)
    for line in chart.lines:
        for x, y in (map(float, point.split(",")) for point in line.points.split()):
            assert chart.left <= x <= chart.right
            assert 0 <= y <= 150
    labels = sorted(line.label_y for line in chart.lines)
    assert labels[0] >= 0
    assert all(below - above > charts.LABEL_HEIGHT - 0.2 for above, below in pairwise(labels))


def test_games_are_counted_by_month_and_by_year_once_months_are_too_many():
    def counted(*days):
        nights = [SimpleNamespace(played_on=day, results=[None] * 2) for day in days]
        unit, bars = charts.activity(nights, 360, 60)
        return unit, [bar.games for bar in bars]

    recent = [date(2025, 11, 30), date(2026, 1, 1), date(2026, 1, 31)]
    assert counted(*recent) == ("month", [0] * 9 + [2, 0, 4])
    assert counted(date(2022, 12, 31), *recent) == ("year", [2, 0, 0, 2, 4])
