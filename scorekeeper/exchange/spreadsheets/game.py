"""Makes one game out of its lines in a spreadsheet."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Any, NoReturn
from uuid import uuid4

from ...play.adjustments import checked_adjustment
from ...play.importing.checks import checked_game, checked_round, checked_seats
from ...play.limits import MOST_ROUNDS
from ...sparts.checks import only_miscounts
from ...sparts.deal import HEARTS, left_of, tricks_in_round
from ...sparts.problems import Refused
from ...sparts.round import CARDS
from ...sparts.rules import Rules
from ...sparts.sheet import Adjustment
from ...sparts.words import listed
from ...store.game import Game, StoredRound
from ...store.players import Player
from ..findings import Findings, quoted
from .columns import ABOUT_THE_GAME
from .lines import Line

# Where to look first when a round does not add up.
_COLUMN_OF = {"trick_total": "tricks", "ten_without_heart": "ten of hearts"}


class Unfit(Exception):
    """The problem has been noted, and the rest of this game or round cannot be judged."""


class SheetGame:
    def __init__(self, lines: Sequence[Line], player: Callable[[Line], Player], findings: Findings):
        self._lines, self._player, self._findings = lines, player, findings
        self._rounds: dict[int, list[Line]] = defaultdict(list)
        for line in lines:
            if line.has_calls or not line.extras.adjustment:
                self._rounds[line.when.round or 0].append(line)

    def read(self, played_on: date, started_at: datetime, rules: Rules) -> Game | None:
        """None if it has problems, which are noted. `rules` are for a game that names none."""
        found = len(self._findings.problems)
        with self._findings.at(_rows(self._lines)), suppress(Unfit):
            planned, ended_early, own_rules, id = map(self._about, ABOUT_THE_GAME)
            rules = own_rules or rules
            self._seat_players()
            rounds = list(self._read_rounds(rules))
            adjustments = list(self._adjustments())
            if len(self._findings.problems) == found:
                return checked_game(
                    id=id or str(uuid4()),
                    played_on=played_on,
                    started_at=started_at,
                    planned_rounds=(len(rounds) or len(self._seats))
                    if planned is None
                    else planned,
                    rules=rules,
                    seats=self._seats,
                    rounds=rounds,
                    adjustments=adjustments,
                    next_dealer=None if rounds else self._marked(self._rounds[0], "dealer"),
                    ended_early=ended_early,
                )
        return None

    def seat_of(self, line: Line) -> int:
        player = self._player(line)
        if player.id not in self._positions:
            names = listed(seat.name for seat in self._seats)
            message = f"{player.name} is not in this game, which began with {names}."
            self._fail(line.place("player"), "unknown_player", message)
        return self._positions[player.id]

    def _fail(self, place: str, code: str, message: str) -> NoReturn:
        self._findings.add(place, code, message)
        raise Unfit

    def _about(self, column: str) -> Any:
        """Any of the game's rows may say it, so sorting the sheet loses nothing."""
        field, said = column.replace(" ", "_"), None
        for line in self._lines:
            value = getattr(line.extras, field)
            if said is None:
                said = value
            elif value not in (None, said):
                message = "An earlier row with this date and game says otherwise."
                self._fail(line.place(column), "contradiction", message)
        return said

    def _seat_players(self) -> None:
        first = self._rounds[min(self._rounds)] if self._rounds else self._lines
        players = list({player.id: player for player in map(self._player, first)}.values())
        try:
            self._seats = checked_seats(players)
        except Refused as refusal:
            message = f"Game {quoted(str(first[0].when.game))} begins here. {refusal}"
            self._fail(_rows(first, "player"), "table_size", message)
        self._positions = {player.id: seat for seat, player in enumerate(players)}

    def _read_rounds(self, rules: Rules) -> Iterator[StoredRound]:
        dealer = -1
        for line in self._rounds.get(0, ()):
            if line.has_calls:
                self._fail(line.place("round"), "out_of_range", "Rounds count from 1.")
        for expected, number in enumerate(sorted(self._rounds.keys() - {0}), 1):
            lines = self._rounds[number]
            if not 0 < number <= MOST_ROUNDS:
                message = f"Rounds go from 1 to {MOST_ROUNDS}, and this is {number}."
                self._fail(lines[0].place("round"), "out_of_range", message)
            if number != expected:
                message = f"This game has a round {number}, but no round {expected}."
                self._fail(lines[0].place("round"), "out_of_order", message)
            with suppress(Unfit):
                seated = self._in_seat_order(lines)
                marked = self._marked(seated, "dealer")
                dealer = left_of(dealer, len(seated)) if marked is None else marked
                yield self._round(number, seated, rules, dealer)

    def _in_seat_order(self, lines: Sequence[Line]) -> list[Line]:
        by_seat: dict[int, Line] = {}
        for line in lines:
            earlier = by_seat.setdefault(self.seat_of(line), line)
            if earlier is not line:
                message = (
                    f"{line.calls.player} is in round {line.when.round} of this game already, in"
                    f" row {earlier.row}. Another game on one date needs another number."
                )
                self._fail(line.place("player"), "same_name", message)
        if absent := [seat.name for seat in self._seats if seat.key not in by_seat]:
            message = f"Round {lines[0].when.round} has no row for {listed(absent)}."
            self._fail(_rows(lines, "player"), "incomplete", message)
        return [by_seat[seat.key] for seat in self._seats]

    def _marked(self, lines: Sequence[Line], field: str) -> int | None:
        """The one seat with a mark in that column."""
        marked = [n for n in lines if getattr(n.calls if field in CARDS else n.extras, field)]
        if len(marked) > 1:
            message = f"Only one player can have this mark, and row {marked[0].row} has it too."
            self._fail(marked[1].place(field.replace("_", " ")), "two_holders", message)
        return self.seat_of(marked[0]) if marked else None

    def _round(self, number: int, lines: list[Line], rules: Rules, dealer: int) -> StoredRound:
        calls: dict[str, Any] = {card: self._marked(lines, card) for card in CARDS}
        scored = any(n.calls.tricks is not None or any(n.calls[3:]) for n in lines)
        tricks = tricks_in_round(len(lines))
        calls["bids"] = self._counts(lines, "bid", tricks, needed=scored)
        if scored:
            calls["tricks"] = self._counts(lines, "tricks", tricks, needed=True)
            calls["hearts"] = [n or 0 for n in self._counts(lines, "hearts", HEARTS, needed=False)]
        names = [seat.name for seat in self._seats]
        as_called = any(line.extras.as_called for line in lines)
        try:
            return checked_round(number, calls, rules, names, dealer=dealer, as_called=as_called)
        except Refused as refusal:
            hint = " If it stands, put an x in a column headed “as called”."
            for problem in refusal.problems:
                last = problem is refusal.problems[-1] and only_miscounts(refusal.problems)
                place = _rows(lines, _COLUMN_OF.get(problem.code, "hearts"))
                self._findings.add(place, problem.code, problem.message + hint * last)
            raise Unfit from None

    def _counts(self, lines: list[Line], column: str, most: int, *, needed: bool) -> list[Any]:
        counts = [getattr(line.calls, column) for line in lines]
        for line, count in zip(lines, counts, strict=True):
            if count is None and needed:
                self._fail(line.place(column), "incomplete", "This is blank. For none, write 0.")
            if count and not 0 < count <= most:
                message = f"This must be from 0 to {most}, not {count}."
                self._fail(line.place(column), "out_of_range", message)
        return counts

    def _adjustments(self) -> Iterator[Adjustment]:
        for line in self._lines:
            if line.extras.adjustment:
                with self._findings.at(line.place("adjustment")):
                    yield checked_adjustment(
                        len(self._seats),
                        id=str(uuid4()),
                        seat=self.seat_of(line),
                        points=line.extras.adjustment,
                        reason=line.extras.reason,
                        after_round=line.when.round,
                    )


def _rows(lines: Sequence[Line], column: str | None = None) -> str:
    rows = [line.row for line in lines]
    return lines[0].header.place(min(rows), column, max(rows))
