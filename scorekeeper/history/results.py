"""A game boiled down to what the statistics need, small enough to keep thousands in memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import compress
from operator import eq, gt, lt
from sys import intern
from typing import Any, NamedTuple

from ..sparts.round import CARDS
from ..sparts.rules import Rules
from ..sparts.sheet import RoundLine
from ..store.game import Game
from .race import comebacks


class Points(NamedTuple):
    """A player's points over some rounds, beside the average of the tables that they sat at."""

    rounds: int = 0
    bidding: int = 0
    cards: int = 0
    table_bidding: float = 0
    table_cards: float = 0


class Counts(NamedTuple):
    """What a player bid and took, over rounds that add up."""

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

    def taken(self, card: str) -> int:
        return int(getattr(self, card))

    def fair_share(self, card: str) -> float:
        """How many they would have if the table had shared it equally. The kitty's are nobody's."""
        return float(getattr(self, f"fair_{card}"))


def added(rows: Sequence[Sequence[float]]) -> list[Any]:
    """The sum of each column, as in `Points(*added(points))`."""
    return [sum(column) for column in zip(*rows, strict=True)]


@dataclass(frozen=True, slots=True)
class Score:
    """One player's game. From `counts` on, it leaves out rounds that do not add up."""

    player_id: str
    name: str
    total: int
    place: int
    comeback: int
    """The furthest behind that they were, if they won."""
    points: Points
    counts: Counts
    bids: bytes
    tricks: bytes
    best_round: int
    worst_round: int
    best_bid_made: int


@dataclass(frozen=True, slots=True, eq=False)
class Result:
    id: str
    revision: int
    played_on: date
    order: tuple[date, datetime, int]
    """Sorts games oldest first."""
    rules: Rules
    rounds: int
    finished: bool
    in_statistics: bool
    scores: tuple[Score, ...]
    """In seat order."""
    margin: int
    """From first place to second: 0 when first is shared."""

    @property
    def winners(self) -> list[Score]:
        return [score for score in self.scores if score.place == 1]


def sound_lines(game: Game) -> list[RoundLine]:
    """The rounds that add up. No statistic of tricks or cards trusts the others."""
    return [line for line in game.sheet.rounds if not game.problems(line.round)]


def result_of(game: Game) -> Result:
    sheet, size = game.sheet, len(game.seats)
    lines, sound = sheet.rounds, sound_lines(game)
    bidding = added([line.bid_points for line in lines]) or [0] * size
    cards = added([line.card_points for line in lines]) or [0] * size
    table = sum(bidding) / size, sum(cards) / size
    holders = [[line.round.holder(card) for line in sound] for card in CARDS]
    fair_shares = [(len(seats) - seats.count(None)) / size for seats in holders]
    first, second, *_ = sorted(sheet.totals, reverse=True)
    behind = {back.seat: back.behind for back in comebacks(sheet)}

    def score(seat: int, place: int) -> Score:
        bids = bytes([line.round.bids[seat] or 0 for line in sound])
        tricks = bytes([line.round.tricks[seat] for line in sound])
        points = [line.bid_points[seat] + line.card_points[seat] for line in sound] or [0]
        made = list(compress(bids, map(eq, bids, tricks)))
        outcomes = len(made), sum(map(lt, bids, tricks)), sum(map(gt, bids, tricks))
        taken = [seats.count(seat) for seats in holders]
        return Score(
            player_id=intern(game.seats[seat].player_id),
            name=intern(game.seats[seat].name),
            total=sheet.totals[seat],
            place=place,
            comeback=behind.get(seat, 0),
            points=Points(len(lines), bidding[seat], cards[seat], *table),
            counts=Counts._make((len(sound), *outcomes, *taken, *fair_shares)),
            bids=bids,
            tricks=tricks,
            best_round=max(points),
            worst_round=min(points),
            best_bid_made=max(made, default=0),
        )

    return Result(
        id=game.id,
        revision=game.revision,
        played_on=game.played_on,
        order=(game.played_on, game.started_at, game.pk),
        rules=game.rules,
        rounds=game.rounds_scored,
        finished=game.finished,
        in_statistics=game.in_statistics,
        scores=tuple(score(seat, place) for seat, place in enumerate(sheet.places)),
        margin=first - second,
    )
