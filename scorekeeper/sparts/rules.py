"""House rules: the points that the published rules leave open."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self

from .problems import Problem, Refused, is_whole, refuse_any
from .words import listed

MOST_POINTS = 100
CHOICES = {
    "bid_scoring": ("flat", "exact", "per_trick"),
    "missed_zero": ("overtricks", "fails", "ordinary"),
    "kitty": ("aside", "taken"),
    "sit_out": ("nothing", "average", "lowest"),
}


@dataclass(frozen=True, slots=True)
class Rules:
    bid_scoring: Literal["flat", "exact", "per_trick"] = "flat"
    missed_zero: Literal["overtricks", "fails", "ordinary"] = "overtricks"
    kitty: Literal["aside", "taken"] = "aside"
    made: int = 10
    overtrick: int = 1
    missed: int = -10
    heart: int = -1
    ten_of_hearts: int = -10
    queen_of_spades: int = -13
    jack_of_diamonds: int = 10
    sit_out: Literal["nothing", "average", "lowest"] = "nothing"

    def changed(self, changes: object) -> Self:
        """These rules with some replaced, from input that nobody has checked yet."""
        if not isinstance(changes, dict):
            raise Refused.because("bad_rule", "The house rules must be an object of rule names.")
        refuse_any(_problems(changes))
        return replace(self, **changes)

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in RULE_NAMES}


RULE_NAMES = tuple(field.name for field in fields(Rules))


def _problems(changes: dict[Any, Any]) -> Iterator[Problem]:
    for name, value in changes.items():
        if name not in RULE_NAMES:
            yield Problem(
                "bad_rule", f"There is no house rule {name!r:.40}. There are {listed(RULE_NAMES)}."
            )
        elif name in CHOICES:
            if value not in CHOICES[name]:
                yield Problem("bad_rule", f"{name} must be one of {', '.join(CHOICES[name])}.")
        elif not is_whole(value) or abs(value) > MOST_POINTS:
            yield Problem(
                "bad_rule", f"{name} must be a whole number from −{MOST_POINTS} to {MOST_POINTS}."
            )
