"""What happened in one round, as it was called."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from .problems import Problem, is_whole, refuse_any

# U+FE0E stops a phone from drawing the suit as an emoji.
CARDS = {
    "queen_of_spades": "Q♠\ufe0e",
    "ten_of_hearts": "10♥\ufe0e",
    "jack_of_diamonds": "J♦\ufe0e",
}
COUNTS = ("bids", "tricks", "hearts")


@dataclass(frozen=True, slots=True)
class Round:
    """Counts are in seat order, and a card's holder is a seat or None.

    An open round has bids alone, with None for whoever has yet to bid.
    """

    bids: tuple[int | None, ...]
    tricks: tuple[int, ...] = ()
    hearts: tuple[int, ...] = ()
    queen_of_spades: int | None = None
    ten_of_hearts: int | None = None
    jack_of_diamonds: int | None = None

    @property
    def scored(self) -> bool:
        return bool(self.tricks)

    def holder(self, card: str) -> int | None:
        seat: int | None = getattr(self, card)
        return seat

    def cards_of(self, seat: int) -> list[str]:
        return [card for card in CARDS if self.holder(card) == seat]

    def reseated(self, order: Sequence[int]) -> "Round":
        """The same round with seat `order[n]` moved to seat n."""
        holders = (self.holder(card) for card in CARDS)
        return Round(
            tuple(self.bids[seat] for seat in order),
            tuple(self.tricks[seat] for seat in order) if self.scored else (),
            tuple(self.hearts[seat] for seat in order) if self.scored else (),
            *(None if seat is None else order.index(seat) for seat in holders),
        )

    def to_dict(self) -> dict[str, Any]:
        counts = {name: list(getattr(self, name)) or None for name in COUNTS}
        return counts | {card: self.holder(card) for card in CARDS}

    @classmethod
    def from_dict(cls, calls: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`. For input that nobody has checked yet, use `parse`."""
        return cls(
            tuple(calls["bids"]),
            tuple(calls.get("tricks") or ()),
            tuple(calls.get("hearts") or ()),
            *(calls.get(card) for card in CARDS),
        )

    @classmethod
    def parse(cls, calls: Mapping[str, Any], players: int) -> Self:
        """Refuse what has not the shape of a round. Whether it can have happened is for checks."""
        refuse_any(_shape_problems(calls, players))
        return cls.from_dict(calls)


def _shape_problems(calls: Mapping[str, Any], players: int) -> Iterator[Problem]:
    scored = any(calls.get(name) is not None for name in ("tricks", "hearts", *CARDS))
    for name in COUNTS if scored else ("bids",):
        counts = calls.get(name)
        if not isinstance(counts, list | tuple) or len(counts) != players:
            yield Problem("incomplete", f"The {name} must be a list of {players}, one per seat.")
        elif not all(count is None or is_whole(count) for count in counts):
            yield Problem("not_a_number", f"The {name} must be whole numbers.")
        elif scored and None in counts:
            yield Problem("incomplete", f"A scored round needs everyone’s {name}.")
    for card, face in CARDS.items():
        if calls.get(card) is not None and not is_whole(calls[card]):
            yield Problem("not_a_number", f"The holder of the {face} must be a seat or null.")
