import re

import pytest

from scorekeeper.play.groups import create_group

from ...databases import contents
from ...rounds import FIRST, SECOND
from ...visitors import Script, Visitor, text_of

pytestmark = pytest.mark.engines("sqlite", "postgresql")


def test_a_deleted_group_leaves_no_row_and_touches_no_other(app):
    with app.app_context():
        other = create_group("Stays")
    Script(app, other.score_key).start(rounds=[FIRST])
    with app.app_context():
        before, group = contents(app), create_group("Goes")
    api, organiser = Script(app, group.score_key), Visitor(app, group.organiser_key)
    api.put_round(api.start(rounds=[FIRST]), 1, SECOND, version=1)

    assert "The group has been deleted." in text_of(organiser.submit("group/delete", name=" goes "))
    assert contents(app) | {"receipts": None} == before | {"receipts": None}
    assert organiser.client.get_cookie(f"organiser-{group.id}") is None
    assert api.get("/api/games").status_code == 401
    with app.app_context():
        assert create_group("Next").pk != group.pk


def test_the_name_must_be_typed(app, organiser):
    before = contents(app)
    answer = organiser.submit("group/delete", name="Thursday")
    assert answer.status_code == 422
    assert "type its name: Thursday Sparts" in text_of(answer)
    assert contents(app) == before


def test_a_backup_is_offered_first(organiser, watcher):
    offer = re.search(r'href="([^"]+)">Download the backup', organiser.get("group/delete").text)
    assert b"Thursday Sparts" in organiser.get(offer[1]).data
    assert watcher.get("group/delete").status_code == 403
