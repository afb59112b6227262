import pytest

from scorekeeper.play.groups import create_group
from scorekeeper.store.groups import group_with_id

from .histories import everything


@pytest.fixture
def original(store):
    return group_with_id(everything().id)


@pytest.fixture
def empty(store):
    return create_group("Empty")
