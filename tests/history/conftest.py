import pytest

from ..past import play_the_past


@pytest.fixture
def past(store, group):
    return play_the_past(group)
