"""How players are told apart at a glance: a colour and an initial each.

The phone works these out too, in JavaScript, and a test holds the two equal.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from ..sparts.words import visible

# In the order in which they are given out, each as it is drawn on white. css/core/base.css has the
# same values, and those for the dark theme.
PALETTE = {
    "red": "#b8352a",
    "blue": "#1b62ab",
    "green": "#217238",
    "purple": "#7a40b0",
    "amber": "#945a00",
    "teal": "#006f7a",
    "pink": "#b82877",
    "olive": "#5f6a00",
    "brown": "#6e4226",
    "slate": "#4c5a68",
    "indigo": "#35349c",
    "plum": "#74204f",
}
COLOURS = tuple(PALETTE)


class Person(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> str: ...
    @property
    def initial(self) -> str | None: ...


@dataclass(frozen=True, slots=True)
class Look:
    colour: str
    initial: str

    @property
    def ink(self) -> str:
        """For paper and pictures, where no stylesheet gives the colour."""
        return PALETTE[self.colour]


def free_colour(used: Iterable[str]) -> str:
    """The first of the colours that are used least."""
    uses = Counter(used)
    return min(COLOURS, key=lambda colour: uses[colour])


def first_letter(name: str) -> str:
    """The initial of a player who has not chosen one."""
    shown = visible(name).strip()
    return (_letters(shown) or shown or "?")[0].upper()


def looks(players: Sequence[Person]) -> list[Look]:
    """Each player's own colour and initial, changed only where two of them would be the same.

    Clashes are settled in order of name, so the order of `players` makes no difference.
    """
    order = sorted(range(len(players)), key=lambda index: players[index].name)
    by_name = [players[index] for index in order]
    found = dict(zip(order, map(Look, _colours(by_name), _initials(by_name)), strict=True))
    return [found[index] for index in range(len(players))]


def _colours(players: Sequence[Person]) -> list[str]:
    used = [player.colour for player in players]
    given: list[str] = []
    for player in players:
        given.append(free_colour(used + given) if player.colour in given else player.colour)
    return given


def _initials(players: Sequence[Person]) -> list[str]:
    """Dev and Daniel become De and Da. A chosen initial stays, unless two people chose it."""
    wanted = [player.initial or first_letter(player.name) for player in players]
    given: list[str] = []
    for player, initial in zip(players, wanted, strict=True):
        if initial in given or (not player.initial and wanted.count(initial) > 1):
            longer = _longer_initials(player.name)
            given.append(next(text for text in longer if text not in wanted + given))
        else:
            given.append(initial)
    return given


def _longer_initials(name: str) -> Iterator[str]:
    """For Ada King: AK, Ad, Aa, Ak, Ai and so on, and at last A2, A3…"""
    first = first_letter(name)
    later_words = [_letters(word) for word in visible(name).split(" ")[1:]]
    yield from (first + word[0].upper() for word in later_words if word)
    yield from (first + letter.lower() for letter in _letters(visible(name))[1:])
    yield from (f"{first}{number}" for number in count(2))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
