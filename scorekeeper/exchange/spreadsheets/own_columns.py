"""Reads a table with a column for each player into a line for each score, without summaries."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...locale import _
from ...play.limits import clean_name
from ...store.names import unaccented
from ..findings import Findings
from ..layout import ADD, SKIP, Piece
from .cells import SUMMARY, TOTAL, has_digit, has_word, is_absent, is_figure, score, whole
from .columns import LABELS
from .lines import Calls, Line, Scores, read_lines
from .tables import Table
from .tabs import Header, Row, quoted, shown

MOST_ROWS_SHOWN = 30


class OwnColumns:
    """Reads one tab's tables in turn, since a row of sums may cover several of them."""

    def __init__(self, findings: Findings) -> None:
        self._findings, self._date, self._after_summary = findings, "", False
        # Each player's sums: over the tab, since the last summary, and over the latest night.
        self._tab, self._run, self._night = Counter[str](), Counter[str](), Counter[str]()

    def lines(self, table: Table) -> Iterator[Line]:
        names = {index: quoted(name) for index, name in table.players.items()}
        columns = [names.get(index, role) for index, role in enumerate(table.header.columns)]
        header = replace(table.header, columns=[*columns, "player"], by_column=True)
        calls = {name: Calls(clean_name(name)) for name in table.players.values()}
        scores: dict[int, dict[str, str]] = {}
        for line in read_lines(header, self._rows(table, scores), self._findings):
            for name, text in scores.pop(line.row, {}).items():
                yield line._replace(calls=calls[name], scores=Scores(points=score(text)))

    def _rows(self, table: Table, by_row: dict[int, dict[str, str]]) -> Iterator[Row]:
        """Each is read once, as if it were its first player's. Its scores are put in `by_row`."""
        roles, headings, players = table.header.columns, table.header.headings, table.players
        # Where no dated row has words, such as under Game, a word is the title of a summary.
        dated = [cells for _row, cells in table.sample if has_digit(cells[roles.index("date")])]
        titles = [n for n, role in enumerate(roles) if role in LABELS or not headings[n]]
        titles = [n for n in titles if not any(has_word(cells[n]) for cells in dated)]
        for number, cells in table.rows:
            labels = {role: cell for role, cell in zip(roles, cells, strict=True) if role in LABELS}
            scores = {name: cells[n] for n, name in players.items() if not is_absent(cells[n])}
            figures = {name: whole(text) or 0 for name, text in scores.items()}
            words = map(unaccented, filter(has_word, cells))
            titled = any(has_word(cells[n]) for n in titles) or any(map(TOTAL.fullmatch, words))
            if not any(has_digit(text) or is_figure(text) for text in scores.values()):
                self._after_summary &= not has_digit(labels["date"])
                yield number, cells  # A remark, or a date above that night's games.
            elif self._is_play(table.header, (number, cells), labels, figures, titled=titled):
                self._add(figures, labels)
                by_row[number] = scores
                yield number, [*cells, next(iter(scores))]
            else:
                self._run, self._after_summary = Counter(), True

    def _is_play(
        self,
        header: Header,
        row: Row,
        labels: Mapping[str, str],
        figures: Mapping[str, int],
        titled: bool,
    ) -> bool:
        """A row that may only sum up others is put to the person, and left out until they say."""
        findings, (number, cells) = self._findings, row
        title = unaccented(" ".join(filter(has_word, labels.values())))
        numbered = has_digit(labels.get("round", labels["date"] + labels.get("game", "")))
        # A row with a title for its date may have added up the games' or rounds' numbers too.
        numbered &= has_digit(labels["date"]) or not has_word(labels["date"])
        adds_up = self._add_up_to(figures, exactly=numbered or "round" in labels)
        if "round" in labels and (numbered or adds_up):
            return numbered  # A row of totals under a game's rounds is dropped.
        if (summary := SUMMARY.search(title)) and not numbered:
            message = _("This row is a summary, and is left out.")
            if "round" in labels and TOTAL.search(title):
                message = _("These totals differ from the rounds above them, which are used.")
            findings.warn(header.place(number), message)
            return False
        if not (adds_up or summary) and (numbered or not (titled or self._after_summary)):
            return True
        field = f"row-{header.tab.index}-{number}"
        said = findings.choices.said(field) or findings.choices.said("unsure")
        if sum(piece.kind == "row" for piece in findings.layout.values()) < MOST_ROWS_SHOWN:
            filled = [shown(cell) for cell in cells if cell]
            name = f"{header.place(number).name} ({filled[0]})"
            reason = _("It adds up the rows above it.") if adds_up else _("It may be a summary.")
            piece = Piece("row", said or SKIP, not said, name, reason, cells=filled)
            findings.layout[field] = piece
        elif findings.setting("unsure", SKIP) == SKIP:
            findings.warn(header.place(number), _("This row may be a summary, and is left out."))
        return said == ADD

    def _add(self, figures: Mapping[str, int], labels: Mapping[str, str]) -> None:
        if labels["date"] not in ("", self._date):
            self._date, self._night = labels["date"], Counter()
        if whole(labels.get("round", "")) == 1:
            self._run = Counter()
        if "round" in labels and self._findings.choices.said("rows") == "running":
            figures = {name: figure - self._run[name] for name, figure in figures.items()}
        for sums in (self._tab, self._run, self._night):
            sums.update(figures)
        self._after_summary = False

    def _add_up_to(self, figures: Mapping[str, int], *, exactly: bool) -> bool:
        """Sums that were done by hand may have a slip, so unless `exactly`, most will do."""
        given = [(name, figure) for name, figure in figures.items() if figure]
        needed = max(len(given) if exactly else len(given) // 2 + 1, 2)
        return any(
            sum(sums[name] == figure for name, figure in given) >= needed
            for sums in (self._tab, self._run, self._night)
        )
