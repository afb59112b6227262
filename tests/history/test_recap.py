from datetime import date

import pytest

from scorekeeper.history.game_recap import game_recap
from scorekeeper.history.highlights import highlights
from scorekeeper.history.league_recaps import night_recap
from scorekeeper.history.nights import load_night
from scorekeeper.history.results import result_of
from scorekeeper.play.nights import describe_nights
from scorekeeper.sparts.rules import Rules

from ..moves import adjust, end_early
from ..past import JANUARY, MARCH, TIED, enter_totals, ledger_now, play, play_with_a_part_timer
from ..rounds import FIRST, SECOND

pytestmark = pytest.mark.usefixtures("store")


def of(group, game):
    return game_recap(game, ledger_now(group))


@pytest.mark.parametrize(
    ("rounds", "planned", "said"),
    [
        ([FIRST], 1, "Dev wins by 4"),
        ([FIRST, FIRST], 2, "Dev wins by 8, leading from the first round"),
        ([FIRST, FIRST, TIED], 3, "Cleo wins by 1, taking the lead in the last round"),
        ([TIED, *[FIRST] * 7], 8, "Dev wins by 5, from 24 behind after round 1"),
        ([TIED], 1, "Ada and Ben share the win on 10"),
        ([FIRST], 4, "Dev leads by 4 after round 1"),
        ([], 4, "No round has been scored "),
    ],
)
def test_it_says_who_won_and_how(group, rounds, planned, said):
    found = of(group, play(group, rounds, planned_rounds=planned))
    assert f"{found.headline} {found.how}" == said


def test_a_game_that_does_not_count_has_no_winner(group):
    game = end_early(group, play(group, [FIRST], planned_rounds=4).id, counted=False)
    found = of(group, game)
    assert (found.headline, found.feats) == ("Dev led", [])
    assert (found.how, found.won) == ("by 4 after round 1", False)


def test_feats_are_judged_against_earlier_games_only(group):
    for _ in range(10):
        play(group, [FIRST], played_on=MARCH)
    game = play(group, [SECOND])
    feats = [
        "The group’s highest score yet: 10, by Dev",
        "The group’s best round yet: +10, by Dev",
        "11 wins in a row for Dev",
    ]
    assert of(group, game).feats == feats
    play(group, [SECOND | {"jack_of_diamonds": 2}], played_on=date(2026, 2, 1))
    assert of(group, game).feats == feats


def test_a_personal_best_needs_a_few_games_and_says_when_other_rules_did_better(group):
    for _ in range(4):
        play(group, [FIRST], played_on=MARCH)
    assert of(group, play(group, [TIED])).feats == ["Ada’s first win", "Ben’s first win"]
    play(group, [FIRST], rules=Rules(jack_of_diamonds=100), played_on=MARCH)
    # Cleo scores 19 with the jack, which is less than under the other rules, and Dev 10.
    feats = of(group, play(group, [SECOND | {"jack_of_diamonds": 2}])).feats
    assert feats == ["Cleo’s best score yet (in this kind of game)", "Dev’s best score yet"]


def test_the_text_to_share_has_the_scores_and_how_the_night_stands(group):
    enter_totals(group, Ada=50, Ben=5, Cleo=60, Dev=0)
    game = play_with_a_part_timer(group)
    describe_nights(group, {JANUARY: ("", "Ben’s", "")})
    found = of(group, game)
    assert found.setting == "Ben’s · Game 2"
    assert found.text.splitlines() == [
        "Sparts, Thursday, 8 January 2026",
        "Ben’s · Game 2",
        "Cleo wins by 1, taking the lead in the last round.",
        "",
        "1st Cleo: 3",
        "2nd Dev: 2",
        "3rd Ada: −1",
        "4th Ben: −42",
        "5th Esme: 10 (sat out more than half)",
        "",
        "After 2 games, Cleo leads the night with 120 league points.",
    ]
    assert night_recap(load_night(group, JANUARY)[0]).text.splitlines()[:6] == [
        "Sparts, Thursday, 8 January 2026",
        "Ben’s",
        "Cleo won the night with 120 league points, 60 ahead of Ada.",
        "",
        "1st Cleo: 120 (2 games · total 63)",
        "2nd Ada: 60 (2 games · total 49)",
    ]


def test_a_win_by_an_adjustment_is_no_comeback(group):
    game = play(group, [FIRST] * 4)
    game = adjust(group, game.id, id=game.id, seat=1, points=30, reason="Birthday")
    found = of(group, game)
    assert f"{found.headline} {found.how}" == "Ben wins by 2, after an adjustment"
    assert "The comeback" not in [highlight.title for highlight in highlights([game])]
    assert result_of(game).winners[0].comeback == 0


def test_a_comeback_that_needed_no_adjustment_stands(group):
    game = play(group, [TIED, *[FIRST] * 7])
    game = adjust(group, game.id, id=game.id, seat=3, points=1, reason="Misdeal")
    assert of(group, game).how == "by 6, from 24 behind after round 1"
