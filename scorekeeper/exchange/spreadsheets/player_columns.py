"""Reads a tab that has a column for each player, and a row for each game or each round."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...play.limits import clean_name
from ...sparts.deal import GAME_SIZES
from ...sparts.problems import Refused
from ...store.names import name_key
from ..findings import Findings, Place, quoted
from .cells import game_label, plain_text, round_number, whole
from .columns import columns_named, folded
from .dates import UNREADABLE, Readings, read_date
from .tabs import Header, Tab

ABSENT = {"", "-", "--", "x", "/", "n/a", "na", "away", "absent", "out", "sat out", "dnp"}

_LABELS = {"night": "date", "when": "date", "hand": "round", "deal": "round", "rd": "round"}
_OF_ROUNDS = {"player", "bid", "tricks", "hearts"}
# A heading with one of these words in it, or that is one of the next, is not a player's name.
_NEVER_IN_A_NAME = re.compile(
    r"\b(notes?|comments?|remarks?|winners?|losers?|won|wins|winning|(sub)?totals?|sum|checksum"
    r"|average|avg|margin|highest|lowest|dealer|venue|location|bids?|tricks|hearts|players|rounds)\b"
)
_NOT_A_NAME = {
    *("", "no", "nr", "id", "number", "day", "weekday", "week", "month", "year", "time", "season"),
    *("place", "where", "host", "table", "check", "mean", "best", "worst", "high", "low", "top"),
    *("first", "last", "leader", "result", "score", "points", "games", "hands", "kitty", "pass"),
}
_TOTAL = re.compile(r"((grand|sub|game|night|final|running)[ -]?)?(totals?|sum|score)\W*|final\W*")
_OTHER_SUMMARY = re.compile(
    r"(averages?|avg|mean|wins|winners?|won|places?|rank|position|best|worst|highest|lowest"
    r"|games|played|games played|games won|notes?|overall|totals? .+|.+ totals?)\W*"
)


class ScoreRow(NamedTuple):
    header: Header
    row: int
    date: Readings | None
    """None where the cell is blank, like the game and the round."""
    game: int | str | None
    round: int | None
    """0 if it is not a number. Such a row may yet turn out to be a row of totals."""
    figures: dict[str, int | None]
    """By player, without the absent. None for a cell that has been reported as a problem."""
    is_total: bool = False

    def place(self, column: str | None = None) -> Place:
        return self.header.place(self.row, column)


@dataclass
class Block:
    """The rows under one row of headings. A tab may start again lower down, with other names."""

    header: Header
    rows: list[ScoreRow]


def has_player_columns(cells: Sequence[str]) -> bool:
    if len(_OF_ROUNDS.intersection(columns_named(cells))) > 1:
        return False
    labels = list(map(_label, cells))
    names = [cell for cell in cells if _may_be_a_name(cell)]
    return bool({"date", "round", "game"}.intersection(labels)) and len(names) >= min(GAME_SIZES)


def read_blocks(tab: Tab, findings: Findings) -> Iterator[Block]:
    """The tab's first row is a row of headings."""
    top = next(tab.rows)
    below: list[tuple[int, list[str]]] = []
    labels = [_label(cell) for cell in top[1]]
    for number, cells in tab.rows:
        labelled = (c for c, label in zip(cells, labels, strict=False) if label)
        if any(_label(cell) for cell in labelled if cell[:1].isalpha()) and has_player_columns(
            cells
        ):
            yield _block(tab, top, below, findings)
            top, below = (number, cells), []
        else:
            below.append((number, cells))
    yield _block(tab, top, below, findings)


def _label(heading: str) -> str | None:
    """Which of date, game and round a heading stands for, if any."""
    column = _LABELS.get(folded(heading)) or columns_named([heading])[0]
    return column if column in ("date", "game", "round") else None


def _may_be_a_name(heading: str) -> bool:
    plain = plain_text(heading[:200])
    if _label(heading) or whole(plain) is not None or _NEVER_IN_A_NAME.search(plain):
        return False
    return plain.strip(".:#") not in _NOT_A_NAME


def _block(
    tab: Tab, top: tuple[int, list[str]], below: list[tuple[int, list[str]]], findings: Findings
) -> Block:
    row, headings = top
    width = max(len(cells) for _, cells in [top, *below])
    for _, cells in [top, *below]:
        cells += [""] * (width - len(cells))
    columns = list(map(_label, headings))
    header = Header(tab, row, columns)
    if "date" not in columns:
        message = "The headings lack date. Add a column with the date of each game."
        findings.add(header.place(row), "missing_column", message)
        return Block(header, [])
    for label in ("date", "game", "round"):
        if columns.count(label) > 1:
            message = f"Two columns stand for {label}. Remove one, or give it another heading."
            findings.add(header.place(row, label), "same_column", message)
    named = [index for index, heading in enumerate(headings) if _may_be_a_name(heading)]
    kinds = [_kind(cells, columns, named) for _, cells in below]
    played = [cells for (_, cells), kind in zip(below, kinds, strict=True) if kind == "play"]
    players = _players(header, headings, named, played, findings)
    for index, name in players.items():
        columns[index] = name
    rows = [
        _score_row(header, number, cells, players, findings, is_total=kind == "total")
        for (number, cells), kind in zip(below, kinds, strict=True)
        if kind != "summary"
    ]
    return Block(header, [row for row in rows if row])


def _kind(cells: Sequence[str], columns: Sequence[str | None], named: Sequence[int]) -> str:
    """A row is of "play", or is a "total", or is some other "summary" such as the winners."""
    dated = any(letter.isdigit() for letter in cells[columns.index("date")])
    for index, cell in enumerate(cells):
        # Beside a date, a note such as "final" is only a note, and so is a game of that name.
        if (
            cell
            and index not in named
            and (not dated or columns[index] in ("date", "round", "game"))
        ):
            plain = plain_text(cell[:200])
            if _TOTAL.fullmatch(plain) and (plain, columns[index]) != ("final", "game"):
                return "total"
            if _OTHER_SUMMARY.fullmatch(plain) and columns[index]:
                return "summary"
            if _OTHER_SUMMARY.fullmatch(plain) and index < min(named):
                return "summary"
    return "play"


def _players(
    header: Header,
    headings: Sequence[str],
    named: Sequence[int],
    rows: Sequence[Sequence[str]],
    findings: Findings,
) -> dict[int, str]:
    """The names by column. A column that holds words, or the sum of the others, is no player's."""
    players: dict[int, str] = {}
    for index, heading in enumerate(headings):
        filled = [cells[index] for cells in rows if plain_text(cells[index]) not in ABSENT]
        has_figures = any(letter.isdigit() for text in filled for letter in text)
        words = [text for text in filled if any(map(str.isalpha, text)) and whole(text) is None]
        wordy = len(words) > len(filled) / 2
        shown = [None] * index + [quoted(heading) if heading.strip() else "no heading"]
        place = Header(header.tab, header.row, shown).place(header.row, shown[-1])
        if index not in named:
            if has_figures and not wordy and not heading.strip():
                findings.warn(place, "These figures are nobody’s, and are left out.")
        elif filled and (wordy or not has_figures):
            findings.warn(place, "This column holds words rather than scores, and is left out.")
        elif index == named[-1] and _sums_the_others(index, list(players), rows):
            findings.warn(place, "This column adds up the others, and is left out.")
        elif filled:
            with findings.at(place):
                name = clean_name(heading)
                if name_key(name) in map(name_key, players.values()):
                    raise Refused.because("same_name", f"{name} has two columns.")
                players[index] = name
    return players


def _sums_the_others(index: int, others: Sequence[int], rows: Sequence[Sequence[str]]) -> bool:
    scored = [cells for cells in rows if any(cells[other].strip() for other in others)]
    return (
        len(scored) > 1
        and len(others) >= min(GAME_SIZES)
        and all(whole(c[index]) == sum(whole(c[other]) or 0 for other in others) for c in scored)
    )


def _score_row(
    header: Header,
    row: int,
    cells: Sequence[str],
    players: dict[int, str],
    findings: Findings,
    *,
    is_total: bool,
) -> ScoreRow | None:
    def cell(column: str) -> str:
        return cells[header.columns.index(column)].strip() if column in header.columns else ""

    given = {name: cells[at] for at, name in players.items() if plain_text(cells[at]) not in ABSENT}
    figures = {name: whole(text) for name, text in given.items()}
    if is_total:
        return ScoreRow(header, row, None, None, None, figures, is_total=True)
    day: Readings | None = UNREADABLE
    if all(figure is None for figure in figures.values()):
        # A remark, or a date on a row of its own above that night's games.
        try:
            day = read_date(cell("date"), header.tab.day_zero)
        except Refused:
            if given or cell("date"):
                findings.warn(header.place(row), "This row has no scores, and is left out.")
                return None
        if not given:
            known = None if day == UNREADABLE else day
            return ScoreRow(header, row, known, game_label(cell("game")), None, {})
    for name, figure in figures.items():
        if figure is None:
            message = f"{quoted(given[name])} is not a whole number. Leave the absent blank."
            findings.add(header.place(row, name), "not_a_number", message)
    with findings.at(header.place(row, "date")):
        day = read_date(cell("date"), header.tab.day_zero) if cell("date") else None
    try:
        round = round_number(cell("round"))
    except Refused:
        round = 0
    return ScoreRow(header, row, day, game_label(cell("game")), round, figures)
