"""Ordinary files give the same result as a clean one. Others name their row, column and cause."""

import csv
import io
import re
from datetime import date, datetime
from pathlib import Path
from zipfile import ZipFile

import pytest

from scorekeeper.exchange.layout import left_out
from scorekeeper.sparts.rules import Rules

from ..rounds import FIRST, FOUR, SECOND
from .histories import FIVE
from .spreadsheets import (
    CLEAN,
    HEADER,
    as_csv,
    as_workbook,
    games_in,
    problems_in,
    read,
    reading,
    rezipped,
    spreadsheet_of,
    table,
    with_cell,
    with_column,
)

GAME = (date(2026, 3, 14), ["Zoë", "Ben", "Cleo", "Dev"], (3, -36, 6, 11))
LINES = CLEAN.splitlines(keepends=True)


def headed(header):
    return CLEAN.replace(HEADER, header)


def typed(row):
    """As Excel holds it: a real date, numbers and truth values."""
    counts = [float(cell) for cell in row[4:7]]
    return [datetime(2026, 3, 14, 20), 1, int(row[2]), row[3], *counts, *map(bool, row[7:])]


def strict(_name, xml):
    for usual, purl in (
        ("spreadsheetml/2006/main", "spreadsheetml/main"),
        ("officeDocument/2006/relationships", "officeDocument/relationships"),
    ):
        xml = xml.replace(f"schemas.openxmlformats.org/{usual}", f"purl.oclc.org/ooxml/{purl}")
    return xml


def as_open_document(rows):
    def cell(text):
        paragraph = f"<text:p>{text}</text:p>"
        return f'<table:table-cell office:value-type="string">{paragraph}</table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, r))}</table:table-row>" for r in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    file = io.BytesIO()
    with ZipFile(file, "w") as parts:
        parts.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        parts.writestr("META-INF/manifest.xml", f"<manifest:manifest {spaces}/>")
        parts.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Games">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


ENCODINGS = ("utf-8-sig", "utf-16", "utf-32", "cp1252")
MARKS = ("X", "yes", "Y", "1", "1.0", "TRUE", "✓")
DATES = (
    *("14/03/2026", "3/14/2026", "14.03.26", "2026/3/14", "20260314", "46095", "14-Mar-26"),
    *("March 14, 2026", "Saturday 14th March 2026", "2026-03-14 19:30", "2026-03-14T19:30:00Z"),
)
SYMBOLS = "Date,Game #,ROUND, Player ,Bid,Tricks,Hearts (count),Q♠\ufe0e,10♥,J♦"
ORDINARY = {
    "clean": CLEAN,
    **{encoding: CLEAN.encode(encoding) for encoding in ENCODINGS},
    **{f"separator {s!r}": CLEAN.replace(",", s) for s in (";", "\t", ", ")},
    **{f"line end {end!r}": CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n")},
    **{f"mark {mark}": CLEAN.replace(",x", f",{mark}") for mark in MARKS},
    **{
        f"date {day}": as_csv([c.replace("2026-03-14", day) for c in r] for r in table())
        for day in DATES
    },
    "no last line end": CLEAN.rstrip(),
    "all quoted": as_csv(table(), quoting=csv.QUOTE_ALL),
    "title": "sep=;\nSparts, spring, 2026\n\n" + CLEAN.replace(",", ";"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n  \n"),
    "short rows": "\n".join(line.rstrip(",\n") for line in LINES),
    "columns reversed": as_csv(row[::-1] for row in table()),
    "more columns": as_csv(["", *row, "notes"] for row in table()),
    "symbols": headed(SYMBOLS),
    "symbols in Windows-1252": headed(SYMBOLS).encode("cp1252", "replace"),
    "letters": headed("date,game,round,name,bids,tricks_taken,hearts,QS,10H,JD"),
    "no written out": with_cell(2, "queen of spades", "FALSE", with_cell(5, "ten of hearts", "0")),
    "3.0": with_cell(2, "bid", "3.0", with_cell(2, "tricks", "3,0", with_cell(2, "game", "1.0"))),
    "blank hearts": with_cell(6, "hearts", ""),
    "a name typed carelessly": with_cell(6, "player", " ZOE\u0308 "),
    "two spellings of the date": with_cell(7, "date", "14 Mar 2026"),
    "merged cells": as_csv(
        r if n in (0, 1, 5) else [""] * 3 + r[3:] for n, r in enumerate(table())
    ),
    "sorted by player": "".join(LINES[n] for n in (0, 1, 5, 2, 6, 3, 7, 4, 8)),
    "header again": "".join([*LINES[:5], LINES[0], *LINES[5:]]),
    "totals": CLEAN + ",,Total,Ben,10,10,15,,,\nTotal,8,12,,26,26,26,,,\n",
    "blank game": CLEAN.replace("14,1,", "14,,"),
    "no game column": as_csv([row[0], *row[2:]] for row in table()),
    "no game column, sorted by player": as_csv(
        [table()[n][0], *table()[n][2:]] for n in (0, 1, 5, 2, 6, 3, 7, 4, 8)
    ),
    "Excel 97": (Path(__file__).parent / "excel-97.xls").read_bytes(),
    "OpenDocument": as_open_document(table()),
    "Strict Open XML": rezipped(as_workbook(Games=table()), strict),
    "a workbook that starts at C3": as_workbook(
        Games=[[], [], *([None, None, *r] for r in table())]
    ),
    "workbook of text": as_workbook(Games=table()),
    "workbook": as_workbook(
        About=[["Our scores"]], Games=[["Spring"], [], table()[0], *map(typed, table()[1:])]
    ),
}


@pytest.mark.parametrize("form", ORDINARY)
def test_an_ordinary_file_gives_the_same_game_as_a_clean_one(form):
    assert games_in(ORDINARY[form]) == [GAME]
    assert read(ORDINARY[form]).warnings == []


@pytest.mark.parametrize(
    ("row", "column", "value", "expected"),
    [
        (3, "bid", "four", "Row 3, column E (bid): “four” is not a whole number."),
        (3, "bid", "3.5", "Row 3, column E (bid): “3.5” is not a whole number."),
        (3, "bid", "14", "Row 3, column E (bid): This must be from 0 to 13, not 14."),
        (3, "hearts", "−4", "Row 3, column G (hearts): This must be from 0 to 13, not -4."),
        (4, "tricks", "", "Row 4, column F (tricks): This is blank."),
        (4, "tricks", "4", "Rows 2 to 5, column F (tricks): The tricks add up to 14, but"),
        (4, "queen of spades", "?", "Row 4, column H (queen of spades): “?” is not a mark."),
        (4, "queen of spades", "x", "Row 4, column H (queen of spades): Row 3 has this mark"),
        (2, "date", "", "Row 2, column A (date): This is blank."),
        (2, "date", "30/02/2026", "Row 2, column A (date): “30/02/2026” is not a date"),
        (7, "player", "", "Row 7, column D (player): This is blank."),
        (7, "player", "Bne", "Row 7, column D (player): Bne is not in this game"),
        (7, "player", "Zoë", "Row 7, column D (player): Zoë is in this round already"),
        (7, "player", "B" * 41, "Row 7, column D (player): A name can have 40 characters"),
        (2, "date", "2026-03-15", "Row 2, column A (date): This is 15 Mar 2026, but row 3"),
        (8, "date", "2062-03-14", "Row 8, column A (date): This is 14 Mar 2062, but row 2"),
        (4, "game", "11", "Row 4, column B (game): This is “11”, but row 2 of the same game"),
        (4, "round", "one", "Row 4, column C (round): “one” is not a whole number."),
        (6, "player", "Ben", "Row 6, column D (player): Ben is in this round already"),
        (1, "tricks", "taken", "Row 1: The headings lack tricks."),
    ],
)
def test_a_bad_cell_is_named_by_its_row_column_and_cause(row, column, value, expected):
    (problem,) = problems_in(with_cell(row, column, value))
    assert problem.startswith(expected)


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("".join(LINES[:-1]), "Rows 6 to 8, column D (player): The round has no row for Dev."),
        (
            "".join(LINES[:4]),
            "Rows 2 to 4, column D (player): A round needs 4 to 6 players",
        ),
        (CLEAN.replace(",1,2,", ",1,3,"), "Row 6, column C (round): Round 2 should come here."),
        (with_column("Bid"), "Row 1, column E (bid): Another column stands for the same."),
        (with_column("rules", "kitty=shared"), "Row 2, column K (rules): kitty must be"),
        (with_column("adjustment", "5"), "Row 2, column K (adjustment): An adjustment needs a"),
        (CLEAN.replace("2,1,,,\n", '2,1,,,,"a note\n'), "Row 5 has an unclosed quotation mark"),
        (as_workbook(A=[], B=table(with_cell(3, "bid", "x"))), "Tab “B”, row 3, column E (bid)"),
        (as_workbook(Games=table())[:-40], "This file is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "This file is damaged"),
        ("Dear Ada,\nsee you on Thursday.", "This is neither a backup nor a spreadsheet"),
        (CLEAN.encode("utf-16-le"), "This is not text, or is UTF-16 with no"),
        ("", "The file is empty."),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_bad_file_is_refused_with_its_cause(file, expected):
    (problem,) = problems_in(file)
    assert problem.startswith(expected)


def test_many_problems_are_named_at_once_but_not_without_end():
    problems = problems_in(HEADER + "\n2026-03-14,1,1,Ada,three,3,5,,x," * 1000)
    assert problems[49].startswith("Row 51, column E")
    assert problems[50:] == ["There are more problems than these 50."]


def test_it_asks_when_day_and_month_could_be_either():
    either = CLEAN.replace("2026-03-14", "03/04/2026")
    assert problems_in(either) == [
        "Row 2, column A (date): This could be 3 Apr 2026 or 4 Mar 2026."
    ]
    assert games_in(either, dates="dmy")[0][0] == date(2026, 4, 3)
    assert games_in(either, dates="mdy")[0][0] == date(2026, 3, 4)
    assert games_in(CLEAN.replace("2026-03-14", "04/04/2026"))[0][0] == date(2026, 4, 4)


def test_one_date_that_can_only_be_read_one_way_settles_the_rest():
    def on(*days):
        return LINES[0] + "".join("".join(LINES[1:]).replace("2026-03-14", day) for day in days)

    days = [game[0] for game in games_in(on("03/04/2026", "03/14/2026"))]
    assert days == [date(2026, 3, 4), date(2026, 3, 14)]
    assert problems_in(on("14/03/2026", "03/15/2026")) == [
        "Row 10, column A (date): This date has its day and month the other way round from the"
        " file’s."
    ]


def test_a_game_is_its_date_and_game_together_on_any_tab():
    second, last_year = CLEAN.replace("14,1,", "14,2,"), CLEAN.replace("2026", "2025")
    book = as_workbook(Old=table(second) + table()[1:], New=table(last_year))
    assert [game[0].year for game in games_in(book)] == [2025, 2026, 2026]


def test_a_curly_apostrophe_and_a_straight_one_make_the_same_name():
    file = CLEAN.replace("Dev", "O’Neil", 1).replace("Dev", "O'Neil")
    assert games_in(file)[0][1] == ["Zoë", "Ben", "Cleo", "O’Neil"]


def test_games_are_scored_with_the_group_s_rules():
    assert games_in(CLEAN, rules=Rules(jack_of_diamonds=0))[0][2] == (-7, -36, -4, 11)


def test_a_miscount_stands_only_when_marked_as_called():
    miscounted = with_cell(5, "tricks", "3")
    assert "as called" in problems_in(miscounted)[0]
    assert games_in(with_column("As called", "x", text=miscounted))[0][2] == (3, -36, 6, 12)


def test_the_file_s_own_scores_are_reported_when_they_differ_and_never_used():
    right = ["-4", "−6", "(3)", "1", "3", "-36", "6", "11"]
    assert read(with_column("Total", *right)).warnings == []
    assert read(with_column("Score", *right)).warnings == []
    wrong = with_column("Total", *right[:5], "-35", "#REF!")
    assert games_in(wrong) == [GAME]
    assert read(wrong).warnings == [
        "Row 7, column K (Total): This is “-35”, but −36 is right, and is used."
    ]


def test_whatever_is_left_out_is_reported():
    book = as_workbook(A=[*table(), ["Kept by Ada"]], B=table(with_cell(1, "bid", "")))
    layout, archive, _ = reading(book)
    assert archive.warnings == ["Tab “A”, row 10: This row names no player, and is left out."]
    assert left_out(layout) == ["Left out: tab “B”."]


FOUR_ROUNDS = spreadsheet_of([FIRST, SECOND, FIRST, SECOND])


def test_every_problem_is_named_at_once_each_at_its_odd_cell():
    file = FOUR_ROUNDS
    for row, column, value in [
        (3, "player", "Bne"),
        (7, "date", "2026-03-41"),
        (8, "bid", "four"),
        (11, "date", "2025-03-14"),
        (15, "tricks", "6"),
    ]:
        file = with_cell(row, column, value, file)
    assert [problem.split(". ")[0] for problem in problems_in(file)] == [
        "Row 3, column D (player): Bne is not in this game’s other rounds",
        "Row 7, column A (date): “2026-03-41” is not a date",
        "Row 8, column E (bid): “four” is not a whole number.",
        "Row 11, column A (date): This is 14 Mar 2025, but row 2 of the same game has 14 Mar 2026.",
        "Rows 14 to 17, column F (tricks): The tricks add up to 14, but the round has 13",
    ]
    assert "Is this Ben?" in problems_in(file)[0]


@pytest.mark.parametrize("first_row", [2, 6, 14])
def test_a_whole_round_under_the_wrong_date_is_one_problem(first_row):
    file = FOUR_ROUNDS
    for row in range(first_row, first_row + 4):
        file = with_cell(row, "date", "2026-04-14", file)
    assert problems_in(file) == [
        f"Row {first_row}, column A (date): This is 14 Apr 2026, but row"
        f" {6 if first_row == 2 else 2} of the same game has 14 Mar 2026."
    ]


def test_a_stray_cell_under_game_is_named_as_the_cause():
    once = with_cell(2, "game", "1", spreadsheet_of([FIRST, SECOND], game=""))
    assert problems_in(with_cell(4, "game", "x", once)) == [
        "Row 2, column B (game): This is “1”, but row 4 of the same game has “x”."
    ]
    scores = "Date,Game,Player,Score\n" + "".join(f"2024-01-05,1,{name},-2\n" for name in FOUR)
    (problem,) = problems_in(with_cell(5, "Game", "x", scores))
    assert problem.startswith("Row 5, column B (Game): Sparts needs 3 to 12 players, not 1. Each")


def test_without_numbers_a_new_game_begins_where_round_1_comes_again():
    others = ["Esme", "Finn", "Gus", "Hal"]
    games = [([FIRST, SECOND], FOUR), ([SECOND], others), ([FIRST], others)]
    file = "".join(spreadsheet_of(rounds, names, game="") for rounds, names in games)
    assert [game[1:] for game in games_in(file)] == [
        (FOUR, (3, -36, 6, 11)),
        (others, (7, -30, 9, 10)),
        (others, (-4, -6, -3, 1)),
    ]


def test_someone_without_a_row_in_a_round_that_adds_up_sat_it_out():
    first, second = spreadsheet_of([FIRST]), spreadsheet_of([FIVE], [*FOUR[:2], "Esme", *FOUR[2:]])
    archive = read(first + second.replace("14,1,1,", "14,1,2,"))
    (game,) = archive.games
    assert (game.names[2], game.rounds[0].calls.sitting_out) == ("Esme", (2,))
    assert game.totals == (-8, -12, -13, 7, 11)
    assert archive.warnings == [
        "Rows 2 to 5: The round has no row for Esme. That is read as sitting out."
    ]


@pytest.mark.parametrize(("name", "encoding"), [("Иван", "cp1251"), ("José", "mac-roman")])
def test_a_file_that_is_not_unicode_is_read_in_the_code_page_given(name, encoding):
    assert games_in(CLEAN.replace("Zoë", name).encode(encoding), encoding=encoding)[0][1][0] == name
    assert games_in(CLEAN.replace("Zoë", name), encoding=encoding)[0][1][0] == name


@pytest.mark.parametrize("name", ["Müller", "Þórður Ægir", "O’Neil", "ÉÉÉ¼½"])
def test_western_names_come_through_windows_1252(name):
    assert games_in(CLEAN.replace("Zoë", name).encode("cp1252"))[0][1][0] == name


def test_a_bare_date_number_counts_from_the_workbook_s_own_day_zero():
    def from_1904(_name, xml):
        return re.sub(r"<workbookPr\b", '<workbookPr date1904="1"', xml)

    rows = [table()[0], *([44633, *row[1:]] for row in table()[1:])]
    assert games_in(rezipped(as_workbook(Games=rows), from_1904)) == [GAME]
    assert games_in(as_workbook(Games=rows))[0][0] == date(2022, 3, 13)
    assert "could be 13 Mar 2022 or 14 Mar 2026" in problems_in(as_open_document(rows))[0]


def test_a_cell_keeps_its_column_letter_in_a_workbook_with_a_margin():
    book = as_workbook(Games=[[], *([None, None, *r] for r in table(with_cell(3, "bid", "x")))])
    assert problems_in(book)[0].startswith("Row 4, column G (bid)")
