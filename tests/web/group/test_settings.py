"""A group's name, house rules and bin."""

import pytest

from scorekeeper.store.groups import group_with_id
from scorekeeper.web.group import bin as bin_pages

from ...visitors import Page, Visitor, text_of


def stored(app, group):
    with app.app_context():
        return group_with_id(group.id)


def test_two_phones_change_different_house_rules(app, group, scorer):
    one, other = scorer.get("house-rules"), scorer.get("house-rules")
    scorer.submit(one, kitty="taken")
    scorer.submit(other, made="20")
    assert (stored(app, group).rules.kitty, stored(app, group).rules.made) == ("taken", 20)


def test_two_phones_change_the_same_house_rule(app, group, scorer):
    one, other = scorer.get("house-rules"), scorer.get("house-rules")
    scorer.submit(one, made="15")
    asked = scorer.submit(other, made="20")
    assert "someone else changed it to “15”" in text_of(asked)
    assert stored(app, group).rules.made == 15
    scorer.submit(asked)
    assert stored(app, group).rules.made == 20


def test_an_untouched_name_does_not_undo_a_rename(app, group, scorer):
    stale = scorer.get("name")
    scorer.submit("name", name="Fridays")
    scorer.submit(stale)
    assert "changed it to “Fridays”" in text_of(scorer.submit(stale, name="Mondays"))
    assert stored(app, group).name == "Fridays"


@pytest.mark.parametrize("shown", ["[", "[]", "7", '{"name": {"a": [null]}}', "[" * 5000])
def test_a_damaged_form_is_not_a_server_error(scorer, shown):
    assert scorer.submit("name", name="Fridays", shown=shown).status_code in (400, 422)


@pytest.mark.parametrize("name", ["\u2800", "\u3164 \u3164"])
def test_an_invisible_name_is_refused_on_a_page_but_a_stored_one_opens(app, api, scorer, name):
    assert "blank or invisible" in text_of(scorer.submit("name", name=name))
    assert "blank or invisible" in text_of(scorer.submit("/groups", name=name))
    visitor = Visitor(app, api.post("/api/groups", json={"name": name}).json["organiser_key"])
    assert "(no name)" in text_of(visitor.get("group"))
    assert "has been deleted" in text_of(visitor.submit("group/delete", name="(no name)"))


def test_the_bin_has_pages(api, scorer, monkeypatch):
    monkeypatch.setattr(bin_pages, "GAMES_A_PAGE", 2)
    ids = [api.start()["id"] for _ in range(3)]
    for id in ids:
        scorer.submit(f"games/{id}/settings", f"bin/{id}")

    def listed(page):
        return [
            action.split("/")[-2] for action, _ in Page(scorer.get(f"bin?page={page}").text).forms
        ]

    assert listed(1) == [ids[2], ids[1]]
    assert listed(2) == listed(10**30) == [ids[0]]
