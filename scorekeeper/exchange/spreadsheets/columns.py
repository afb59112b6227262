"""A spreadsheet's columns, and the headings that people give them."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from ...store.names import unaccented

Cell = str | int | date | None

CARD_COLUMNS = ("queen of spades", "ten of hearts", "jack of diamonds")
COUNT_COLUMNS = ("bid", "tricks", "hearts")
LABELS = ("date", "game", "round")
CALLS = (*COUNT_COLUMNS, *CARD_COLUMNS)
TEMPLATE = ("date", "game", "round", "player", *CALLS)
NEEDED = ("date", "round", "player", *CALLS)
SCORES = ("bid points", "card points", "points", "total")
# Filled on a game's first row alone, which keeps a long history's file to a third of the size.
ABOUT_THE_GAME = ("planned rounds", "ended early", "house rules", "game id")
# New columns go at the end, so that formulas written for an earlier export still fit.
COLUMNS = (
    *(*TEMPLATE, *SCORES, "dealer", "as called", "adjustment", "reason", *ABOUT_THE_GAME),
    *("sat out", "away now", "final total", "follows game", "table number"),
    *("player colour", "player initial", "target"),
)

MARK = "x"
STANDARD_RULES = "standard"

# Saving as Windows-1252 turns a suit into a question mark.
_OTHER_HEADINGS = {
    "date": "played on, date played, game date, Datum, fecha",
    "game": "game no, game number, Spiel, Spiel Nr, Partie, partida, juego, jeu",
    "round": "round no, round number, hand, deal, rd, Runde, ronda, mano, manche, donne, tour",
    "table number": "table, Tisch, mesa",
    "player": "players, name, player name, Spieler, jugador, nombre, joueur, nom",
    "bid": "bids, Ansage, Ansagen, Gebot, apuesta, apuestas, annonce, annonces, enchère, contrat",
    "tricks": "trick, tricks taken, tricks won, Stich, Stiche, baza, bazas, pli, plis, levées",
    "hearts": "♥, hearts taken, heart count, Herz, Herzen, corazones, cœur, cœurs",
    "queen of spades": "Q♠, ♠Q, Q?, queen, Q spades, Q of spades, queen spades, D♠, ♠D, D?, dame,"
    " Pik-Dame, dama, reina, dama de picas, reina de picas, Q de picas, dame de pique",
    "ten of hearts": "10♥, ♥10, 10?, TH, ten, 10 hearts, 10 of hearts, ten hearts, Herz-Zehn,"
    " Herz 10, diez de corazones, 10 de corazones, dix de cœur, 10 de cœur",
    "jack of diamonds": "J♦, ♦J, J?, jack, J diamonds, J of diamonds, jack diamonds, B♦, ♦B, B?,"
    " V♦, V?, Bube, Karo-Bube, jota, jota de diamantes, J de diamantes, valet, valet de carreau",
    "bid points": "bid score, phase 1",
    "card points": "card score, phase 2",
    "points": "score, pts, round points, round score, round total, Punkte, puntos, puntuación",
    "total": "running total, total points, total score, Gesamt, Summe",
    "dealer": "Geber, repartidor, donneur",
    "house rules": "rules",
    "sat out": "sitting out, sits out",
}
_SUITS = str.maketrans("♠♤♥♡❤♦♢", "sshhhdd")


@lru_cache(maxsize=4096)
def folded(heading: str) -> str:
    """A heading without its case, accents, spacing, punctuation or note in brackets."""
    letters = unaccented(heading[:200]).translate(_SUITS)
    return "".join(filter(str.isalnum, letters.partition("(")[0]))


_BY_HEADING = {
    folded(heading): column
    for column in COLUMNS
    for heading in (column, *_OTHER_HEADINGS.get(column, column).split(","))
}


def columns_named(headings: Sequence[str]) -> list[str | None]:
    """The column that each heading stands for, if any."""
    return [_BY_HEADING.get(folded(heading)) for heading in headings]
