"""Why somebody wins or loses, in plain sentences."""

from collections.abc import Iterator

from ..locale import _, ngettext
from ..sparts.round import CARDS
from ..sparts.words import isolated, listed, percent, tenths
from .leaderboard import ENOUGH_GAMES, ENOUGH_ROUNDS, Leaderboard, Standing
from .league_recaps import standings_recap
from .results import Counts


def leaderboard_story(board: Leaderboard) -> list[str]:
    if not board.standings:
        return []
    first, *others = board.leaders
    verdict = _best_rated(board) if board.period.all_time else standings_recap(board).verdict
    return [verdict, *([] if others else _edge(first))]


def _best_rated(board: Leaderboard) -> str:
    leaders = board.leaders
    top, names = leaders[0], listed(standing.player.name for standing in leaders)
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


def player_story(standing: Standing, others: Counts, *, own: bool) -> list[str]:
    """Only what sets them apart from the `others`. On their `own` page it speaks to them."""
    if standing.few_games:
        return []
    story = list(_edge(standing, own=own))
    if standing.counts.rounds >= ENOUGH_ROUNDS and others.rounds:
        story += [*_queens(standing.counts), *_bidding_habit(standing.counts, others)]
    return story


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


def _queens(counts: Counts) -> Iterator[str]:
    queens, fair = counts.queen_of_spades, counts.fair_queen_of_spades
    # Luck moves such a count by about its square root, so twice that is a real difference.
    if abs(queens - fair) > max(2 * fair**0.5, fair / 10):
        said = {"queen": CARDS["queen_of_spades"], "share": percent(abs(queens - fair), fair)}
        if queens > fair:
            yield _("The {queen} is taken {share} more often than is fair.", **said)
        else:
            yield _("The {queen} is taken {share} less often than is fair.", **said)


def _bidding_habit(counts: Counts, others: Counts) -> Iterator[str]:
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
