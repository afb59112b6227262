import pytest

from scorekeeper.play.groups import create_group
from scorekeeper.store.groups import group_with_id

from .histories import everything


@pytest.fixture(autouse=True)
def read_in_this_process(request):
    if "real_worker" not in request.fixturenames:
        request.getfixturevalue("no_import_worker")


@pytest.fixture
def real_worker():
    """Files are read in a worker process, as they are in the product."""


@pytest.fixture
def original(store):
    return group_with_id(everything().id)


@pytest.fixture
def empty(store):
    return create_group("Empty")
