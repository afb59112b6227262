import pytest

from ...entries import Sender
from ...rounds import FIRST, SECOND


@pytest.fixture
def game(api):
    """Two rounds of four, with totals of 3, −36, 6 and 11."""
    return api.start(rounds=[FIRST, SECOND])


@pytest.fixture
def path(game):
    return f"games/{game['id']}"


@pytest.fixture
def keypad(api, game):
    """Sends one entry for the game as it stands, as in `keypad("end", 3, counted=True)`."""

    def enter(kind, number=3, **fields):
        phone = Sender(api)
        rounds = phone.look(game["id"])["rounds"]
        if kind == "round":
            cells = rounds[number - 1]["cells"]
            phone.numbers(number, cells | fields["cells"], cells, save=True)
        else:
            seen = {
                "takeBack": {"deal": 0, "saw": rounds and rounds[-1]["cells"]},
                "rules": {"saw": game["rules"]},
            }
            phone.enter(kind, number, **seen.get(kind, {}), **fields)
        assert phone.send() == ["applied"]

    return enter
