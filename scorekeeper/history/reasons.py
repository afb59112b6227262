"""Why somebody wins or loses, in plain sentences."""

from collections.abc import Iterator

from ..sparts.round import CARDS
from ..sparts.words import counted, isolated, listed, percent, tenths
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


def player_story(standing: Standing, board: Leaderboard, *, own: bool) -> list[str]:
    """Only what sets them apart. On their `own` page it speaks to them."""
    if standing.few_games:
        return []
    others = others_counts(standing, board)
    return [*_edge(standing, own=own), *_bidding_habit(standing, others)]


def others_counts(standing: Standing, board: Leaderboard) -> Counts:
    return Counts(*added([other.counts for other in board.everyone if other is not standing]))


def _wins(standing: Standing) -> str:
    wins = counted(standing.wins, "win") if standing.wins else "no wins"
    return f"{wins} from {counted(standing.games, 'game')}"


def _edge(standing: Standing, *, own: bool = False) -> Iterator[str]:
    if not standing.edge:
        return
    bidding, cards = standing.edge
    name, both = isolated(standing.player.name), bidding + cards
    if (gap := tenths(abs(both))) != "0.0":
        if own and both > 0:
            yield f"You score {gap} points a round more than the table’s average."
        elif own:
            yield f"You score {gap} points a round less than the table’s average."
        elif both > 0:
            yield f"{name} scores {gap} points a round more than the table’s average."
        else:
            yield f"{name} scores {gap} points a round less than the table’s average."
        by_bidding = (bidding > cards) == (both > 0)
        yield "That is mostly the bidding." if by_bidding else "That is mostly the cards."
    counts = standing.counts
    queens, fair = counts.queen_of_spades, counts.fair_queen_of_spades
    # Luck moves such a count by about its square root, so twice that is a real difference.
    if counts.rounds >= ENOUGH_ROUNDS and abs(queens - fair) > max(2 * fair**0.5, fair / 10):
        queen, share = CARDS["queen_of_spades"], percent(abs(queens - fair), fair)
        if own and queens > fair:
            yield f"The {queen} finds you {share} more often than is fair."
        elif own:
            yield f"The {queen} finds you {share} less often than is fair."
        elif queens > fair:
            yield f"The {queen} finds {name} {share} more often than is fair."
        else:
            yield f"The {queen} finds {name} {share} less often than is fair."


def _bidding_habit(standing: Standing, others: Counts) -> Iterator[str]:
    counts = standing.counts
    if counts.rounds < ENOUGH_ROUNDS or not others.rounds:
        return
    made = "An accurate bidder: {rate} of bids are made exactly, against {rest} for everyone else."
    over = "A cautious bidder: {rate} of bids are beaten, against {rest} for everyone else."
    short = "A bold bidder: {rate} of bids fall short, against {rest} for everyone else."
    habits = (
        (made, counts.made, others.made),
        (over, counts.over, others.over),
        (short, counts.short, others.short),
    )
    habit, mine, theirs = max(habits, key=lambda h: h[1] / counts.rounds - h[2] / others.rounds)
    if mine / counts.rounds - theirs / others.rounds >= 0.03:
        yield habit.format(rate=percent(mine, counts.rounds), rest=percent(theirs, others.rounds))
