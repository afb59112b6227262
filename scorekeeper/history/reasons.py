"""Why somebody wins or loses, in plain sentences."""

from collections.abc import Iterator

from ..sparts.round import CARDS
from ..sparts.words import counted, decimals, isolated, listed, percent, tenths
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
        points = counted(top.league_points, "league point")
        if len(leaders) > 1:
            return f"{names} share first place, on {points}."
        return f"{names} is first, with {points} and {_wins(top)}."
    higher = any(standing.rating > top.rating for standing in board.standings)
    among = f"Of those with {ENOUGH_GAMES} games or more, " if higher else ""
    if len(leaders) > 1:
        return f"{among}{names} share the lead, rated {top.rating}."
    return f"{among}{names} leads, rated {top.rating}, with {_wins(top)}."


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
    unjudged = any(0 < s.counts.rounds < ENOUGH_ROUNDS for s in board.standings)
    among = f"Of those with {ENOUGH_ROUNDS} rounds or more, " if unjudged else ""
    yield (
        f"{among}{listed(sharp)} {'make' if sharp[1:] else 'makes'} the most bids exactly ({made}),"
        f" and {listed(rash)} {'fall' if rash[1:] else 'falls'} short most often ({short})."
    )


def player_story(standing: Standing, board: Leaderboard) -> list[str]:
    by_luck = decimals(standing.fair_wins, 0)
    luck = "" if standing.few_games else f" Luck alone would bring {by_luck}."
    return [
        f"{isolated(standing.player.name)} has {_wins(standing)}.{luck}",
        *_edge(standing),
        *_bidding_habit(standing, others_counts(standing, board)),
    ]


def others_counts(standing: Standing, board: Leaderboard) -> Counts:
    return Counts(*added([other.counts for other in board.everyone if other is not standing]))


def _wins(standing: Standing) -> str:
    wins = counted(standing.wins, "win") if standing.wins else "no wins"
    return f"{wins} from {counted(standing.games, 'game')}"


def _edge(standing: Standing) -> Iterator[str]:
    if not standing.edge:
        return
    bidding, cards = standing.edge
    name, both = isolated(standing.player.name), bidding + cards
    if tenths(both) != "0.0":
        cause = "the bidding" if (bidding > cards) == (both > 0) else "the cards"
        yield (
            f"{name} scores {tenths(abs(both))} points a round {'more' if both > 0 else 'less'}"
            f" than the table’s average, mostly through {cause}."
        )
    counts = standing.counts
    queens, fair = counts.queen_of_spades, counts.fair_queen_of_spades
    # Luck moves such a count by about its square root, so twice that is a real difference.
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
            f"{isolated(standing.player.name)} {habit} in {percent(mine, own.rounds)} of rounds,"
            f" against {percent(theirs, others.rounds)} for everyone else."
        )
