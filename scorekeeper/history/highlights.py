"""What stood out in a game or a night. A highlight that nobody earned is left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ..locale import _, ngettext
from ..sparts.round import CARDS
from ..sparts.sheet import RoundLine
from ..sparts.words import isolated, listed, signed
from ..store.game import Game
from .amounts import how_often
from .race import LEAST_COMEBACK, comebacks
from .stories import moons

LEAST_BIDS = 4
# A highlight that is shared more widely than this is left out.
MOST_SHARING = 2


class Highlight(NamedTuple):
    title: str
    text: str
    game: Game | None = None
    """None if it spans the night."""


class _Hand(NamedTuple):
    """One player's part in a round that adds up."""

    game: Game
    line: RoundLine
    seat: int

    @property
    def name(self) -> str:
        return self.game.names[self.seat]

    @property
    def points(self) -> int:
        return self.line.points[self.seat]


def highlights(games: Sequence[Game]) -> list[Highlight]:
    """Games that do not count are passed over."""
    counting = [game for game in games if game.in_statistics]
    hands = [
        _Hand(game, line, seat)
        for game in counting
        for line in game.sheet.rounds
        if not game.problems(line.round)
        for seat in line.round.dealt_in
    ]
    return [
        *(Highlight(_("The moon"), text, game) for game in counting for text in moons(game)),
        *_comebacks(counting),
        *_best_rounds(hands),
        *_sharpest_bidders(hands),
        *_collector(hands, "queen_of_spades", _("The Queen’s favourite")),
        *_collector(hands, "jack_of_diamonds", _("The Jack’s friend")),
    ]


def _comebacks(games: Sequence[Game]) -> Iterator[Highlight]:
    found = [(back, game) for game in games for back in comebacks(game)]
    furthest = max([LEAST_COMEBACK, *(back.behind for back, _game in found)])
    for back, game in found:
        if back.behind == furthest:
            text = _(
                "{name} was {points} behind after round {round}, and won.",
                name=isolated(game.names[back.seat]),
                points=back.behind,
                round=back.after_round,
            )
            yield Highlight(_("The comeback"), text, game)


def _best_rounds(hands: Sequence[_Hand]) -> Iterator[Highlight]:
    # Points under different house rules are not alike, so each set has its own best round.
    games = {hand.game.id: hand.game for hand in hands}
    scoring = {id: replace(game.rules, sit_out="nothing") for id, game in games.items()}
    by_rules = defaultdict(list)
    for hand in hands:
        by_rules[scoring[hand.game.id]].append(hand)
    title = _("The best round") if len(by_rules) == 1 else _("The best round under its rules")
    for alike in by_rules.values():
        top = max(hand.points for hand in alike)
        best = [hand for hand in alike if hand.points == top]
        said = {"names": listed(dict.fromkeys(hand.name for hand in best)), "points": signed(top)}
        if best[1:]:
            times = how_often(len(best))
            text = _("{points} was scored {how_often}, by {names}.", how_often=times, **said)
            yield Highlight(title, text)
        else:
            # Translators: {names} is one player.
            text = _("{names} scored {points} in round {round}.", round=best[0].line.number, **said)
            yield Highlight(title, text, best[0].game)


def _sharpest_bidders(hands: Sequence[_Hand]) -> Iterator[Highlight]:
    bids = Counter(hand.name for hand in hands)
    made = Counter(
        h.name for h in hands if h.line.round.bids[h.seat] == h.line.round.tricks[h.seat]
    )
    rates = {name: Fraction(made[name], bids[name]) for name in made if bids[name] >= LEAST_BIDS}
    best = [name for name, rate in rates.items() if rate == max(rates.values())]
    if 0 < len(best) <= MOST_SHARING:
        text = " ".join(
            ngettext(
                "{name} took exactly the bid in {made} of {count} round.",
                "{name} took exactly the bid in {made} of {count} rounds.",
                bids[name],
                name=isolated(name),
                made=made[name],
            )
            for name in best
        )
        yield Highlight(_("Sharpest bidder"), text)


def _collector(hands: Sequence[_Hand], card: str, title: str) -> Iterator[Highlight]:
    taken = Counter(hand.name for hand in hands if hand.line.round.holder(card) == hand.seat)
    most = max(taken.values(), default=0)
    names = [name for name, count in taken.items() if count == most]
    if most > 1 and len(names) <= MOST_SHARING:
        # Translators: {card} is the queen of spades or the jack of diamonds, as letter and suit.
        text = ngettext(
            "{names} took the {card} {how_often}.",
            "{names} took the {card} {how_often} each.",
            len(names),
            names=listed(names),
            card=CARDS[card],
            how_often=how_often(most),
        )
        yield Highlight(title, text)
