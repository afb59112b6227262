"""Walks every page in the pseudo-language, where plain English has missed the catalogue."""

import html
import re

import pytest

from scorekeeper.locale.catalogues import LANGUAGES
from scorekeeper.locale.pseudo import PSEUDO

from ...past import play_the_past
from ...plain_words import plain_words
from ...rounds import FIRST, NAMES, SECOND
from ...routes import routes
from ...visitors import Visitor, text_of
from ...writes import FORMS, NIGHT, Form, Scene

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(len(LANGUAGES) == 1, reason="There is no catalogue."),
]

# What this test types, and what is the same in every language.
PLAIN = [
    *NAMES,
    "Benny Adelaide Kim Thursday Fridays Spring",
    "UTC Letter JavaScript Chrome Firefox Safari iOS Debian Fedora Ubuntu macOS Windows MSYS2",
]
# Code, text that names its language, the table's lesson until its script has words, and a cut name.
VERBATIM = re.compile(
    r"<(code|pre|script|template)\b.*?</\1>|<(?!html)(\w+)[^>]* lang=.*?</\2>|\w+…", re.DOTALL
)
COMMANDS = re.compile(r"(sudo|brew|pacman) [-\w. ]+")
TAG = re.compile(r"<[^>]*>")
LABEL = re.compile(r'\s(?:aria-label|alt|placeholder|title)="(.*?)"', re.DOTALL)
# In an order in which each still has something to act on.
WRITES = (
    "corrections.revert",
    "setup.seating",
    "group.rules",
    "changes.revert",
    "player_editing.forget_name",
    "player_editing.delete",
    "seasons.edit",
    "night_editing.edit",
)
MISTAKES = (
    Form("name", name="\u2800"),
    Form("name", csrf_token=""),
    Form("house-rules", made="x"),
    Form("house-rules", queen_of_spades=13),
    Form("seasons/new", name="Spring", starts_on="1901-01-01", ends_on="2901-01-01"),
    Form("group/delete", name="?"),
    Form("who", player="?"),
    Form("/join", link="?"),
)


def english_on(page):
    if page.mimetype != "text/html":
        return set()
    source = COMMANDS.sub(" ", VERBATIM.sub(" ", page.text))
    text = " ".join([TAG.sub(" ", source), *LABEL.findall(source)])
    return plain_words(html.unescape(text), *PLAIN)


def test_no_page_has_plain_english(app, group, api, organiser, watcher, no_pango, no_import_worker):
    with app.app_context():
        play_the_past(group)
    stranger, scene = Visitor(app, "none"), Scene(app, group, api, organiser)
    for visitor in (organiser, watcher, stranger):
        visitor.client.set_cookie("language", PSEUDO)
    pages = {"stranger": stranger.get(organiser.home), "front": stranger.get("/")}
    pages |= {f"watcher: {path}": watcher.get(path) for path in ("", "bin", "club", "organiser")}
    pages |= {f"mistake {n}": scene.sent(form) for n, form in enumerate(MISTAKES)}
    pages |= {endpoint: scene.sent(FORMS[endpoint](scene)) for endpoint in WRITES}
    finished = api.start(rounds=[FIRST, SECOND], planned_rounds=2, played_on=NIGHT)
    api.delete(f"/api/games/{api.start()['id']}")
    ids = {"group_id": group.id, "player_id": finished["players"][0]["id"], "played_on": NIGHT}
    paths = {
        route.path
        for game in (scene.playing, finished)
        for route in routes(app, **ids, game_id=game["id"])
        if route.method == "GET" and not route.path.startswith("/api/")
    }
    pages |= {path: organiser.get(path) for path in sorted(paths)}
    pages["new links"] = scene.sent("invite.replace")
    assert sum(page.status_code == 200 for page in pages.values()) > 50
    found = [f"{name}: {sorted(words)}" for name in pages if (words := english_on(pages[name]))]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_wtforms_speaks_the_language_too(scorer, language):
    scorer.client.set_cookie("language", language)
    refused = scorer.submit("house-rules", kitty="?")
    assert refused.status_code == 422
    assert ("Not a valid choice" in text_of(refused)) == (language == "en")
