import pytest

from scorekeeper.printing.lettering import label


@pytest.mark.parametrize("name", ["Zoë", "Александра", "山田太郎"])
def test_a_chart_shows_a_name_that_can_be_set_letter_by_letter(name):
    assert label(name, 2) == name


@pytest.mark.parametrize("name", ["محمد", "דוד", "प्रियंका"])
def test_a_name_whose_letters_join_or_run_leftwards_gives_way_to_the_place(name):
    assert label(name, 2) == "2nd"
