from random import Random

import pytest

from scorekeeper.play.draw import draw_tables, repeated_pairs, table_counts


def people(count):
    return [f"Player {number}" for number in range(count)]


@pytest.mark.parametrize("count", [4, 6, *range(8, 45)])
def test_everyone_gets_one_seat_at_a_table_of_four_to_six(count):
    assert table_counts(count)
    for tables in table_counts(count):
        drawn = draw_tables(people(count), tables, [people(6)], Random(count))
        assert sorted(name for table in drawn for name in table) == sorted(people(count))
        sizes = [len(table) for table in drawn]
        assert len(sizes) == tables
        assert 4 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, 6)


@pytest.mark.parametrize("count", [0, 3, 7])
def test_some_numbers_make_no_tables(count):
    assert not table_counts(count)


@pytest.mark.parametrize(
    ("count", "least_possible"), [(8, [0, 4]), (12, [0, 3]), (16, [0, 0, 0]), (40, [0] * 6)]
)
@pytest.mark.parametrize("seed", range(3))
def test_draw_after_draw_repeats_no_more_pairs_than_it_must(count, least_possible, seed):
    earlier, repeats, random = [], [], Random(seed)
    for _ in least_possible:
        drawn = draw_tables(people(count), count // 4, earlier, random)
        repeats.append(repeated_pairs(drawn, earlier))
        earlier += drawn
    assert repeats == least_possible
