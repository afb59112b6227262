"""A game boiled down to what the statistics need, small enough to keep thousands in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import compress
from operator import eq, gt, itemgetter, lt
from typing import Any, NamedTuple

from ..sparts.deal import tricks_in_round
from ..sparts.league import league_points
from ..sparts.round import CARDS
from ..sparts.rules import Rules
from ..sparts.sheet import RoundLine
from ..store.game import Game
from .race import comebacks


class Points(NamedTuple):
    """A player's points in the rounds that they played, beside the average of those dealt in."""

    rounds: int = 0
    bidding: int = 0
    cards: int = 0
    table_bidding: float = 0
    table_cards: float = 0


class Counts(NamedTuple):
    """What a player bid and took, in the rounds that they played and that add up."""

    rounds: int = 0
    made: int = 0
    over: int = 0
    short: int = 0
    queen_of_spades: int = 0
    ten_of_hearts: int = 0
    jack_of_diamonds: int = 0
    fair_queen_of_spades: float = 0
    fair_ten_of_hearts: float = 0
    fair_jack_of_diamonds: float = 0
    moons: int = 0
    nils: int = 0
    """Those made where the house rules give a bonus for one."""

    def taken(self, card: str) -> int:
        return int(getattr(self, card))

    def fair_share(self, card: str) -> float:
        """How many they would have if the table had shared it equally. The kitty's are nobody's."""
        return float(getattr(self, f"fair_{card}"))


def added(rows: Sequence[Sequence[float]]) -> list[Any]:
    """The sum of each column, as in `Points(*added(points))`."""
    # `zip(*rows)` would make an iterator for every row, and a career has thousands.
    columns = range(len(rows[0]) if rows else 0)
    return [sum(map(itemgetter(column), rows)) for column in columns]


@dataclass(frozen=True, slots=True)
class Score:
    """One player's game. From `counts` on, it leaves out rounds that do not add up."""

    player_id: str
    name: str
    colour: str
    initial: str | None
    total: int
    place: int
    part_timer: bool
    league_points: int
    margin: int
    """How far ahead of second place they finished, if they were first alone."""
    comeback: int
    """The furthest behind that they were, if they won."""
    points: Points
    counts: Counts
    bids: bytes
    """One byte for each round, as in `tricks` and `hand_sizes`."""
    tricks: bytes
    hand_sizes: bytes
    best_round: int | None
    worst_round: int | None
    best_bid_made: int


class Kind(NamedTuple):
    """Totals can be compared only between games of one kind."""

    rules: Rules
    players: int
    rounds: int | None
    """None for a game that was played until someone reached `target`."""
    target: int | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Result:
    id: str
    revision: int
    played_on: date
    order: tuple[date, datetime, int]
    """Sorts games oldest first."""
    scoring: Rules | None
    """The house rules that score a round played, whoever is dealt in. None with totals alone."""
    kind: Kind | None
    """None for a game known by its totals alone."""
    finished: bool
    in_statistics: bool
    scores: tuple[Score, ...]
    """In seat order."""
    full_timers: tuple[Score, ...]
    """The scores of those for whom the game counts: everyone but the part-timers."""

    @property
    def winners(self) -> list[Score]:
        return [score for score in self.scores if score.place == 1]

    def members(self, guests: frozenset[str]) -> list[Score]:
        """The scores that can set a record."""
        return [score for score in self.full_timers if score.player_id not in guests]


def result_of(game: Game) -> Result:
    scores = _scores(game)
    full_timers = tuple(score for score in scores if not score.part_timer)
    scoring = kind = None
    if game.final_totals is None:
        scoring = replace(game.rules, sit_out="nothing", fewest_players=4)
        # What a round sat out scores makes no difference to a game in which nobody sat out.
        sitters = any(stored.calls.sitting_out for stored in game.rounds)
        rules = game.rules if sitters or len(scores) == 3 else scoring
        if game.target and game.sheet.reaches(game.target):
            kind = Kind(rules, len(scores), None, game.target)
        else:
            kind = Kind(rules, len(scores), game.rounds_scored)
    return Result(
        id=game.id,
        revision=game.revision,
        played_on=game.played_on,
        order=(game.played_on, game.started_at, game.pk),
        scoring=scoring,
        kind=kind,
        finished=game.finished,
        in_statistics=game.in_statistics,
        scores=scores,
        full_timers=full_timers,
    )


class _Played(NamedTuple):
    """A scored round, with the figures that are the same for everyone dealt in."""

    line: RoundLine
    sound: bool
    """Whether it adds up. No statistic of tricks or cards trusts a round that does not."""
    hand_size: int
    average_points: tuple[float, float]
    """From bidding, and from cards."""
    fair_shares: list[float]
    """Of each of the three cards."""


def _played(game: Game, line: RoundLine) -> _Played:
    players = len(line.round.dealt_in)
    return _Played(
        line,
        sound=not game.problems(line.round),
        hand_size=tricks_in_round(players),
        average_points=(sum(line.bid_points) / players, sum(line.card_points) / players),
        fair_shares=[(line.round.holder(card) is not None) / players for card in CARDS],
    )


def _scores(game: Game) -> tuple[Score, ...]:
    rounds = [_played(game, line) for line in game.sheet.rounds]
    behind = {back.seat: back.behind for back in comebacks(game)}
    counting = [seat for seat in range(len(game.seats)) if seat not in game.part_timers]
    league = dict(zip(counting, league_points([game.places[s] for s in counting]), strict=True))
    first, *others = sorted((game.totals[seat] for seat in counting), reverse=True)

    def score(seat: int) -> Score:
        own = [played for played in rounds if seat not in played.line.round.sitting_out]
        sound = [played for played in own if played.sound]
        lines = [played.line for played in sound]
        bids = bytes([line.round.bids[seat] or 0 for line in lines])
        tricks = bytes([line.round.tricks[seat] for line in lines])
        points = [line.bid_points[seat] + line.card_points[seat] for line in lines]
        made = list(compress(bids, map(eq, bids, tricks)))
        outcomes = len(made), sum(map(lt, bids, tricks)), sum(map(gt, bids, tricks))
        taken = [[line.round.holder(card) for line in lines].count(seat) for card in CARDS]
        moons = [line.moon for line in lines].count(seat)
        nils = made.count(0) if game.rules.rewards_nil else 0
        player = game.seats[seat]
        return Score(
            player_id=player.player_id,
            name=player.name,
            colour=player.colour,
            initial=player.initial,
            total=game.totals[seat],
            place=game.places[seat],
            part_timer=seat not in league,
            league_points=league.get(seat, 0),
            margin=first - others[0] if others and game.places[seat] == 1 else 0,
            comeback=behind.get(seat, 0),
            points=Points(
                len(own),
                sum([played.line.bid_points[seat] for played in own]),
                sum([played.line.card_points[seat] for played in own]),
                *added([played.average_points for played in own]),
            ),
            counts=Counts(
                len(sound), *outcomes, *taken, *added([p.fair_shares for p in sound])
            )._replace(moons=moons, nils=nils),
            bids=bids,
            tricks=tricks,
            hand_sizes=bytes([played.hand_size for played in sound]),
            best_round=max(points, default=None),
            worst_round=min(points, default=None),
            best_bid_made=max(made, default=0),
        )

    return tuple(map(score, range(len(game.seats))))
