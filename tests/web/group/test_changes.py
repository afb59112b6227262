"""Every change has a name, and whatever a scorer does to the group can be taken back."""

import re
from datetime import date

import pytest

from scorekeeper.play.groups import create_group
from scorekeeper.web.group import changes

from ...moves import move_game, revert
from ...rounds import FIRST, SECOND
from ...visitors import Page, Script, Visitor, text_of
from ...writes import FORMS, NIGHT, Form, Scene


@pytest.fixture
def scene(app, group, api, scorer, no_import_worker):
    """The scorer has said that they are Ben."""
    scene = Scene(app, group, api, scorer)
    scorer.say_who(scene.playing["players"][1])
    return scene


def send(scene, form):
    """Send a form, agreeing to whatever it asks."""
    answer = scene.sent(form)
    return scene.scorer.agree(answer) if Page(answer.text).questions else answer


def backup(api):
    return api.get("/api/export.json").json


def listed(visitor, page="changes"):
    return re.findall(r"<h2>(.*)</h2>", visitor.get(page).text)


def revert_latest(visitor):
    return visitor.submit("changes", "revert")


def described(scene, played_on=NIGHT, **words):
    send(scene, Form(f"nights/{played_on}/edit", **words))


def joining_two_nights(scene):
    scene.api.start(played_on="2025-04-01")
    described(scene, title="Ada’s birthday", notes="Cake")
    described(scene, "2025-04-01", title="All fools", place="The pub")
    return Form(f"{scene.night}/edit", played_on="2025-04-01")


def deleting_a_renamed_player(scene):
    send(scene, Form(f"players/{scene.newcomer}/edit", name="Esmeralda", status="guest"))
    return FORMS["player_editing.delete"](scene)


def changing_the_rules_again(scene):
    send(scene, "group.rules")
    return Form("house-rules", made=15, kitty="taken")


def wiping_notes(scene):
    described(scene, title="Ada’s birthday", notes="Cake\nand candles")
    return Form(f"{scene.night}/edit", title="", notes="")


MISCHIEF = {
    "Group renamed": FORMS["group.rename"],
    "House rules for new games changed": changing_the_rules_again,
    "Player edited": lambda s: Form(f"{s.ada}/edit", name="Loser", colour="plum", status="retired"),
    "Earlier name forgotten": FORMS["player_editing.forget_name"],
    "Player deleted": deleting_a_renamed_player,
    "Season added": FORMS["seasons.create"],
    "Season edited": FORMS["seasons.edit"],
    "Season deleted": FORMS["seasons.delete"],
    "Night edited": wiping_notes,
    "Night moved": joining_two_nights,
}


@pytest.mark.parametrize("heading", MISCHIEF)
def test_a_change_is_listed_by_name_and_can_be_reverted_and_redone(api, scene, watcher, heading):
    form = MISCHIEF[heading](scene)
    before = backup(api)
    send(scene, form)
    after = backup(api)
    assert after != before
    assert listed(watcher)[0] == heading
    assert re.search(r"<small>(.*?) · ", watcher.get("changes").text)[1] == "Ben"

    assert "Reverted." in text_of(revert_latest(scene.scorer))
    assert backup(api) == before
    revert_latest(scene.scorer)
    assert without_aliases(backup(api)) == without_aliases(after)


def without_aliases(backup):
    """A rename that is made again keeps the old name under a new id."""
    return backup | {"players": [player | {"aliases": None} for player in backup["players"]]}


@pytest.mark.engines("sqlite", "postgresql")
def test_a_revert_keeps_later_changes_and_will_not_undo_one_unseen(api, scene, scorer):
    send(scene, Form(f"{scene.ada}/edit", name="Loser"))
    first = scorer.get("changes")
    send(scene, Form(f"{scene.ada}/edit", colour="plum"))
    scorer.submit(first, "revert")
    ada = backup(api)["players"][0]
    assert (ada["name"], ada["colour"]) == ("Ada", "plum")

    send(scene, Form("name", name="Mondays"))
    stale = scorer.get("changes")
    send(scene, Form("name", name="Fridays"))
    refused = scorer.submit(stale, "revert")
    assert refused.status_code == 422
    assert "Revert that change first" in text_of(refused)
    assert backup(api)["group"]["name"] == "Fridays"


def test_a_night_that_has_moved_on_is_not_said_to_be_back(api, scene, scorer):
    described(scene, played_on=NIGHT, title="")
    send(scene, "night_editing.edit")
    stale = scorer.get("changes")
    send(scene, Form("nights/2025-04-01/edit", played_on="2025-05-01"))
    assert "Revert that change first" in text_of(scorer.submit(stale, "revert"))


def test_a_deleted_player_does_not_come_back_over_a_namesake(api, scene, scorer):
    send(scene, "player_editing.delete")
    api.start(["Esme", "F", "G", "H"])
    assert "another player’s name" in text_of(revert_latest(scorer))


@pytest.mark.engines("sqlite", "postgresql")
def test_games_imports_merges_and_links_are_in_the_same_list(api, scene, organiser):
    api.put_round(scene.playing, 1, SECOND, version=1)
    send(scene, "data.undo")
    api.delete(f"/api/{scene.game}")
    scene.scorer.submit("bin")
    organiser.submit(f"{scene.ada}/merge", into=api.start(list("WXYZ"))["players"][0]["id"], sure=1)
    page = organiser.submit("invite", "watch") and organiser.get("changes")
    assert listed(organiser) == [
        "Watch link replaced",
        "Players merged",
        "Game started",
        "Game restored from the bin",
        "Game moved to the bin",
        "Import undone",
        "File imported",
        "Round 1 corrected",
        "Game started",
    ]
    unnamed, program = "Someone unnamed", "A program"
    authors = [unnamed, unnamed, program, "Ben", program, "Ben", "Ben", program, program]
    assert re.findall(r"<small>(.*?) · ", page.text) == authors
    assert Page(page.text).forms == [], "None of these is reverted from the list."


def test_the_bin_says_who_and_when(scene):
    send(scene, "data.undo")
    assert re.search(r"Deleted: Ben · \d+ \w+ \d{4}", text_of(scene.scorer.get("bin")))


def test_a_change_of_date_is_logged_and_a_backup_keeps_its_author(app, api, group, scene):
    with app.app_context():
        move_game(group, scene.playing["id"], date(2025, 4, 1))
        other = create_group("Elsewhere")
    log = text_of(scene.scorer.get(f"{scene.game}/log"))
    assert "Date: 6 Mar 2025 →to 1 Apr 2025" in log
    assert "The server’s command line" in log

    Script(app, other.score_key).post("/api/import", json=backup(api))
    assert "The server’s command line" in text_of(
        Visitor(app, other.watch_key).get(f"{scene.game}/log")
    )
    with app.app_context():
        assert revert(other, scene.playing["id"], 1).played_on.isoformat() == NIGHT


def test_an_author_is_found_by_name_in_the_group_that_a_backup_goes_to(app, api, scene):
    send(scene, Form(f"{scene.game}/settings", played_on="2025-04-01"))
    with app.app_context():
        other = create_group("Elsewhere")
    theirs = Script(app, other.score_key)
    theirs.start(["Ben", "X", "Y", "Z"])
    assert theirs.post("/api/import", json=backup(api)).json["games_added"] == 1
    assert "· Ben ·" in text_of(Visitor(app, other.watch_key).get(f"{scene.game}/log"))


@pytest.mark.engines("sqlite", "postgresql")
def test_the_list_has_pages(api, scene, watcher, monkeypatch):
    monkeypatch.setattr(changes, "CHANGES_A_PAGE", 2)
    api.put_round(scene.playing, 1, SECOND, version=1)
    send(scene, "group.rename")
    api.put_round(scene.playing, 1, FIRST, version=2)
    assert listed(watcher) == ["Round 1 corrected", "Group renamed"]
    assert listed(watcher, "changes?before=junk") == listed(watcher)
    earlier = re.search(r'href="(.*)">Earlier changes', watcher.get("changes").text)[1]
    assert listed(watcher, earlier) == ["Round 1 corrected", "Game started"]
    assert "Earlier changes" not in watcher.get(earlier).text
