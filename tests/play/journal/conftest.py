import pytest

from ...entries import Sender


@pytest.fixture
def new_table(api):
    """Gives Ada's phone, which has started a game, and Ben's, which has seen it."""

    def start(*arguments, **terms):
        ada = Sender(api)
        ada.start(*arguments, **terms)
        assert ada.send() == ["applied"]
        ben = Sender(api)
        ada.author, ben.author = (player["id"] for player in ada.look()["players"][:2])
        ben.look(ada.game)
        return ada, ben

    return start


@pytest.fixture
def table(new_table):
    return new_table()
