"""What a file leaves open, and the person who imports it decides. docs/data.md explains each."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..play.shapes import one_of
from ..sparts.rules import Rules
from .layout import ADD, SKIP

SETTINGS = {
    "dates": ("dmy", "mdy"),
    "rows": ("points", "running"),
    "unsure": (SKIP, ADD),
    "unlikely": (SKIP, ADD),
    "zeros": ("score", "absent"),
    "faulty": ("refuse", SKIP),
    "lookalikes": (SKIP, ADD),
}


@dataclass(frozen=True)
class Choices:
    answers: Mapping[str, str] = field(default_factory=dict)
    """The options of the API or the command, or the fields of the preview's form."""
    previewed: bool = False
    """The person sees how the file was read before anything is imported."""
    known: frozenset[str] = frozenset()
    """The name keys of the group's players, former names included."""
    rules: Rules | None = None
    """For a spreadsheet's games that name no house rules. None means the group's."""

    def __post_init__(self) -> None:
        for name, values in SETTINGS.items():
            one_of(self.said(name), name, ("", *values))

    def said(self, name: str) -> str:
        return self.answers.get(name) or ""

    def list_of(self, name: str) -> list[str]:
        """It is read as a line of CSV, so that a name with a comma can be quoted."""
        return next(csv.reader([" ".join(self.said(name).split())], skipinitialspace=True))
