"""House rules: what the published rules leave open, and what tables borrow from other games."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self, get_args, get_origin

from ..locale import _
from .deal import GAME_SIZES, TABLE_SIZES
from .problems import Problem, Refused, is_whole, refuse_any
from .words import listed, total

MOST_POINTS = 100
MOST_BAGS = 50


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
    made_zero: int | None = None
    """What a nil scores: a bid of 0 with no tricks. None scores it like any other bid."""
    bag_limit: int = 0
    """How many extra tricks bring on `bag_penalty`. 0 means that nobody counts them."""
    bag_penalty: int = -10
    moon: Literal["none", "gain", "others_lose"] = "none"
    last_bid: Literal["free", "uneven"] = "free"
    fewest_players: Literal[4, 3] = 4

    @property
    def table_sizes(self) -> range:
        """How many can be dealt in to a round."""
        return range(self.fewest_players, max(TABLE_SIZES) + 1)

    @property
    def game_sizes(self) -> range:
        """How many players a game can have, sitters included."""
        return range(self.fewest_players, max(GAME_SIZES) + 1)

    @property
    def rewards_nil(self) -> bool:
        """Whether a nil has a bonus of its own, and so is worth remembering."""
        return self.made_zero is not None and self.made_zero > 0

    def changed(self, changes: object) -> Self:
        """These rules with some replaced, from input that nobody has checked yet."""
        if not isinstance(changes, dict):
            raise Refused.because("bad_rule", _("The house rules must be an object of rule names."))
        refuse_any(Problem("bad_rule", message) for message in _faults(changes))
        return replace(self, **changes)

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in RULE_NAMES}


RULE_NAMES = tuple(field.name for field in fields(Rules))
CHOICES = {f.name: get_args(f.type) for f in fields(Rules) if get_origin(f.type) is Literal}
"""For each rule that is not a number of points or bags, its values. The usual one is first."""
NAMED_SETS = {
    "published": Rules(),
    "spades": Rules(
        bid_scoring="per_trick", missed_zero="fails", made_zero=50, bag_limit=5, bag_penalty=-50
    ),
    "hearts": Rules(moon="others_lose"),
}


def _faults(changes: dict[Any, Any]) -> Iterator[str]:
    for name, value in changes.items():
        if name not in RULE_NAMES:
            unknown, known = f"{name!r:.40}", listed(RULE_NAMES)
            yield _("There is no house rule {name}. There are {names}.", name=unknown, names=known)
        elif name in CHOICES:
            if value not in CHOICES[name] or isinstance(value, float):
                choices = ", ".join(map(str, CHOICES[name]))
                yield _("{field} must be one of {choices}.", field=name, choices=choices)
        elif name != "made_zero" or value is not None:
            least, most = (0, MOST_BAGS) if name == "bag_limit" else (-MOST_POINTS, MOST_POINTS)
            if not is_whole(value) or not least <= value <= most:
                yield _(
                    "{field} must be a whole number from {least} to {most}.",
                    field=name,
                    least=total(least),
                    most=most,
                )
