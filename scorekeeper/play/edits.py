"""Applying only what a person changed, so that two people editing at once keep both changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from ..locale import _
from ..sparts.problems import Problem, Refused


class Clash(Refused):
    """Someone else changed the same thing first. `theirs` has their values, by name.

    The message is for a revert. A form words the clash itself, from `theirs`.
    """

    def __init__(self, theirs: Mapping[str, Any] | None = None) -> None:
        message = _("A later change touched the same thing. Revert that change first.")
        super().__init__([Problem("changed_again", message)])
        self.theirs = theirs or {}


@dataclass(frozen=True)
class Edit:
    """The values that a person sent, and those that they were shown beforehand, by name.

    A revert is an edit too: it sends what was there before a change, having seen what came after.
    """

    sent: Mapping[str, Any]
    shown: Mapping[str, Any] = field(default_factory=dict)
    """A value that was not shown is meant as it is sent, whatever is stored."""

    @property
    def changed(self) -> list[str]:
        sent, shown = self.sent, self.shown
        return [name for name in sent if name not in shown or _differ(sent[name], shown[name])]

    def applied_to(self, current: Mapping[str, Any]) -> dict[str, Any]:
        """`current` with this person's changes on top. Call it while `writing`."""
        shown = {**current, **self.shown}
        changed = [name for name in self.changed if name in current]
        if theirs := {
            name: current[name]
            for name in changed
            if _differ(current[name], shown[name]) and _differ(current[name], self.sent[name])
        }:
            raise Clash(theirs)
        return {**current, **{name: self.sent[name] for name in changed}}


def comparable(value: object) -> object:
    """The value as JSON can hold it, without the differences that a browser's form introduces."""
    if isinstance(value, list | tuple):
        return [comparable(item) for item in value]
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, str):
        return "\n".join(value.splitlines()).strip()
    return "" if value is None else value


def _differ(one: object, other: object) -> bool:
    return comparable(one) != comparable(other)
