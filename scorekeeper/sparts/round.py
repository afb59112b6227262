"""What happened in one round, as it was called."""

from collections import UserDict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from ..locale import _, lazy
from .problems import Problem, Refused, is_whole, refuse_any

# Each language has its own letters. U+FE0E stops a phone from drawing the suit as an emoji.
FACES = {
    # Translators: Change only the letter, and write the card the same way in every message.
    "queen_of_spades": lazy("Q♠\ufe0e"),
    "ten_of_hearts": "10♥\ufe0e",
    # Translators: Change only the letter, and write the card the same way in every message.
    "jack_of_diamonds": lazy("J♦\ufe0e"),
}


class _Cards(UserDict[str, str]):
    """Gives each face as a real string, which can be joined, hashed or sent as JSON."""

    def __getitem__(self, card: str) -> str:
        return str(self.data[card])


CARDS = _Cards(FACES)
COUNTS = ("bids", "tricks", "hearts")


@dataclass(frozen=True, slots=True)
class Round:
    """Counts are in seat order, and a card's holder is a seat or None.

    An open round has bids alone, with None for whoever has yet to bid or sits out. In a scored
    round, whoever sits out has 0 in every list.
    """

    bids: tuple[int | None, ...]
    tricks: tuple[int, ...] = ()
    hearts: tuple[int, ...] = ()
    queen_of_spades: int | None = None
    ten_of_hearts: int | None = None
    jack_of_diamonds: int | None = None
    sitting_out: tuple[int, ...] = ()
    """The seats that are not dealt in, in order."""

    @property
    def scored(self) -> bool:
        return bool(self.tricks)

    @property
    def dealt_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.bids)) if seat not in self.sitting_out)

    def holder(self, card: str) -> int | None:
        seat: int | None = getattr(self, card)
        return seat

    def cards_of(self, seat: int) -> list[str]:
        return [card for card in CARDS if self.holder(card) == seat]

    def reseated(self, order: Sequence[int | None]) -> "Round":
        """The same round with seat `order[n]` moved to seat n.

        None, or a seat that the round does not have, stands for someone who sat it out. Seats
        left out of `order` are dropped, so `round.reseated(round.dealt_in)` has no sitters.
        """
        dealt_in = self.dealt_in
        seats = [seat if seat in dealt_in else None for seat in order]

        def moved(counts: Sequence[Any], for_sitter: int | None) -> tuple[Any, ...]:
            return tuple(for_sitter if s is None else counts[s] for s in seats) if counts else ()

        queen, ten, jack = (
            order.index(seat) if seat is not None and seat in order else None
            for seat in map(self.holder, CARDS)
        )
        return Round(
            moved(self.bids, 0 if self.scored else None),
            moved(self.tricks, 0),
            moved(self.hearts, 0),
            queen,
            ten,
            jack,
            tuple(new for new, seat in enumerate(seats) if seat is None),
        )

    def to_dict(self) -> dict[str, Any]:
        """`sitting_out` is there only if somebody sits out."""
        counts = {name: list(getattr(self, name)) or None for name in COUNTS}
        sitters = {"sitting_out": list(self.sitting_out)} if self.sitting_out else {}
        return counts | {card: self.holder(card) for card in CARDS} | sitters

    @classmethod
    def from_dict(cls, calls: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`. For input that nobody has checked yet, use `parse`."""
        return cls(
            tuple(calls["bids"]),
            tuple(calls.get("tricks") or ()),
            tuple(calls.get("hearts") or ()),
            calls.get("queen_of_spades"),
            calls.get("ten_of_hearts"),
            calls.get("jack_of_diamonds"),
            tuple(calls.get("sitting_out") or ()),
        )

    @classmethod
    def parse(cls, calls: Mapping[str, Any], players: int) -> Self:
        """Read unchecked input, and refuse it unless it has the shape of a round.

        A sitter's counts may be 0 or None. `checks` says whether the round can have happened.
        """
        sitters = [] if calls.get("sitting_out") is None else calls["sitting_out"]
        if not isinstance(sitters, list | tuple) or not all(map(is_whole, sitters)):
            raise Refused.because("not_a_number", _("sitting_out must be a list of seats."))
        scored = any(calls.get(name) is not None for name in ("tricks", "hearts", *CARDS))
        refuse_any(_shape_problems(calls, players, sitters, scored=scored))
        blank = 0 if scored else None
        counts = {
            name: [(n or blank) if seat in sitters else n for seat, n in enumerate(calls[name])]
            for name in (COUNTS if scored else ("bids",))
        }
        return cls.from_dict({**calls, **counts, "sitting_out": sorted(set(sitters))})


def _shape_problems(
    calls: Mapping[str, Any], players: int, sitters: Sequence[int], *, scored: bool
) -> Iterator[Problem]:
    for name in COUNTS if scored else ("bids",):
        counts = calls.get(name)
        if not isinstance(counts, list | tuple) or len(counts) != players:
            message = _(
                "{field} must be a list of {count}, one per seat.", field=name, count=players
            )
            yield Problem("incomplete", message)
        elif not all(count is None or is_whole(count) for count in counts):
            yield Problem("not_a_number", _("{field} must be whole numbers.", field=name))
        elif scored and any(n is None and seat not in sitters for seat, n in enumerate(counts)):
            messages = {
                "bids": _("A scored round needs everyone’s bids."),
                "tricks": _("A scored round needs everyone’s tricks."),
                "hearts": _("A scored round needs everyone’s hearts."),
            }
            yield Problem("incomplete", messages[name])
    for card in CARDS:
        if calls.get(card) is not None and not is_whole(calls[card]):
            message = _("The holder of the {card} must be a seat or null.", card=CARDS[card])
            yield Problem("not_a_number", message)
