"""Editing nights and players, also from two phones at once."""

import pytest

from scorekeeper.play import players as play_players
from scorekeeper.store.players import players_of

from ...databases import contents
from ...moves import add_player
from ...rounds import FIRST
from ...visitors import Page, text_of

pytestmark = pytest.mark.slow

NIGHT, NEXT_NIGHT = "2025-03-06", "2025-03-13"


def play(api, first="Ada", on=NIGHT):
    return api.start([first, "Ben", "Cleo", "Dev"], [FIRST], planned_rounds=1, played_on=on)


def words(scorer, night):
    values = Page(scorer.get(f"nights/{night}/edit").text).forms[0][1]
    return values["title"], values["place"], values["notes"]


@pytest.fixture
def game(api):
    return play(api)


@pytest.fixture
def described(scorer, game):
    scorer.submit(f"nights/{NIGHT}/edit", title="Pizza", place="Ada’s", notes="Snow")


@pytest.fixture
def players(app, group, api, game):
    """Gives the players by name as they are now. Adda is Ada, misspelt."""
    play(api, "Adda", NEXT_NIGHT)

    def now():
        with app.app_context():
            return {player.name: player for player in players_of(group)}

    return now


def page_of(player, page="edit"):
    return f"players/{player.id}/{page}"


def test_two_phones_edit_different_parts_of_a_night(scorer, game):
    one, other = (scorer.get(f"nights/{NIGHT}/edit") for _ in range(2))
    scorer.submit(one, notes="One\r\nTwo")
    assert "Saved." in text_of(scorer.submit(other, title="Pizza"))
    assert words(scorer, NIGHT) == ("Pizza", "", "One\nTwo")


def test_two_phones_edit_the_same_part_of_a_night(app, scorer, game):
    one, other = (scorer.get(f"nights/{NIGHT}/edit") for _ in range(2))
    scorer.submit(one, notes="Theirs", place="Ben’s")
    before = contents(app)
    asked = scorer.submit(other, notes="Mine", title="Pizza")
    assert "Notes: someone else changed it to “Theirs”" in text_of(asked)
    assert contents(app) == before
    scorer.submit(asked)
    assert words(scorer, NIGHT) == ("Pizza", "Ben’s", "Mine")


def test_typing_is_kept_when_the_night_has_moved(scorer, game):
    late = scorer.get(f"nights/{NIGHT}/edit")
    scorer.submit(f"nights/{NIGHT}/edit", played_on=NEXT_NIGHT)
    answer = scorer.submit(late, notes="A long story")
    assert "This night was moved" in text_of(answer)
    assert Page(answer.text).forms[0][1]["notes"] == "A long story"


@pytest.mark.parametrize("slip", ["2926-03-06", "1926-03-06"])
def test_an_unlikely_date_is_asked_about(app, scorer, game, slip):
    before = contents(app)
    asked = scorer.submit(f"nights/{NIGHT}/edit", played_on=slip, title="Pizza")
    assert "Is that the date you mean?" in text_of(asked)
    assert "Is that the date" in text_of(scorer.submit(asked))
    assert "Is that the date" in text_of(scorer.agree(asked, played_on="2927-01-01"))
    assert contents(app) == before
    assert scorer.agree(asked).request.path.endswith(slip)
    assert "Saved." in text_of(scorer.submit(f"nights/{slip}/edit", place="Here"))


@pytest.mark.parametrize("bad", ["", "soon", "2025-02-30", "0025-03-06"])
def test_a_bad_date_is_named(scorer, game, bad):
    answer = scorer.submit(f"nights/{NIGHT}/edit", played_on=bad)
    assert (answer.status_code, "The date must be" in text_of(answer)) == (422, True)


def test_a_night_s_words_follow_its_only_game(api, scorer, game, described):
    scorer.submit(f"games/{game['id']}/settings", played_on=NEXT_NIGHT)
    play(api)
    assert words(scorer, NEXT_NIGHT) == ("Pizza", "Ada’s", "Snow")
    assert words(scorer, NIGHT) == ("", "", "")


def test_a_night_s_words_stay_while_it_has_another_game(api, scorer, game, described):
    scorer.submit(f"games/{play(api)['id']}/settings", played_on=NEXT_NIGHT)
    api.delete(f"/api/games/{play(api)['id']}")
    assert words(scorer, NIGHT) == ("Pizza", "Ada’s", "Snow")
    assert words(scorer, NEXT_NIGHT) == ("", "", "")


def test_notes_without_games_are_listed_until_they_are_cleared(api, scorer, game, described):
    api.delete(f"/api/games/{game['id']}")
    assert "Pizza 6 Mar 2025" in text_of(scorer.get("nights"))
    cleared = scorer.submit(f"nights/{NIGHT}/edit", title="", place="", notes="")
    assert (cleared.status_code, "Pizza" in text_of(cleared)) == (200, False)
    assert scorer.get(f"nights/{NIGHT}/edit").status_code == 404


@pytest.mark.engines("sqlite", "postgresql")
def test_two_nights_are_joined_only_after_a_question(app, api, scorer, described):
    play(api, on=NEXT_NIGHT)
    before = contents(app)
    asked = scorer.submit(f"nights/{NIGHT}/edit", played_on=NEXT_NIGHT)
    assert "has a night already" in text_of(asked)
    assert contents(app) == before
    assert "Game 2" in text_of(scorer.agree(asked))


def test_open_phones_follow_a_new_colour_and_initial(api, scorer, game, players):
    before = api.reload(game)
    scorer.submit(page_of(players()["Ada"]), colour="plum", initial=" 🦊 ")
    after = api.on_a_phone(game)
    assert (after["players"][0]["colour"], after["players"][0]["initial"]) == ("plum", "🦊")
    assert after["revision"] > before["revision"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"initial": "ABC"}, "one or two letters"),
        ({"colour": "tartan"}, "Colour"),
        ({"name": "\u3164"}, "blank or invisible"),
        ({"name": "ben"}, "Ben is another player’s name"),
    ],
)
def test_a_bad_edit_changes_nothing(app, scorer, players, change, message):
    before = contents(app)
    answer = scorer.submit(page_of(players()["Ada"]), **change)
    assert (answer.status_code, message in text_of(answer)) == (422, True)
    assert contents(app) == before


def test_two_phones_edit_different_things_about_a_player(scorer, players):
    one, other = (scorer.get(page_of(players()["Ada"])) for _ in range(2))
    scorer.submit(one, name="Adelaide")
    scorer.submit(other, status="guest")
    assert players()["Adelaide"].status == "guest"


def test_a_form_for_a_player_who_was_merged_meanwhile(organiser, players):
    ada, adda = players()["Ada"], players()["Adda"]
    organiser.submit(page_of(adda), status="guest")
    stale = organiser.get(page_of(adda))
    organiser.submit(page_of(adda, "merge"), into=ada.id, sure="y")

    organiser.submit(stale)
    asked = organiser.submit(stale, initial="Z")
    assert "was merged into Ada while the page was open" in text_of(asked)
    assert (players()["Ada"].status, players()["Ada"].initial) == ("regular", None)
    organiser.agree(asked)
    assert (players()["Ada"].status, players()["Ada"].initial) == ("regular", "Z")


@pytest.mark.parametrize("status", ["regular", "guest"])
@pytest.mark.engines("sqlite", "postgresql")
def test_merging_a_regular_into_a_guest_asks_which_they_are(organiser, players, status):
    ada, adda = players()["Ada"], players()["Adda"]
    organiser.submit(page_of(adda), status="guest")
    asked = organiser.submit(page_of(ada, "merge"), into=adda.id, sure="y")
    assert "Ada is on the leaderboard, but Adda is not" in text_of(asked)
    assert "Ada" in players()
    assert "Ada was merged into Adda." in text_of(organiser.submit(asked, status=status))
    assert players()["Adda"].status == status


@pytest.mark.engines("sqlite", "postgresql")
def test_an_old_name_finds_its_player_until_it_is_forgotten(api, scorer, players):
    ben = players()["Ben"]
    for name in ("Benjamin", "Ben", "Benjamin"):
        scorer.submit(page_of(ben), name=name)
    assert [alias.name for alias in players()["Benjamin"].aliases] == ["Ben", "Benjamin"]
    assert play(api)["players"][1]["id"] == ben.id
    assert "“Ben” is free" in text_of(scorer.submit(page_of(ben), "forget"))
    assert play(api)["players"][1]["id"] != ben.id


def test_earlier_names_have_a_limit(scorer, players, monkeypatch):
    monkeypatch.setattr(play_players, "MOST_ALIASES", 1)
    scorer.submit(page_of(players()["Ben"]), name="Benjamin")
    assert "1 earlier names" in text_of(scorer.submit(page_of(players()["Ada"]), name="Adelaide"))
    assert "Saved." in text_of(scorer.submit(page_of(players()["Ada"]), name="ADA"))


@pytest.mark.engines("sqlite", "postgresql")
def test_only_a_player_with_no_games_can_be_deleted(app, group, api, scorer, players):
    assert "Delete the player" not in text_of(scorer.get(page_of(players()["Ada"])))
    with app.app_context():
        for name in ("Esme", "Finn"):
            add_player(group, name)
    stale = scorer.get(page_of(players()["Finn"]))
    play(api, "Finn")
    assert "Finn is in a game" in text_of(scorer.submit(stale, "delete"))
    assert "Esme has been deleted." in text_of(scorer.submit(page_of(players()["Esme"]), "delete"))
    assert {"Esme", "Finn"} & players().keys() == {"Finn"}
