"""Who won a night, and what stood out in it or in a game. What the facts do not show is unsaid."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from ..locale import _, ngettext, pgettext
from ..sparts.round import CARDS
from ..sparts.sheet import RoundLine
from ..sparts.words import isolated, listed, signed
from ..store.game import Game
from .amounts import how_often
from .nights import Night
from .race import comebacks

# Smaller deficits are made up in nearly every game.
LEAST_COMEBACK = 10
LEAST_BIDS = 4
# A highlight that is shared more widely than this is shortened or left out.
MOST_SHARING = 2


@dataclass(frozen=True, slots=True)
class Highlight:
    title: str
    text: str
    game_id: str | None = None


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


def night_verdict(night: Night) -> str:
    """Who won the night, and on what."""
    if not night.leaders:
        return _("No game has finished yet.") if night.playing else _("None of its games counts.")
    points, names = night.leaders[0].league_points, listed(each.name for each in night.leaders)
    others = night.standings[len(night.leaders) :]
    level = listed(each.name for each in others if each.games and each.league_points == points)
    verdict = _night_so_far if night.playing else _night_won
    return verdict(names, points, level, shared=len(night.leaders) > 1)


def _night_so_far(names: str, points: int, level: str, *, shared: bool) -> str:
    if shared:
        return ngettext(
            "{names} share the lead, with {count} league point each.",
            "{names} share the lead, with {count} league points each.",
            points,
            names=names,
        )
    if level:
        return ngettext(
            "{name} leads the night on total points, level on {count} league point with {names}.",
            "{name} leads the night on total points, level on {count} league points with {names}.",
            points,
            name=names,
            names=level,
        )
    return ngettext(
        "{name} leads the night, with {count} league point.",
        "{name} leads the night, with {count} league points.",
        points,
        name=names,
    )


def _night_won(names: str, points: int, level: str, *, shared: bool) -> str:
    if shared:
        return ngettext(
            "{names} shared the night, with {count} league point each.",
            "{names} shared the night, with {count} league points each.",
            points,
            names=names,
        )
    if level:
        return ngettext(
            "{name} won the night on total points, level on {count} league point with {names}.",
            "{name} won the night on total points, level on {count} league points with {names}.",
            points,
            name=names,
            names=level,
        )
    return ngettext(
        "{name} won the night, with {count} league point.",
        "{name} won the night, with {count} league points.",
        points,
        name=names,
    )


def highlights(games: Sequence[Game]) -> list[Highlight]:
    """Of one game or of a night's, numbered as given. Games that do not count are passed over."""
    numbers = {game.id: n for n, game in enumerate(games, 1)} if len(games) > 1 else {}
    counting = [game for game in games if game.in_statistics]
    hands = [
        _Hand(game, line, seat)
        for game in counting
        for line in game.sheet.rounds
        if not game.problems(line.round)
        for seat in line.round.dealt_in
    ]
    return [
        *_moons(counting, numbers),
        *_comeback(counting, numbers),
        *_best_rounds(hands, numbers),
        *_sharpest_bidder(hands),
        *_collector(hands, "queen_of_spades", _("The Queen’s favourite")),
        *_collector(hands, "jack_of_diamonds", _("The Jack’s friend")),
    ]


def _round_name(game: Game, round: int, numbers: Mapping[str, int]) -> str:
    if game.id in numbers:
        # Translators: this and "round {round}" are the {round} of the highlights, after "in" or
        # "after".
        return pgettext(
            "within a sentence", "round {round} of game {game}", round=round, game=numbers[game.id]
        )
    return pgettext("within a sentence", "round {round}", round=round)


def _moons(games: Sequence[Game], numbers: Mapping[str, int]) -> Iterator[Highlight]:
    """Of a night. A single game's are in its story."""
    for game in games if numbers else ():
        for line in game.sheet.rounds:
            if line.moon is not None:
                text = _(
                    "{name} shot the moon in round {round} of game {game}.",
                    name=isolated(game.names[line.moon]),
                    round=line.number,
                    game=numbers[game.id],
                )
                yield Highlight(_("The moon"), text, game.id)


def _comeback(games: Sequence[Game], numbers: Mapping[str, int]) -> Iterator[Highlight]:
    found = [(back, game) for game in games for back in comebacks(game)]
    furthest = max((back.behind for back, _game in found), default=0)
    if furthest >= LEAST_COMEBACK:
        equal = [(back, game) for back, game in found if back.behind == furthest]
        text = " ".join(
            _(
                "{name} was {points} behind after {round}, and won.",
                name=isolated(game.names[back.seat]),
                points=back.behind,
                round=_round_name(game, back.after_round, numbers),
            )
            for back, game in equal
        )
        yield Highlight(_("The comeback"), text, equal[0][1].id)


def _best_rounds(hands: Sequence[_Hand], numbers: Mapping[str, int]) -> Iterator[Highlight]:
    # Points under different house rules are not alike, so each set has its own best round.
    games = {hand.game.id: hand.game for hand in hands}
    scoring = {id: replace(game.rules, sit_out="nothing") for id, game in games.items()}
    sets = dict.fromkeys(scoring.values())
    title = _("The best round") if len(sets) == 1 else _("The best round under its rules")
    for rules in sets:
        alike = [hand for hand in hands if scoring[hand.game.id] == rules]
        top = max(hand.points for hand in alike)
        best = [hand for hand in alike if hand.points == top]
        text = _shared_best(best, numbers) if best[1:] else _single_best(best[0], numbers)
        yield Highlight(title, text, best[0].game.id)


def _single_best(hand: _Hand, numbers: Mapping[str, int]) -> str:
    round, seat = hand.line.round, hand.seat
    said = {
        "name": isolated(hand.name),
        "points": signed(hand.points),
        "round": _round_name(hand.game, hand.line.number, numbers),
        "bid": round.bids[seat],
    }
    if round.jack_of_diamonds == seat:
        return ngettext(
            "{name} scored {points} in {round}, bidding {bid} and taking {count} trick"
            " and the {jack}.",
            "{name} scored {points} in {round}, bidding {bid} and taking {count} tricks"
            " and the {jack}.",
            round.tricks[seat],
            jack=CARDS["jack_of_diamonds"],
            **said,
        )
    return ngettext(
        "{name} scored {points} in {round}, bidding {bid} and taking {count} trick.",
        "{name} scored {points} in {round}, bidding {bid} and taking {count} tricks.",
        round.tricks[seat],
        **said,
    )


def _shared_best(best: Sequence[_Hand], numbers: Mapping[str, int]) -> str:
    points = signed(best[0].points)
    by_round: dict[str, list[str]] = {}
    for hand in best:
        by_round.setdefault(_round_name(hand.game, hand.line.number, numbers), []).append(hand.name)
    if len(by_round) > MOST_SHARING:
        return _(
            "{points} was scored {how_often}, by {names}.",
            points=points,
            how_often=how_often(len(best)),
            names=listed(dict.fromkeys(hand.name for hand in best)),
        )
    (round, names), *others = ((round, listed(names)) for round, names in by_round.items())
    said = {"points": points, "names": names, "round": round}
    if others:
        [(other_round, other_names)] = others
        return _(
            "{points} was scored by {names} in {round}, and by {other_names} in {other_round}.",
            other_names=other_names,
            other_round=other_round,
            **said,
        )
    return _("{points} was scored by {names} in {round}.", **said)


def _sharpest_bidder(hands: Sequence[_Hand]) -> Iterator[Highlight]:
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
        yield Highlight(ngettext("The sharpest bidder", "The sharpest bidders", len(best)), text)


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
