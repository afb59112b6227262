"""A clean spreadsheet of a group's own, to be saved and spoilt in many ways."""

import csv
import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from scorekeeper.exchange.choices import Choices
from scorekeeper.exchange.limits import UPLOADS
from scorekeeper.exchange.reading import read_file
from scorekeeper.sparts.problems import Refused, refuse_any
from scorekeeper.sparts.round import CARDS, COUNTS

from ..rounds import FOUR

HEADER = "date,game,round,player,bid,tricks,hearts,queen of spades,ten of hearts,jack of diamonds"
# The rounds are FIRST and SECOND, so the totals are 3, −36, 6 and 11.
CLEAN = f"""{HEADER}
2026-03-14,1,1,Zoë,3,3,5,,x,
2026-03-14,1,1,Ben,4,5,4,x,,
2026-03-14,1,1,Cleo,6,3,3,,,x
2026-03-14,1,1,Dev,0,2,1,,,
2026-03-14,1,2,Zoë,3,3,0,x,,x
2026-03-14,1,2,Ben,6,5,11,,x,
2026-03-14,1,2,Cleo,4,5,2,,,
2026-03-14,1,2,Dev,0,0,0,,,
"""
# A column for each player.
BY_GAME = """Our games,,,,,,
Date,Ada,Ben,Cleo,Dev,Esme,Notes
14/03/2019,31,-12,8,31,,level at the top
14/03/2019,-4,22,0,-30,17,
21/03/2019,,9,-15,40,2,Ada was ill
"""
BY_ROUND = """Date,Game,Round,Ada,Ben,Cleo,Dev
2019-04-04,1,1,10,-13,7,-9
,,2,-4,11,-20,8
,,3,12,0,-6,-11
,,Total,18,-2,-19,-12
"""


def spreadsheet_of(rounds, names=FOUR, day="2026-03-14", game=1):
    """A group's own spreadsheet of one game."""
    return as_csv(
        [HEADER.split(",")]
        + [
            [day, game, number, name]
            + [calls[count][seat] for count in COUNTS]
            + ["x" * (calls.get(card) == seat) for card in CARDS]
            for number, calls in enumerate(rounds, 1)
            for seat, name in enumerate(names)
        ]
    )


def read(file, **choices):
    _, archive, problems = reading(file, **choices)
    refuse_any(problems)
    return archive


def reading(file, previewed=False, rules=None, **answers):
    data = file.encode() if isinstance(file, str) else file
    return read_file(data, Choices(answers, previewed, rules=rules), UPLOADS)


def games_in(file, **choices):
    return [(game.played_on, game.names, game.totals) for game in read(file, **choices).games]


def problems_in(file, **choices):
    with pytest.raises(Refused) as refusal:
        read(file, **choices)
    return [problem.message for problem in refusal.value.problems]


def table(text=CLEAN):
    return list(csv.reader(io.StringIO(text)))


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def with_cell(row, column, value, text=CLEAN):
    """`row` is as a spreadsheet numbers it."""
    rows = table(text)
    rows[row - 1][rows[0].index(column)] = value
    return as_csv(rows)


def with_column(heading, *values, text=CLEAN):
    cells = [heading, *values, *[""] * len(table(text))]
    return as_csv([*row, cell] for row, cell in zip(table(text), cells, strict=False))


def rezipped(workbook, change):
    """A workbook with `change(name, xml)` applied to each of its parts."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(workbook)) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name).decode()))
    return file.getvalue()


def as_workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
