"""What a file leaves open, and the person who imports it decides."""

import codecs
import csv
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ..play.importing.plan import Decisions
from ..play.shapes import one_of
from ..sparts.problems import Refused
from ..sparts.rules import Rules
from .layout import ADD, SKIP

SETTINGS = {
    "dates": ("dmy", "mdy"),
    "rows": ("points", "running"),
    "unsure": (SKIP, ADD),
    "unlikely": (SKIP, ADD),
    "zeros": ("score", "absent"),
    "faulty": ("refuse", SKIP),
    # Python's own names for the code pages in which spreadsheets save text.
    "encoding": (
        *(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 949, 950, 850)),
        *("gbk", "mac-roman", "iso8859-1", "iso8859-2", "iso8859-15", "koi8-r", "shift_jis"),
    ),
}

# A file that needs an answer is refused with one of these codes.
QUESTIONS = {
    "ambiguous_dates": "dates",
    "ambiguous_rows": "rows",
    "unsure_rows": "unsure",
    "unlikely_date": "unlikely",
    "unknown_columns": "players",
}
NAME_FIELD = "name-"


@dataclass(frozen=True, kw_only=True)
class Choices:
    """docs/data.md says what each of SETTINGS means, and the two lists."""

    dates: str | None = None
    rows: str | None = None
    unsure: str | None = None
    unlikely: str | None = None
    zeros: str | None = None
    faulty: str | None = None
    encoding: str | None = None
    players: Sequence[str] = ()
    columns: Sequence[str] = ()
    pieces: Mapping[str, str] = field(default_factory=dict)
    """The preview's answers for single tabs, columns and rows, by their fields in `Layout`."""
    previewed: bool = False
    """The person sees how the file was read before anything is imported."""
    known: frozenset[str] = frozenset()
    """The name keys of the group's players, former names included."""
    rules: Rules | None = None
    """For a spreadsheet's games that name no house rules. None means the group's."""
    decisions: Decisions = field(default_factory=Decisions)

    @classmethod
    def from_options(cls, given: Mapping[str, Any]) -> Self:
        """From a request's arguments, or a command's options."""
        lookalikes = one_of(given.get("lookalikes") or SKIP, "lookalikes", (SKIP, ADD))
        players, columns = (_split(given.get(name) or "") for name in ("players", "columns"))
        decisions = Decisions(add_lookalikes=lookalikes == ADD)
        return cls(**_settings(given), players=players, columns=columns, decisions=decisions)

    @classmethod
    def from_preview(cls, given: Mapping[str, Any]) -> Self:
        """From the answers that are stored with an upload."""
        names = {f.removeprefix(NAME_FIELD): given[f] for f in given if f.startswith(NAME_FIELD)}
        return cls(
            **_settings(given),
            pieces=given,
            previewed=True,
            rules=Rules().changed(given["rules"]) if given.get("rules") else None,
            decisions=Decisions(**given.get("decisions", {}), same_as=names),
        )


def _settings(given: Mapping[str, Any]) -> dict[str, Any]:
    values: dict[str, Any] = {name: given.get(name) or None for name in SETTINGS}
    with suppress(LookupError, ValueError):
        values["encoding"] = codecs.lookup(values["encoding"] or "").name
    if values["encoding"] in ("utf-8", "utf-16"):  # Unicode is recognised anyway.
        values["encoding"] = None
    return {name: one_of(values[name], name, (None, *SETTINGS[name])) for name in SETTINGS}


def _split(text: str) -> list[str]:
    """As a line of CSV, so that a name with a comma can be quoted."""
    return next(csv.reader([" ".join(text.split())], skipinitialspace=True))


@contextmanager
def saying_how(option: str) -> Iterator[None]:
    """Add how to answer to any question raised in the block. `option` is like `?{}={}`."""
    players = option.format("players", "NAME,NAME")
    columns = option.format("columns", "date,game,player,score")
    how = {
        code: f" Say which with {' or '.join(option.format(name, v) for v in SETTINGS[name])}."
        for code, name in QUESTIONS.items()
        if name in SETTINGS
    }
    how["unknown_columns"] = f" List every column that is a player with {players}."
    how["missing_column"] = f" If it has other headings, say what each column is: {columns}."
    try:
        yield
    except Refused as refusal:
        raise Refused(
            replace(p, message=p.message + how.get(p.code, "")) for p in refusal.problems
        ) from None
