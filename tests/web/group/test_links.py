"""Getting in by a link, and being told truly why not."""

import pytest

from scorekeeper.play.groups import delete_group, replace_link
from scorekeeper.web.core import links
from scorekeeper.web.core.access import GROUP_HEADER

from ...visitors import Page, Visitor, text_of

IPHONE = {"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148"}


def api_code(visitor, group):
    return visitor.client.get("/api/games", headers={GROUP_HEADER: group.id}).json["problems"][0][
        "code"
    ]


def test_a_missing_cookie_a_replaced_link_and_a_deleted_group_are_told_apart(app, group, scorer):
    stranger = Visitor(app, "none")
    missing = text_of(stranger.get(scorer.home))
    assert "has not opened the group’s link yet" in missing
    assert "replaced" not in missing
    assert api_code(stranger, group) == "no_key"
    with app.app_context():
        replace_link(group, "score")
    assert "has been replaced" in text_of(scorer.get())
    assert api_code(scorer, group) == "link_replaced"
    with app.app_context():
        delete_group(group, group.name)
    deleted = text_of(scorer.get())
    assert "has been deleted" in deleted
    assert "replaced" not in deleted


@pytest.mark.parametrize("link", ["score", "watch"])
def test_the_address_that_a_link_leads_to_lets_nobody_else_in(app, group, link):
    key = getattr(group, f"{link}_key")
    address = app.test_client().get(f"/join/{key}", headers=IPHONE).location
    assert address == f"/g/{group.id}/"
    assert app.test_client().get(address, headers=IPHONE).status_code == 401


@pytest.mark.parametrize("start", ["/join", "locked out"])
def test_a_link_can_be_pasted(app, group, scorer, start):
    visitor = Visitor(app, "none")
    page = visitor.get(scorer.home if start == "locked out" else start)
    answer = visitor.submit(page, link=f" Join us: http://laptop:8000/join/{group.score_key}. ")
    assert (answer.status_code, answer.request.path) == (200, scorer.home)


@pytest.mark.parametrize(
    ("pasted", "message"), [("<b>hi", "not a group’s link"), ("/join/abc", "not in use")]
)
def test_a_wrong_paste_is_explained_and_kept(watcher, pasted, message):
    answer = watcher.submit("/join", link=pasted)
    assert message in text_of(answer)
    assert Page(answer.text).forms[0][1]["link"] == pasted


@pytest.mark.parametrize(
    ("host", "reachable"), [(None, True), ("0.0.0.0", True), ("127.0.0.1", False), ("::1", False)]
)
def test_invite_shows_no_address_on_which_nothing_listens(
    app, scorer, monkeypatch, host, reachable
):
    monkeypatch.setattr(links, "lan_address", lambda: "192.0.2.7")
    app.config["LISTENING_HOST"] = host
    page = scorer.get("invite")
    assert ("192.0.2.7" in page.text) == reachable
    assert ("Phones cannot open these links" in page.text) != reachable
