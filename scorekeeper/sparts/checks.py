"""Rounds that cannot have happened. static/js/rules/ has the same checks for the keypad."""

from collections.abc import Iterator, Sequence

from .deal import HEARTS, kitty_size, tricks_in_round
from .problems import Problem, Refused
from .round import CARDS, Round
from .rules import Rules
from .words import counted, listed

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
        message = f"A round needs {fewest} to {most} players dealt in, not {players}."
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
            yield Problem("out_of_range", f"Seat {seat} cannot sit out, as nobody sits there.")
        elif round.cards_of(seat) or any(
            counts and counts[seat] for counts in (round.bids, round.tricks, round.hearts)
        ):
            message = f"{names[seat]} sits out this round, so cannot have a bid, a trick or a card."
            yield Problem("sitting_out", message)


def _out_of_range(round: Round, names: Sequence[str]) -> Iterator[Problem]:
    tricks = tricks_in_round(len(round.dealt_in))
    for noun, counts, most in (
        ("bid", round.bids, tricks),
        ("tricks", round.tricks, tricks),
        ("hearts", round.hearts, HEARTS),
    ):
        for name, count in zip(names, counts, strict=False):
            if count is not None and not 0 <= count <= most:
                yield Problem(
                    "out_of_range", f"{name}’s {noun} must be from 0 to {most}, not {count}."
                )
    for card, face in CARDS.items():
        seat = round.holder(card)
        if seat is not None and not 0 <= seat < len(names):
            yield Problem("out_of_range", f"The {face} is with seat {seat}, where nobody sits.")


def _totals(round: Round, rules: Rules) -> Iterator[Problem]:
    players = len(round.dealt_in)
    taken, tricks = sum(round.tricks), tricks_in_round(players)
    if taken != tricks:
        yield Problem("trick_total", f"The tricks add up to {taken}, but the round has {tricks}.")

    hearts = sum(round.hearts)
    if hearts > HEARTS:
        yield Problem("too_many_hearts", f"The hearts add up to {hearts}, but there are {HEARTS}.")
    elif hearts == HEARTS and round.ten_of_hearts is None:
        yield Problem(
            "too_many_hearts",
            f"All {HEARTS} hearts are counted, so somebody has the {CARDS['ten_of_hearts']}.",
        )

    loose_hearts = max(HEARTS - hearts, 0)
    loose = [
        f"the {CARDS[card]}"
        for card in ("queen_of_spades", "jack_of_diamonds")
        if round.holder(card) is None
    ]
    hidden = kitty_size(players) if rules.kitty == "aside" else 0
    if loose_hearts + len(loose) > hidden:
        if loose_hearts:
            loose.append(counted(loose_hearts, "heart"))
        reason = (
            f"the kitty hides only {counted(hidden, 'card')}"
            if hidden
            else "every card was captured"
        )
        yield Problem("cards_missing", f"Nobody has claimed {listed(loose)}, but {reason}.")


def _even_bids(round: Round, rules: Rules) -> Iterator[Problem]:
    tricks = tricks_in_round(len(round.dealt_in))
    if rules.last_bid == "uneven" and sum(bid or 0 for bid in round.bids) == tricks:
        message = f"The bids add up to the {tricks} tricks, which the house rules forbid."
        yield Problem("even_bids", message)


def _piles(round: Round, rules: Rules, names: Sequence[str]) -> Iterator[Problem]:
    players = len(round.dealt_in)
    spare = kitty_size(players) if rules.kitty == "taken" else 0
    for seat in round.dealt_in:
        name, tricks, hearts = names[seat], round.tricks[seat], round.hearts[seat]
        if round.ten_of_hearts == seat and hearts == 0:
            yield Problem(
                "ten_without_heart",
                f"{name} has the {CARDS['ten_of_hearts']} but no hearts. Count the ten too.",
            )
        cards = hearts + (round.queen_of_spades == seat) + (round.jack_of_diamonds == seat)
        excess = cards - max(tricks, 0) * players
        if tricks > 0 and 0 < excess <= spare:
            spare = 0  # Only one player can have taken the kitty.
        elif excess > 0:
            took = f"only {counted(tricks, 'trick')}" if tricks else "no tricks"
            yield Problem(
                "too_many_cards", f"{name} has {counted(cards, 'scoring card')} but took {took}."
            )
