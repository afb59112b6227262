"""Spreadsheets that hold only scores, which give results without rounds."""

from datetime import date

import pytest

from scorekeeper.exchange.layout import left_out

from ..rounds import FOUR
from .spreadsheets import (
    BY_GAME,
    BY_ROUND,
    CLEAN,
    as_csv,
    as_workbook,
    games_in,
    problems_in,
    read,
    reading,
    table,
    with_cell,
    with_column,
)

THREE = [
    (date(2019, 3, 14), FOUR, (31, -12, 8, 31)),
    (date(2019, 3, 14), [*FOUR, "Esme"], (-4, 22, 0, -30, 17)),
    (date(2019, 3, 21), [*FOUR[1:], "Esme"], (9, -15, 40, 2)),
]
ONE = (date(2019, 4, 4), FOUR, (18, -2, -19, -12))
PLAIN = BY_GAME.partition("\n")[2]
RUNNING = """Date,Hand,Ada,Ben,Cleo,Dev
2019-04-04,1,10,-13,7,-9
2019-04-04,2,6,-2,-13,-1
2019-04-04,3,18,,-19,-12
"""

ORDINARY = {
    "clean": BY_GAME,
    "semicolons": BY_GAME.replace(",", ";"),
    "true minus": BY_GAME.replace("-", "−"),
    "a dash for the absent": with_cell(2, "Esme", "–", with_cell(4, "Ada", "n/a", PLAIN)),
    "an exponent": PLAIN.replace(",31,-12", ",3.1E+01,-12").replace(",-4,", ",-4E+00,"),
    "merged dates": with_cell(3, "Date", "", PLAIN),
    "dates on rows of their own": PLAIN.replace("14/03/2019,31", "14/03/2019\n,31"),
    "winners": with_column("Winner", "Ada & Dev", "Ben", "Dev", text=PLAIN),
    "winning scores": with_column("Winning score", "31", "22", "40", text=PLAIN),
    "a total column": with_column("Total", "58", "5", "36", text=PLAIN),
    "game numbers": with_column("Game #", "1", "2", "1", text=PLAIN),
    "a player who never came": with_column("Finn", text=PLAIN),
    "an empty round column": with_column("Round", text=PLAIN),
    "headings again": BY_GAME.replace("21/03", PLAIN.partition("\n")[0] + "\n21/03"),
    "other headings lower down": BY_GAME.replace(
        "21/03/2019,,", "Date,Ben,Cleo,Dev,Esme\n21/3/19,"
    ),
    "a workbook": as_workbook(About=[["Kept by Ada"]], Games=table(BY_GAME)),
    "a tab for each night": as_workbook(A=table(PLAIN)[:3], B=table(PLAIN)[::3]),
}


@pytest.mark.parametrize("form", ORDINARY)
def test_a_row_for_each_game_gives_its_result(form):
    assert games_in(ORDINARY[form]) == THREE
    assert read(ORDINARY[form]).warnings == []


@pytest.mark.parametrize(
    ("file", "named"),
    [
        (with_column("Snacks", "pie", "", "2 cakes", text=PLAIN), "column H (Snacks)"),
        (with_column("Total", "58", "5", "36", text=PLAIN), "column H (Total)"),
        (with_column("", "5", "6", "7", text=PLAIN), "and column H."),
        (BY_GAME + ",27,19,-7,41,19", "row 6 (27)"),
        (BY_GAME + ",1,2,3,4,5,Totals", "row 6 (1)"),
        (BY_GAME + "Total,27,19,-7,41,19\nAverage,13.5,6.3,-2.3,13.7,9.5", "Row 7: This row is a"),
        (BY_GAME + "See you next year", "Row 6: This row names no player"),
    ],
    ids=lambda value: value[-20:],
)
def test_whatever_is_left_out_is_named(file, named):
    assert games_in(file, previewed=True) == THREE
    layout, archive, _ = reading(file, previewed=True)
    assert named in " ".join([*left_out(layout), *archive.warnings])


def test_a_player_may_be_called_after_a_card():
    assert games_in(PLAIN.replace("Ada,Ben", "Jack,Queen"))[0][1] == ["Jack", "Queen", *FOUR[2:]]


def test_rows_of_rounds_are_added_up_or_not_as_the_person_says():
    (question,) = problems_in(BY_ROUND)
    assert question.startswith("Row 1, column C (Round): Each round’s figures could be")
    assert games_in(BY_ROUND, rows="points") == games_in(RUNNING, rows="running") == [ONE]
    assert games_in(BY_ROUND.replace("Total", ""), rows="points") == [ONE]
    assert games_in(BY_ROUND.replace("Total", "Summe"), rows="points") == [ONE]
    assert games_in(BY_ROUND.replace(",,Total", "Total,3,6"), rows="points") == [ONE]
    assert read(BY_ROUND, rows="points").warnings == []
    assert read(BY_ROUND, rows="running").warnings == [
        "Row 5: These totals differ from the rounds above them, which are used."
    ]


def test_a_new_game_begins_where_round_1_comes_again():
    twice = RUNNING + RUNNING.partition("\n")[2]
    assert games_in(twice, rows="running") == [ONE, ONE]


def test_every_problem_is_named_at_once():
    file = with_cell(
        2, "Ben", "1O", with_cell(3, "Date", "31/04/2019", PLAIN.replace("9,-15", ","))
    )
    assert [problem.split(". ")[0] for problem in problems_in(file)] == [
        "Row 2, column C (Ben): “1O” is not a whole number.",
        "Row 3, column A (Date): “31/04/2019” is not a date",
        "Row 4: Sparts needs 3 to 12 players, not 2.",
    ]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        (with_cell(2, "Date", "2019-04-05", RUNNING), "Row 2, column A (Date): This is 5 Apr"),
        (with_cell(3, "Date", "2019-04-05", RUNNING), "Row 3, column A (Date): This is 5 Apr"),
        (with_cell(4, "Hand", "4", RUNNING), "Row 4, column B (Hand): Round 3 should"),
        (with_cell(4, "Hand", "", RUNNING), "Row 4, column B (Hand): Row 3 has this score"),
        (with_cell(2, "Date", "", PLAIN), "Row 2, column A (Date): This is blank."),
        (
            with_cell(2, "Ada", "3.5", PLAIN),
            "Row 2, column B (Ada): “3.5” is not a whole number.",
        ),
        (PLAIN.replace("Esme", "ada"), "Row 1: ada has two columns."),
        (with_column("Game", "1", "1", text=PLAIN), "Row 3, column H (Game): Row 2 has this"),
        (as_csv(row[1:] for row in table(RUNNING)), "Row 1: No column has the dates"),
        (with_cell(3, "Hand", "two", RUNNING), "Row 3, column B (Hand): “two” is not"),
        (as_csv(r[:2] + r[3:] for r in table(BY_ROUND)), "Row 3, column B (Game): Row 2"),
    ],
    ids=range(11),
)
def test_a_bad_cell_is_named_by_its_row_column_and_cause(file, expected):
    assert problems_in(file, rows="running", unsure="add")[0].startswith(expected)


def test_beside_a_tab_of_rounds_a_tab_of_scores_is_a_question():
    book = as_workbook(Summary=table(BY_GAME), Rounds=table(CLEAN))
    assert problems_in(book)[0].endswith("only sum up other games: tab “Summary”.")
    assert [len(games_in(book, unsure=answer)) for answer in ("skip", "add")] == [1, 4]


def test_a_row_for_each_player_in_each_round_is_added_up():
    rows = table(RUNNING.replace(",,", ",-2,"))[1:]
    lines = [
        [day, n, *score] for day, n, *figures in rows for score in zip(FOUR, figures, strict=True)
    ]
    assert games_in(as_csv([["Date", "Round", "Name", "Total"], *lines]), rows="running") == [ONE]
