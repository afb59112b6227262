"""Makes one round out of its lines in a spreadsheet, noting each problem at its cell."""

from collections.abc import Sequence
from typing import Any

from ...locale import _
from ...play.game_checks import checked_round
from ...play.limits import MOST_ROUNDS
from ...sparts.checks import only_miscounts
from ...sparts.deal import ANY_TABLE_SIZE, HEARTS, TABLE_SIZES, tricks_in_round
from ...sparts.problems import Refused
from ...sparts.round import CARDS
from ...sparts.rules import Rules
from ...sparts.words import isolated, listed
from ...store.game import StoredRound
from ..findings import Findings
from .lines import Line, place_of
from .seating import Seating

# Where to look first when a round does not add up. For any other problem it is the hearts.
_COLUMN_OF = {
    "trick_total": "tricks",
    "ten_without_heart": "ten of hearts",
    "even_bids": "bid",
    "sitting_out": "sat out",
    "table_size": "player",
}


def in_order(line: Line, last: int, findings: Findings) -> bool:
    """Whether the line's round is the one after the `last`. If not, that is noted."""
    if last >= MOST_ROUNDS:
        message = _("A game can have {most} rounds.", most=MOST_ROUNDS)
    elif line.when.round != last + 1:
        message = _("Round {number} should come here.", number=last + 1)
    else:
        return True
    findings.add(line.place("round"), "out_of_order", message)
    return False


class RoundLines:
    def __init__(self, lines: Sequence[Line], seating: Seating, findings: Findings) -> None:
        self._lines, self._findings = lines, findings
        self._names = [player.name for player in seating.players]
        self._seats = list(map(seating.seat_of, lines))
        self._by_seat = dict(zip(self._seats, lines, strict=True))
        self._absent = [seat for seat in range(len(self._names)) if seat not in self._by_seat]
        marked = [s for s, line in self._by_seat.items() if s is not None and line.extras.sat_out]
        self.sitting_out = sorted([*self._absent, *marked])

    def read(self, number: int, rules: Rules, dealer: int) -> StoredRound | None:
        """None if it has problems."""
        found = self._findings.count
        self.note_doubles()
        calls: dict[str, Any] = {card: self.marked(card) for card in CARDS}
        scored = any(n.calls.tricks is not None or any(n.calls[3:]) for n in self._lines)
        dealt_in = sum(not line.extras.sat_out for line in self._lines)
        tricks = tricks_in_round(dealt_in if dealt_in in ANY_TABLE_SIZE else min(TABLE_SIZES))
        calls["bids"] = self._counts("bid", tricks, needed=scored)
        if scored:
            calls["tricks"] = self._counts("tricks", tricks, needed=True)
            calls["hearts"] = [n or 0 for n in self._counts("hearts", HEARTS, needed=False)]
        if self._findings.count > found or any(line.unread for line in self._lines):
            return None
        calls["sitting_out"] = self.sitting_out
        as_called = any(line.extras.as_called for line in self._lines)
        try:
            round = checked_round(
                number, calls, rules, self._names, dealer=dealer, as_called=as_called
            )
        except Refused as refusal:
            self._note(refusal)
            return None
        if self._absent:
            message = self._no_row() + " " + _("That is read as sitting out.")
            self._findings.warn(place_of(self._lines), message)
        return round

    def marked(self, field: str) -> int | None:
        """The one seat with a mark in that column."""
        marked = [
            (seat, line)
            for seat, line in zip(self._seats, self._lines, strict=True)
            if getattr(line.calls if field in CARDS else line.extras, field)
        ]
        if len({seat for seat, _ in marked}) > 1 and len(self._by_seat) == len(self._lines):
            message = _("Row {row} has this mark too. Only one player can.", row=marked[0][1].row)
            self._findings.add(marked[1][1].place(field.replace("_", " ")), "two_holders", message)
        return marked[0][0] if marked else None

    def note_doubles(self) -> None:
        seen: dict[int | None, int] = {}
        for index, seat in enumerate(self._seats):
            if seat is not None and (earlier := seen.setdefault(seat, index)) != index:
                # The row that stands in the player's usual place is the right one.
                odd, right = (earlier, index) if index == seat else (index, earlier)
                name, row = isolated(self._names[seat]), self._lines[right].row
                message = _("{name} is in this round already, in row {row}.", name=name, row=row)
                advice = _("Give each game of a date its own number.")
                message += f" {self._no_row() if self._absent else advice}"
                self._findings.add(self._lines[odd].place("player"), "same_name", message)
                return

    def _no_row(self) -> str:
        names = listed(self._names[seat] for seat in self._absent)
        return _("The round has no row for {names}.", names=names)

    def _counts(self, column: str, most: int, *, needed: bool) -> list[int | None]:
        for line in self._lines:
            count = getattr(line.calls, column)
            excused = line.extras.sat_out or {column, "sat out"}.intersection(line.unread)
            if count is None and needed and not excused:
                message = _("This is blank. For none, write 0.")
                if not line.has_calls:
                    # Translators: keep the heading “sat out” in English.
                    message += " " + _("If they sat out, put an x in a column “sat out”.")
                self._findings.add(line.place(column), "incomplete", message)
            if count and not 0 < count <= most:
                message = _("This must be from 0 to {most}, not {given}.", most=most, given=count)
                self._findings.add(line.place(column), "out_of_range", message)
        lines = map(self._by_seat.get, range(len(self._names)))
        return [getattr(line.calls, column) if line else None for line in lines]

    def _note(self, refusal: Refused) -> None:
        too_few = {"table_size", "trick_total"}.intersection(p.code for p in refusal.problems)
        if self._absent and too_few:
            self._findings.add(place_of(self._lines, "player"), "incomplete", self._no_row())
            return
        # Translators: keep the heading “as called” in English.
        hint = " " + _("If it stands, put an x in a column headed “as called”.")
        for problem in refusal.problems:
            last = problem is refusal.problems[-1] and only_miscounts(refusal.problems)
            place = place_of(self._lines, _COLUMN_OF.get(problem.code, "hearts"))
            self._findings.add(place, problem.code, problem.message + hint * last)
