"""What a file leaves open, and the person who imports it decides."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from ..play.importing.plan import Decisions
from ..play.shapes import one_of
from ..sparts.problems import Refused
from ..sparts.rules import Rules

DateOrder = Literal["dmy", "mdy"]
Figures = Literal["points", "running"]

# A file that needs an answer is refused with one of these codes.
AMBIGUOUS_DATES = "ambiguous_dates"
AMBIGUOUS_ROWS = "ambiguous_rows"


@dataclass(frozen=True, kw_only=True)
class Choices:
    dates: DateOrder | None = None
    rows: Figures | None = None
    """What a round's row holds, in a spreadsheet with a column for each player."""
    rules: Rules | None = None
    """For a spreadsheet's games that name no house rules. None means the group's."""
    decisions: Decisions = field(default_factory=Decisions)

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> Self:
        """From a request's arguments, or from the answers that are stored with an upload."""
        return cls(
            dates=one_of(given.get("dates") or None, "The order of dates", (None, "dmy", "mdy")),
            rows=one_of(given.get("rows") or None, "The kind of rows", (None, "points", "running")),
            rules=Rules().changed(given["rules"]) if given.get("rules") else None,
            decisions=Decisions(**given.get("decisions", {})),
        )


@contextmanager
def saying_how(option: str) -> Iterator[None]:
    """Add how to answer to any question raised in the block. `option` is like `?{}={}`."""
    answers = {
        AMBIGUOUS_DATES: ("dates", "dmy", "mdy"),
        AMBIGUOUS_ROWS: ("rows", "points", "running"),
    }
    try:
        yield
    except Refused as refusal:
        problems = list(refusal.problems)
        for index, problem in enumerate(problems):
            if problem.code in answers:
                name, *values = answers[problem.code]
                how = " or ".join(option.format(name, value) for value in values)
                problems[index] = replace(
                    problem, message=f"{problem.message} Say which with {how}."
                )
        raise Refused(problems) from None
