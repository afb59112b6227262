"""Rounds that cannot have happened. static/js/rules/ has the same checks for the keypad."""

from collections.abc import Iterator, Sequence

from ..locale import _, ngettext
from .deal import HEARTS, kitty_size, tricks_in_round
from .problems import Problem, Refused
from .round import CARDS, COUNTS, Round
from .rules import Rules
from .words import isolated, listed

# The problems that a miscount can cause. The cards may have been shuffled before anyone notices,
# so a round that has only these can be saved as it was called. That goes for bids that add up
# against the house rule too, because the round has been played by then.
MISCOUNTS = frozenset(
    {"trick_total", "too_many_hearts", "cards_missing", "too_many_cards", "even_bids"}
)


def problems_with(round: Round, rules: Rules, names: Sequence[str]) -> list[Problem]:
    problems = list(_sitters(round, names))
    players = len(round.dealt_in)
    if players not in rules.table_sizes:
        # The other checks all depend on the number of cards that each player is dealt.
        fewest, most = min(rules.table_sizes), max(rules.table_sizes)
        message = _(
            "A round needs {fewest} to {most} players dealt in, not {count}.",
            fewest=fewest,
            most=most,
            count=players,
        )
        return [Problem("table_size", message), *problems]
    problems += _out_of_range(round, names)
    if round.scored:
        problems += _totals(round, rules)
        problems += _piles(round, rules, names)
        problems += _even_bids(round, rules)
    return problems


def adds_up(round: Round, rules: Rules) -> bool:
    """Whether the tricks and cards of a scored round were counted right."""
    return not any(_totals(round, rules)) and not any(_piles(round, rules, [""] * len(round.bids)))


def only_miscounts(problems: Sequence[Problem]) -> bool:
    return all(problem.code in MISCOUNTS for problem in problems)


def check(round: Round, rules: Rules, names: Sequence[str], *, as_called: bool = False) -> None:
    problems = problems_with(round, rules, names)
    if problems and not (as_called and only_miscounts(problems)):
        raise Refused(problems)


def _sitters(round: Round, names: Sequence[str]) -> Iterator[Problem]:
    for seat in round.sitting_out:
        if not 0 <= seat < len(names):
            message = _("Seat {seat} cannot sit out, as nobody sits there.", seat=seat)
            yield Problem("out_of_range", message)
        elif round.cards_of(seat) or any(
            counts and counts[seat] for counts in (round.bids, round.tricks, round.hearts)
        ):
            message = _(
                "{name} sits out this round, so cannot have a bid, a trick or a card.",
                name=isolated(names[seat]),
            )
            yield Problem("sitting_out", message)


def _out_of_range(round: Round, names: Sequence[str]) -> Iterator[Problem]:
    tricks = tricks_in_round(len(round.dealt_in))
    for field in COUNTS:
        most = HEARTS if field == "hearts" else tricks
        for name, count in zip(names, getattr(round, field), strict=False):
            if count is not None and not 0 <= count <= most:
                facts = {"name": isolated(name), "most": most, "count": count}
                messages = {
                    "bids": _("{name}’s bid must be from 0 to {most}, not {count}.", **facts),
                    "tricks": _("{name}’s tricks must be from 0 to {most}, not {count}.", **facts),
                    "hearts": _("{name}’s hearts must be from 0 to {most}, not {count}.", **facts),
                }
                yield Problem("out_of_range", messages[field])
    for card in CARDS:
        seat = round.holder(card)
        if seat is not None and not 0 <= seat < len(names):
            message = _(
                "The {card} is with seat {seat}, where nobody sits.", card=CARDS[card], seat=seat
            )
            yield Problem("out_of_range", message)


def _totals(round: Round, rules: Rules) -> Iterator[Problem]:
    players = len(round.dealt_in)
    taken, tricks = sum(round.tricks), tricks_in_round(players)
    if taken != tricks:
        message = _(
            "The tricks add up to {count}, but the round has {tricks}.", count=taken, tricks=tricks
        )
        yield Problem("trick_total", message)

    hearts = sum(round.hearts)
    if hearts > HEARTS:
        message = _("The hearts add up to {count}, but there are 13.", count=hearts)
        yield Problem("too_many_hearts", message)
    elif hearts == HEARTS and round.ten_of_hearts is None:
        message = _("All 13 hearts are counted, so somebody has the 10♥\ufe0e.")
        yield Problem("too_many_hearts", message)

    loose_hearts = max(HEARTS - hearts, 0)
    loose = [card for card in ("queen_of_spades", "jack_of_diamonds") if round.holder(card) is None]
    hidden = kitty_size(players) if rules.kitty == "aside" else 0
    if loose_hearts + len(loose) > hidden:
        yield Problem("cards_missing", _unclaimed(loose, loose_hearts, hidden))


def _unclaimed(cards: Sequence[str], hearts: int, hidden: int) -> str:
    # Translators: These two are what nobody has claimed, in "Nobody has claimed {cards}".
    named = {"queen_of_spades": _("the Q♠\ufe0e"), "jack_of_diamonds": _("the J♦\ufe0e")}
    loose = [named[card] for card in cards]
    if hearts:
        loose.append(ngettext("{count} heart", "{count} hearts", hearts))
    if not hidden:
        return _("Nobody has claimed {cards}, but every card was captured.", cards=listed(loose))
    return ngettext(
        "Nobody has claimed {cards}, but the kitty hides only {count} card.",
        "Nobody has claimed {cards}, but the kitty hides only {count} cards.",
        hidden,
        cards=listed(loose),
    )


def _even_bids(round: Round, rules: Rules) -> Iterator[Problem]:
    tricks = tricks_in_round(len(round.dealt_in))
    if rules.last_bid == "uneven" and sum(bid or 0 for bid in round.bids) == tricks:
        message = _(
            "The bids add up to the {tricks} tricks, which the house rules forbid.", tricks=tricks
        )
        yield Problem("even_bids", message)


def _piles(round: Round, rules: Rules, names: Sequence[str]) -> Iterator[Problem]:
    players = len(round.dealt_in)
    spare = kitty_size(players) if rules.kitty == "taken" else 0
    for seat in round.dealt_in:
        name, tricks, hearts = names[seat], round.tricks[seat], round.hearts[seat]
        if round.ten_of_hearts == seat and hearts == 0:
            message = _(
                "{name} has the 10♥\ufe0e but no hearts. Count the ten too.", name=isolated(name)
            )
            yield Problem("ten_without_heart", message)
        cards = hearts + (round.queen_of_spades == seat) + (round.jack_of_diamonds == seat)
        excess = cards - max(tricks, 0) * players
        if tricks > 0 and 0 < excess <= spare:
            spare = 0  # Only one player can have taken the kitty.
        elif excess > 0:
            yield Problem("too_many_cards", _too_many_cards(isolated(name), cards, tricks))


def _too_many_cards(name: str, cards: int, tricks: int) -> str:
    held = ngettext("{count} scoring card", "{count} scoring cards", cards)
    if not tricks:
        return _("{name} has {cards} but took no tricks.", name=name, cards=held)
    return ngettext(
        "{name} has {cards} but took only {count} trick.",
        "{name} has {cards} but took only {count} tricks.",
        tricks,
        name=name,
        cards=held,
    )
