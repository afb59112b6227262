"""Makes one game out of its lines in a spreadsheet, noting every problem that it has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any
from uuid import uuid4

from ...locale import _
from ...play.game_checks import checked_adjustment, checked_game
from ...play.limits import MOST_ROUNDS
from ...sparts.deal import next_dealer
from ...sparts.rules import Rules
from ...sparts.sheet import Adjustment
from ...sparts.words import isolated
from ...store.game import Game, StoredRound
from ..findings import Findings
from .cells import HouseRules
from .lines import Line, place_of
from .round import RoundLines, in_order
from .seating import People, Seating, seats_for


class GameLines:
    def __init__(self, lines: Sequence[Line], people: People, findings: Findings) -> None:
        self._lines, self._findings = lines, findings
        self._found_before = findings.count
        self._rounds: dict[int, list[Line]] = defaultdict(list)
        for line in lines:
            if line.in_a_round:
                self._rounds[line.when.round or 0].append(line)
        self.seating = Seating(self._rounds or {0: lines}, people, findings)
        self.own_id: str | None = self._about("game id")
        self.own_rules: HouseRules | None = self._about("house rules")

    def read(self, played_on: date, started_at: datetime, rules: Rules) -> Game | None:
        """None if it has problems. `rules` are for a game that names none."""
        rules, sit_out_chosen = self.own_rules or (rules, False)
        planned, ended_early = self._about("planned rounds"), self._about("ended early")
        target = self._about("target")
        follows, table_number = self._about("follows game"), self._about("table number")
        away = {self.seating.seat_of(line) for line in self._lines if line.extras.away_now}
        first = self._rounds[min(self._rounds)] if self._rounds else self._lines
        if not (seats := seats_for(self.seating.players, first, self._findings)):
            return None
        rounds = list(self._read_rounds(rules))
        adjustments = list(self._adjustments())
        final_totals = self._final_totals()
        unstarted = RoundLines(self._rounds.get(0, []), self.seating, self._findings)
        dealer = None if rounds else unstarted.marked("dealer")
        if self._findings.count > self._found_before or any(n.unread for n in self._lines):
            return None
        if planned is None:
            planned = MOST_ROUNDS if target else len(rounds) or len(seats)
        with self._findings.at(place_of(self._lines)):
            return checked_game(
                id=self.own_id or str(uuid4()),
                played_on=played_on,
                started_at=started_at,
                planned_rounds=planned,
                target=target,
                rules=rules,
                seats=seats,
                rounds=rounds,
                adjustments=adjustments,
                next_dealer=dealer,
                ended_early=ended_early,
                away=sorted(seat for seat in away if seat is not None),
                final_totals=final_totals,
                follows=follows,
                table_number=table_number,
                sit_out_chosen=sit_out_chosen,
            )
        return None

    def _about(self, column: str) -> Any:
        """Any of the game's rows may say it, so sorting the spreadsheet loses nothing."""
        field, said = column.replace(" ", "_"), None
        for line in self._lines:
            value = getattr(line.extras, field)
            if said is None:
                said = value
            elif value not in (None, said):
                message = _("An earlier row with this date and game says otherwise.")
                self._findings.add(line.place(column), "contradiction", message)
                break
        return said

    def _read_rounds(self, rules: Rules) -> Iterator[StoredRound]:
        players, last, dealer = len(self.seating.players), 0, -1
        for number, lines in sorted(self._rounds.items()):
            if number == 0 and not any(line.has_calls for line in lines):
                continue  # These rows only list the players of a game that has no rounds.
            if not in_order(lines[0], last, self._findings) and not 0 < number <= MOST_ROUNDS:
                continue
            round, last = RoundLines(lines, self.seating, self._findings), number
            marked = round.marked("dealer")
            # With more than six players, the dealer is usually the one who sits out.
            skipped = round.sitting_out if players <= 6 else ()
            dealer = next_dealer(dealer, players, skipped) if marked is None else marked
            if checked := round.read(number, rules, dealer):
                yield checked

    def _adjustments(self) -> Iterator[Adjustment]:
        for line in self._lines:
            if not line.extras.adjustment or not line.calls.player:
                continue
            if (seat := self.seating.seat_of(line)) is None:
                message = _("{name} is not in this game.", name=isolated(line.calls.player))
                self._findings.add(line.place("player"), "unknown_player", message)
                continue
            with self._findings.at(line.place("adjustment")):
                yield checked_adjustment(
                    len(self.seating.players),
                    id=str(uuid4()),
                    seat=seat,
                    points=line.extras.adjustment,
                    reason=line.extras.reason,
                    after_round=line.when.round,
                )

    def _final_totals(self) -> list[int | str | None] | None:
        """Only a game that has no rounds is known by its totals."""
        lines = self._rounds.get(0, [])
        if self._rounds.keys() != {0} or all(n.extras.final_total is None for n in lines):
            return None
        RoundLines(lines, self.seating, self._findings).note_doubles()
        for line in lines:
            if not isinstance(line.extras.final_total, int):
                message = _("A result without rounds needs everyone’s total, as a whole number.")
                self._findings.add(line.place("final total"), "not_a_number", message)
        return [line.extras.final_total for line in lines]
