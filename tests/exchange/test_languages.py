"""A sheet in German, Spanish or French imports as an English one does."""

from datetime import date

import pytest
from babel.dates import format_date

from .spreadsheets import BY_ROUND, CLEAN, HEADER, as_csv, as_workbook, games_in, read, table

HEADINGS = {
    "Datum,Spiel,Runde,Spieler,Ansage,Stiche,Herzen,Pik-Dame,Herz-Zehn,Karo-Bube": "ja",
    "Datum,Partie,Runde,Name,Gebot,Stiche,Herz,D♠,10♥,B♦": "WAHR",
    "Fecha,Partida,Ronda,Jugador,Apuesta,Bazas,Corazones,Reina de picas,10♥,J♦": "Sí",
    "Date,Partie,Manche,Joueur,Annonce,Plis,Cœurs,Dame de pique,Dix de coeur,V♦": "oui",
}


@pytest.mark.parametrize(("headings", "mark"), HEADINGS.items())
def test_headings_and_marks(headings, mark):
    file = CLEAN.replace(",x", f",{mark}").replace(HEADER, headings)
    assert games_in(file) == games_in(as_workbook(A=table(file))) == games_in(CLEAN)


@pytest.mark.parametrize(
    ("headings", "total"),
    [
        ("Datum,Spiel,Runde", "Gesamt"),
        ("Fecha,Partida,Mano", "Suma"),
        ("Date,Partie,Donne", "Somme"),
    ],
)
def test_scores_with_their_totals(headings, total):
    english = BY_ROUND.replace("Total,18", "Total,17")
    file = english.replace("Date,Game,Round", headings).replace("Total", total)
    assert games_in(file, rows="points") == games_in(english, rows="points")
    assert read(file, rows="points").warnings == read(english, rows="points").warnings != []


def days_in(*spellings):
    rows = ([day, n - 40, 2, 3 * n] for n, day in enumerate(spellings))
    return [game[0] for game in games_in(as_csv([["Date", "Ada", "Ben", "Cy"], *rows]))]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("form", ["full", "long", "d MMM y", "dd-MMM-yy", "E d MMM y"])
def test_every_month_and_weekday(language, form):
    days = [date(2024, month, day) for month in range(1, 13) for day in range(1, 8)]
    assert days_in(*(format_date(day, form, language) for day in days)) == days


@pytest.mark.parametrize("day", ["1er mars 2024", "1. Mrz 24", "1º de marzo del 2024 a las 20:30"])
def test_dates_as_they_are_typed(day):
    assert days_in(day) == [date(2024, 3, 1)]
