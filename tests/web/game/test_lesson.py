import pytest

from ...rounds import NAMES
from ...visitors import text_of


def test_the_lesson_explains_tricks_with_cards_and_scores_a_round(watcher):
    page = watcher.get("rules")
    words = text_of(page)
    assert "A trick is one card from each player" in words
    assert 'takes" role="img" aria-label="2 of spades"' in page.text
    assert "Ada scores −1 Bid 3, took 5 +10 2 extra tricks +2 10♥ −10 3 other hearts −3" in words
    assert "With seven, the dealer sits out." in words
    assert "as in Spades" not in words


@pytest.mark.parametrize(
    ("players", "deal"),
    [(4, "13 cards each. The deal"), (5, "10 cards each. The 2 left"), (7, "8 cards each. The 4")],
)
def test_the_kitty_is_mentioned_only_where_there_is_one(watcher, api, players, deal):
    game = api.start([*NAMES, "Gus"][:players])
    words = text_of(watcher.get(f"games/{game['id']}/rules"))
    assert deal in words
    assert ("kitty" in words) == (players > 4)
