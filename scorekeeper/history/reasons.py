"""Why somebody wins or loses, in plain sentences."""

from collections.abc import Iterator

from ..locale import _, ngettext
from ..sparts.round import CARDS
from ..sparts.words import isolated, listed, percent, tenths
from .leaderboard import ENOUGH_GAMES, ENOUGH_ROUNDS, Leaderboard, Standing
from .results import Counts, added


def leaderboard_story(board: Leaderboard) -> list[str]:
    if not board.standings:
        return []
    first, *others = board.leaders
    return [_who_leads(board), *([] if others else _edge(first)), *_bidders(board)]


def _who_leads(board: Leaderboard) -> str:
    """For a period it is worded to be true both while the period runs and afterwards."""
    leaders = board.leaders
    top, names = leaders[0], listed(standing.player.name for standing in leaders)
    if not board.period.all_time:
        if len(leaders) > 1:
            return ngettext(
                "{names} share first place, on {count} league point.",
                "{names} share first place, on {count} league points.",
                top.league_points,
                names=names,
            )
        return ngettext(
            "{name} is first, with {count} league point.",
            "{name} is first, with {count} league points.",
            top.league_points,
            name=names,
        )
    said = {"names": names, "rating": top.rating, "games": ENOUGH_GAMES}
    if any(standing.rating > top.rating for standing in board.standings):
        return ngettext(
            "Of those with {games} games or more, {names} leads, rated {rating}.",
            "Of those with {games} games or more, {names} share the lead, rated {rating}.",
            len(leaders),
            **said,
        )
    return ngettext(
        "{names} leads, rated {rating}.",
        "{names} share the lead, rated {rating}.",
        len(leaders),
        **said,
    )


def _bidders(board: Leaderboard) -> Iterator[str]:
    judged = [s for s in board.standings if s.counts.rounds >= ENOUGH_ROUNDS]
    if len(judged) < 2:
        return

    def most(outcome: str) -> tuple[list[str], str]:
        """Whoever has the highest rate, as the tables round it."""
        shares = {s.player.name: (getattr(s.counts, outcome), s.counts.rounds) for s in judged}
        top = percent(*max(shares.values(), key=lambda share: share[0] / share[1]))
        return [name for name, share in shares.items() if percent(*share) == top], top

    (sharp, made), (rash, short) = most("made"), most("short")
    if len(judged) in (len(sharp), len(rash)):
        return
    yield ngettext(
        "{names} makes the most bids exactly ({rate}).",
        "{names} make the most bids exactly ({rate}).",
        len(sharp),
        names=listed(sharp),
        rate=made,
    )
    yield ngettext(
        "{names} falls short most often ({rate}).",
        "{names} fall short most often ({rate}).",
        len(rash),
        names=listed(rash),
        rate=short,
    )
    if any(0 < s.counts.rounds < ENOUGH_ROUNDS for s in board.standings):
        yield _("That is among those with {rounds} rounds or more.", rounds=ENOUGH_ROUNDS)


def player_story(standing: Standing, board: Leaderboard, *, own: bool) -> list[str]:
    """Only what sets them apart. On their `own` page it speaks to them."""
    if standing.few_games:
        return []
    others = others_counts(standing, board)
    return [*_edge(standing, own=own), *_bidding_habit(standing, others)]


def others_counts(standing: Standing, board: Leaderboard) -> Counts:
    return Counts(*added([other.counts for other in board.everyone if other is not standing]))


def _edge(standing: Standing, *, own: bool = False) -> Iterator[str]:
    if not standing.edge:
        return
    bidding, cards = standing.edge
    name, both = isolated(standing.player.name), bidding + cards
    if (gap := tenths(abs(both))) != tenths(0):
        said = {"name": name, "gap": gap}
        if own and both > 0:
            yield _("You score {gap} points a round more than the table’s average.", **said)
        elif own:
            yield _("You score {gap} points a round less than the table’s average.", **said)
        elif both > 0:
            yield _("{name} scores {gap} points a round more than the table’s average.", **said)
        else:
            yield _("{name} scores {gap} points a round less than the table’s average.", **said)
        by_bidding = (bidding > cards) == (both > 0)
        yield _("That is mostly the bidding.") if by_bidding else _("That is mostly the cards.")
    counts = standing.counts
    queens, fair = counts.queen_of_spades, counts.fair_queen_of_spades
    # Luck moves such a count by about its square root, so twice that is a real difference.
    if counts.rounds >= ENOUGH_ROUNDS and abs(queens - fair) > max(2 * fair**0.5, fair / 10):
        share = percent(abs(queens - fair), fair)
        said = {"name": name, "queen": CARDS["queen_of_spades"], "share": share}
        if own and queens > fair:
            yield _("The {queen} finds you {share} more often than is fair.", **said)
        elif own:
            yield _("The {queen} finds you {share} less often than is fair.", **said)
        elif queens > fair:
            yield _("The {queen} finds {name} {share} more often than is fair.", **said)
        else:
            yield _("The {queen} finds {name} {share} less often than is fair.", **said)


def _bidding_habit(standing: Standing, others: Counts) -> Iterator[str]:
    counts = standing.counts
    if counts.rounds < ENOUGH_ROUNDS or not others.rounds:
        return
    gaps = {
        outcome: getattr(counts, outcome) / counts.rounds - getattr(others, outcome) / others.rounds
        for outcome in ("made", "over", "short")
    }
    habit = max(gaps, key=gaps.__getitem__)
    if gaps[habit] < 0.03:
        return
    said = {
        "rate": percent(getattr(counts, habit), counts.rounds),
        "rest": percent(getattr(others, habit), others.rounds),
    }
    yield {
        "made": _(
            "Accurate bidding: {rate} of bids are made exactly, against {rest} for everyone else.",
            **said,
        ),
        "over": _(
            "Cautious bidding: {rate} of bids are beaten, against {rest} for everyone else.", **said
        ),
        "short": _(
            "Bold bidding: {rate} of bids fall short, against {rest} for everyone else.", **said
        ),
    }[habit]
