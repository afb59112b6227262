"""A score in the lesson's worked round, taken apart into reasons with their points."""

from collections.abc import Iterator

from ..locale import _, ngettext
from .round import CARDS
from .rules import Rules
from .scoring import RoundScore, bid_parts
from .words import signed


def arithmetic(score: RoundScore, seat: int, rules: Rules) -> list[tuple[str, int]]:
    """For a player who is dealt in to a round with no moon. The phone explains real rounds."""
    return [*_bid_steps(score, seat, rules), *_card_steps(score, seat, rules)]


def _bid_steps(score: RoundScore, seat: int, rules: Rules) -> Iterator[tuple[str, int]]:
    bid, tricks = score.round.bids[seat] or 0, score.round.tricks[seat]
    for_bid, for_extra = bid_parts(bid, tricks, rules)
    lost = bid_parts(bid, bid, rules)[0] if tricks > bid and not for_bid else 0
    facts = {"bid": bid, "tricks": tricks, "points": signed(lost)}
    if not lost:
        yield _("Bid {bid}, took {tricks}", **facts), for_bid
    elif bid:
        yield _("Bid {bid}, took {tricks} (only an exact bid gets {points})", **facts), 0
    else:
        yield _("Bid 0, took {tricks} (a missed zero gets no {points})", **facts), 0
    if for_extra:
        yield ngettext("{count} extra trick", "{count} extra tricks", tricks - bid), for_extra
    if penalties := score.bag_penalties[seat]:
        bags = penalties * rules.bag_limit
        yield ngettext("{count} bag", "{count} bags", bags), penalties * rules.bag_penalty


def _card_steps(score: RoundScore, seat: int, rules: Rules) -> Iterator[tuple[str, int]]:
    round = score.round
    for card in round.cards_of(seat):
        yield CARDS[card], getattr(rules, card)
    has_ten = round.ten_of_hearts == seat
    hearts = round.hearts[seat] - has_ten
    if hearts and has_ten:
        yield ngettext("{count} other heart", "{count} other hearts", hearts), hearts * rules.heart
    elif hearts:
        yield ngettext("{count} heart", "{count} hearts", hearts), hearts * rules.heart
