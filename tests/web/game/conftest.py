import pytest

from ...rounds import FIRST, SECOND


@pytest.fixture
def game(api):
    """Two rounds of four, with totals of 3, −36, 6 and 11."""
    return api.start(rounds=[FIRST, SECOND])


@pytest.fixture
def path(game):
    return f"games/{game['id']}"
