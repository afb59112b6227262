"""One round of a scoresheet as it was typed in, which may not be a possible round yet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...locale import _
from ...sparts.checks import only_miscounts, problems_with
from ...sparts.problems import Problem
from ...sparts.round import CARDS, COUNTS, Round
from ...sparts.rules import Rules
from ...sparts.words import listed

_DIGITS = re.compile(r"\d{1,3}")


@dataclass(frozen=True)
class TypedRound:
    """Reads its cells from the form. Their names are short, so 120 rounds fit in one request."""

    number: int
    names: Sequence[str]
    rules: Rules
    form: Mapping[str, str]
    sitting_out: tuple[int, ...] = ()

    def name_of(self, cell: str, seat: int | None = None) -> str:
        return f"{self.number}-{cell}" if seat is None else f"{self.number}-{cell}-{seat}"

    def text(self, cell: str, seat: int | None = None) -> str:
        return self.form.get(self.name_of(cell, seat), "").strip()

    def count(self, line: str, seat: int) -> int | None:
        """None if it cannot be read. On paper, people leave out a 0."""
        text = self.text(line, seat) or "0"
        return int(text) if _DIGITS.fullmatch(text) else None

    def mentions(self, seat: int) -> bool:
        counted = any(self.text(line, seat) for line in COUNTS)
        return counted or any(self.text(card) == str(seat) for card in CARDS)

    @property
    def ticked_out(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.names)) if self.text("out", seat))

    @property
    def empty(self) -> bool:
        return not any(map(self.mentions, range(len(self.names))))

    @property
    def calls(self) -> Round | None:
        """None while any cell cannot be read."""
        if any(self._unreadable()):
            return None
        seats = range(len(self.names))
        counts = {line: [self.count(line, seat) for seat in seats] for line in COUNTS}
        holders = {card: int(self.text(card)) for card in CARDS if self.text(card)}
        return Round.from_dict(counts | holders | {"sitting_out": self.sitting_out})

    @property
    def problems(self) -> list[Problem]:
        if self.empty:
            message = _("This round is empty. Fill it in, or ask for fewer rounds.")
            return [Problem("incomplete", message)]
        calls = self.calls
        if not calls:
            return list(self._unreadable())
        if not any(self.text("bids", seat) for seat in range(len(self.names))):
            message = _("This round has no bids. If everyone bid 0, type one of them.")
            return [Problem("incomplete", message)]
        return problems_with(calls, self.rules, self.names)

    @property
    def miscounted(self) -> bool:
        return bool(problems := self.problems) and only_miscounts(problems)

    @property
    def as_called(self) -> bool:
        return bool(self.text("as_called")) and self.miscounted

    @property
    def can_be_saved(self) -> bool:
        return self.as_called or not self.problems

    def _unreadable(self) -> Iterator[Problem]:
        for line in COUNTS:
            if names := [n for seat, n in enumerate(self.names) if self.count(line, seat) is None]:
                messages = {
                    "bids": _("The bids need a number for {names}.", names=listed(names)),
                    "tricks": _("The tricks need a number for {names}.", names=listed(names)),
                    "hearts": _("The hearts need a number for {names}.", names=listed(names)),
                }
                yield Problem("not_a_number", messages[line])
        for card in CARDS:
            if self.text(card) and not _DIGITS.fullmatch(self.text(card)):
                yield Problem("not_a_number", _("Choose who took the {card}.", card=CARDS[card]))
