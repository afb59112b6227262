"""Why somebody wins or loses, in plain sentences."""

from collections.abc import Iterator

from ..sparts.round import CARDS
from ..sparts.words import counted, listed, percent, tenths
from .leaderboard import Leaderboard, Standing
from .results import Counts, added

# Below this many rounds, a habit cannot be told from luck.
ENOUGH_ROUNDS = 20


def leaderboard_story(board: Leaderboard) -> list[str]:
    if not board.standings:
        return []
    leaders = [standing for standing in board.standings if board.place_of(standing) == 1]
    top = leaders[0]
    if len(leaders) > 1:
        story = [f"{listed(s.player.name for s in leaders)} share the lead, rated {top.rating}."]
    else:
        story = [f"{top.player.name} leads, rated {top.rating}, with {_wins(top)}.", *_edge(top)]
    seasoned = [s for s in board.standings if s.counts.rounds >= ENOUGH_ROUNDS]
    if seasoned := [s for s in seasoned if not s.few_games] or seasoned:
        sharp = max(seasoned, key=lambda s: s.counts.made / s.counts.rounds)
        rash = max(seasoned, key=lambda s: s.counts.short / s.counts.rounds)
        story.append(
            f"{sharp.player.name} makes the most bids exactly"
            f" ({percent(sharp.counts.made, sharp.counts.rounds)}), and {rash.player.name} falls"
            f" short most often ({percent(rash.counts.short, rash.counts.rounds)})."
        )
    return story


def player_story(standing: Standing, board: Leaderboard) -> list[str]:
    luck = "" if standing.few_games else f" Luck alone would bring {standing.fair_wins:.0f}."
    return [
        f"{standing.player.name} has {_wins(standing)}.{luck}",
        *_edge(standing),
        *_bidding_habit(standing, others_counts(standing, board)),
    ]


def others_counts(standing: Standing, board: Leaderboard) -> Counts:
    return Counts(*added([other.counts for other in board.everyone if other is not standing]))


def _wins(standing: Standing) -> str:
    return f"{counted(standing.wins, 'win')} from {counted(standing.games, 'game')}"


def _edge(standing: Standing) -> Iterator[str]:
    if not standing.edge:
        return
    bidding, cards = (round(points, 1) for points in standing.edge)
    name, both = standing.player.name, round(bidding + cards, 1)
    if both:
        cause = "the bidding" if (bidding > cards) == (both > 0) else "the cards"
        yield (
            f"{name} scores {tenths(abs(both))} points a round {'more' if both > 0 else 'less'}"
            f" than the table’s average, mostly through {cause}."
        )
    counts = standing.counts
    queens, fair = counts.queen_of_spades, counts.fair_queen_of_spades
    if counts.rounds >= ENOUGH_ROUNDS and abs(queens - fair) > max(2 * fair**0.5, fair / 10):
        yield (
            f"The {CARDS['queen_of_spades']} finds {name} {percent(abs(queens - fair), fair)}"
            f" {'more' if queens > fair else 'less'} often than is fair."
        )


def _bidding_habit(standing: Standing, others: Counts) -> Iterator[str]:
    own = standing.counts
    if own.rounds < ENOUGH_ROUNDS or not others.rounds:
        return
    habits = (
        ("bids accurately, taking exactly the bid", own.made, others.made),
        ("bids cautiously, taking more than the bid", own.over, others.over),
        ("bids boldly, falling short", own.short, others.short),
    )
    habit, mine, theirs = max(habits, key=lambda h: h[1] / own.rounds - h[2] / others.rounds)
    if mine / own.rounds - theirs / others.rounds >= 0.03:
        yield (
            f"{standing.player.name} {habit} in {percent(mine, own.rounds)} of rounds, against"
            f" {percent(theirs, others.rounds)} for everyone else."
        )
