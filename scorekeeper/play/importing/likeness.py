"""Whether two games are one, judged by what was played. Nothing here reads the database.

Names, dates and seats can all be changed afterwards, so a game is recognised by its rounds. One
round has millions of outcomes, but a long history has many rounds too. So the less that two games'
dates and players have in common, the more rounds they must share.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from ...sparts.round import Round
from ...sparts.rules import Rules
from ...sparts.sheet import tally
from ...store.game import Game

ROUNDS_AT_THE_SAME_TABLE, ROUNDS_WITH_MOST_PLAYERS, ROUNDS_WITH_STRANGERS = 1, 2, 3

Pile = tuple[int, ...]
"""One player's bid, tricks, hearts and cards in one round. It is empty for a sitter."""


@dataclass(frozen=True)
class Played:
    """A game, with its players under the ids that the group knows them by."""

    game: Game
    players: tuple[str, ...]
    earlier_totals: Sequence[tuple[int, ...]] = ()

    @classmethod
    def here(cls, game: Game) -> "Played":
        return cls(game, tuple(seat.player_id for seat in game.seats))

    @property
    def table(self) -> tuple[date, frozenset[str]]:
        return self.game.played_on, frozenset(self.players)

    @cached_property
    def marks(self) -> tuple[int, ...]:
        """A hash of each scored round, or of a result's totals, whoever sat where."""
        if self.game.final_totals:
            # As text, because Python gives −1 and −2 the same hash.
            return (hash(str(sorted(self.game.final_totals))),)
        return tuple(
            hash((number, *sorted(filter(None, piles))))
            for number, piles in enumerate(self.piles(), 1)
        )

    def piles(self) -> list[list[Pile]]:
        """For each scored round, by seat. It is not kept, since a file may have many games."""
        return [_piles(round.calls) for round in self.game.rounds if round.calls.scored]

    def totals(self) -> dict[str, int]:
        game, calls = self.game, [round.calls for round in self.game.rounds]
        sheet = tally(len(game.seats), game.rules, calls, game.adjustments)
        return dict(zip(self.players, game.final_totals or sheet.totals, strict=True))


def _piles(round: Round) -> list[Pile]:
    queen, ten, jack = round.queen_of_spades, round.ten_of_hearts, round.jack_of_diamonds
    counts = zip(round.bids, round.tricks, round.hearts, strict=True)
    return [
        ()
        if seat in round.sitting_out
        else (bid or 0, tricks, hearts, seat == queen, seat == ten, seat == jack)
        for seat, (bid, tricks, hearts) in enumerate(counts)
    ]


def same_table(one: Played, other: Played) -> bool:
    """The same date and players, though one may have been saved before somebody arrived."""
    (day, ours), (other_day, theirs) = one.table, other.table
    results = one.game.final_totals or other.game.final_totals
    return day == other_day and (ours == theirs if results else ours <= theirs or theirs <= ours)


def identical(one: Played, other: Played) -> bool:
    return (one.table, one.marks) == (other.table, other.marks) and one.totals() == other.totals()


def evidence(arriving: Played, here: Played) -> int:
    """How many rounds or totals show that the two are one game. 0 if too few do."""
    if arriving.game.final_totals or here.game.final_totals:
        return _of_totals(arriving, here)
    agreeing = [
        n for n, (a, b) in enumerate(zip(arriving.marks, here.marks, strict=False)) if a == b
    ]
    if 2 * len(agreeing) <= min(len(arriving.marks), len(here.marks)):
        return 0  # A few rounds may have been corrected, but most must agree.
    theirs, ours = arriving.piles(), here.piles()
    familiar = sum(
        all(theirs[n][seat] == ours[n][here.players.index(player)] for n in agreeing)
        for seat, player in enumerate(arriving.players)
        if player in here.players
    )
    players = min(len(arriving.players), len(here.players))
    if familiar == players and same_table(arriving, here):
        needed = ROUNDS_AT_THE_SAME_TABLE
    else:
        needed = ROUNDS_WITH_MOST_PLAYERS if 2 * familiar > players else ROUNDS_WITH_STRANGERS
    return len(agreeing) if len(agreeing) >= needed else 0


def _of_totals(arriving: Played, here: Played) -> int:
    """Totals say far less than rounds. Only the date, or a name, or a total may differ."""
    if not (arriving.game.finished and here.game.finished):
        return 0
    theirs, ours = arriving.totals(), here.totals()
    agreeing = len(theirs.items() & ours.items())
    most = 2 * agreeing > len(ours)
    if same_table(arriving, here):
        return agreeing if most else len(ours) * went_on_from(arriving, here)
    same_day = arriving.game.played_on == here.game.played_on
    return agreeing * (arriving.marks == here.marks and (most if same_day else theirs == ours))


def went_on_from(arriving: Played, here: Played) -> bool:
    """Whether a result here has the totals that the file's game had before its last rounds."""
    earlier = (dict(zip(arriving.players, t, strict=True)) for t in arriving.earlier_totals)
    return bool(here.game.final_totals) and here.totals() in earlier


def seats_in_file(arriving: Played, here: Played) -> list[int | None]:
    """For each seat of the game here, the same person's seat in the file, if they have one."""
    seats = {player: seat for seat, player in enumerate(arriving.players)}
    order = [seats.pop(player, None) for player in here.players]
    if None not in order:
        return order
    # Somebody has another name on one side. They are whoever played the same.
    unplaced = list(seats.values())
    rounds = list(zip(arriving.piles(), here.piles(), strict=False))
    for seat in [seat for seat, found in enumerate(order) if found is None]:
        votes = {s: sum(a[s] == b[seat] != () for a, b in rounds) for s in unplaced}
        best = max(votes, key=votes.__getitem__, default=None)
        by_position = not rounds and len(arriving.players) == len(here.players)
        if best is not None and (votes[best] or by_position):
            order[seat] = best
            unplaced.remove(best)
    return order


def differing_rounds(arriving: Played, here: Played, order: Sequence[int | None]) -> list[int]:
    """Among those that both have scored."""
    pairs = zip(arriving.game.rounds, here.game.rounds, strict=False)
    return [
        ours.number
        for theirs, ours in pairs
        if theirs.calls.scored and ours.calls.scored and theirs.calls.reseated(order) != ours.calls
    ]


def rules_once_completed(ours: Game, theirs: Game) -> Rules:
    """While nobody has sat out here, taking the file's rule for that changes no score."""
    if theirs.sit_out_chosen and not any(round.calls.sitting_out for round in ours.rounds):
        return replace(ours.rules, sit_out=theirs.rules.sit_out)
    return ours.rules
