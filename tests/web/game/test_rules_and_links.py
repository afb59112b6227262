import pytest

from ...visitors import text_of


def test_the_rules_page_shows_the_rules_of_the_game_at_hand(watcher, api):
    game = api.start(rules={"bid_scoring": "per_trick", "queen_of_spades": -26})
    words = text_of(watcher.get(f"games/{game['id']}/rules"))
    assert "Took exactly the bid +10 for each trick bid" in words
    assert "Q♠ −26" in words
    assert "Q♠ −13" in text_of(watcher.get("rules"))


@pytest.mark.parametrize(
    ("cards", "verdict"),
    [
        ("2C 3C AH 10C", "The 10♣, played 4th, takes it. It is the highest club"),
        ("AD 2S", "The 2♠, played 2nd, takes it so far. It is the highest spade, and spades trump"),
        ("2C 2C", "different cards"),
        ("1X", "different cards"),
    ],
)
def test_who_takes_the_trick_and_why(watcher, cards, verdict):
    assert verdict in text_of(watcher.get(f"trick?cards={cards}"))


def test_a_watcher_is_never_shown_the_score_link(scorer, watcher, group):
    assert group.score_key in scorer.get("invite").text
    assert group.watch_key in watcher.get("invite").text
    assert group.score_key not in watcher.get("invite").text


def test_a_group_changes_its_name_and_the_rules_that_new_games_start_with(scorer, api):
    assert "Fridays" in text_of(scorer.submit("name", name="Fridays"))
    scorer.submit("house-rules", kitty="taken")
    assert api.start(rules={"made": 5})["rules"]["kitty"] == "taken"


def test_a_visit_renews_the_link_that_a_browser_came_by(scorer, watcher, group):
    for visitor, key in ((scorer, group.score_key), (watcher, group.watch_key)):
        [cookie] = [c for c in visitor.get().headers.getlist("Set-Cookie") if group.id in c]
        assert f"{group.id}={key};" in cookie
        assert f"Max-Age={400 * 24 * 3600};" in cookie
