"""A game night: the games of one date, what was written about it, and who won it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Self

from ..locale import _
from ..store.game import Game
from ..store.games import NotFound
from ..store.groups import Group
from ..store.names import sort_key, unaccented
from ..store.nights import NightNotes, notes_on
from .club import games_of_night
from .results import Result, Score, result_of

_PUNCTUATION = re.compile(r"""[,.;:!?()"“”„«»]""")


@dataclass(frozen=True, slots=True)
class NightStanding:
    player_id: str
    name: str
    colour: str
    initial: str | None
    games: int
    wins: int
    league_points: int
    total: int
    """Their totals added up. Like the other figures, it leaves out games as a part-timer."""
    place: int = 0


@dataclass(frozen=True)
class Night:
    played_on: date
    results: tuple[Result, ...]
    """In the order begun, with those that do not count."""
    title: str = ""
    place: str = ""
    notes: str = ""

    @classmethod
    def of(cls, written: NightNotes, results: Iterable[Result]) -> Self:
        return cls(written.played_on, tuple(results), written.title, written.place, written.notes)

    @cached_property
    def standings(self) -> list[NightStanding]:
        """By league points, then total points, as a season is."""
        played: dict[str, list[Score]] = defaultdict(list)
        for result in self.results:
            for score in result.scores if result.in_statistics else ():
                played[score.player_id].append(score)
        unplaced = list(map(_added_up, played.values()))
        merits = sorted(map(_merit, unplaced))
        standings = [replace(each, place=merits.index(_merit(each)) + 1) for each in unplaced]
        return sorted(standings, key=lambda s: (s.place, sort_key(s.name)))

    @cached_property
    def leaders(self) -> list[NightStanding]:
        return [standing for standing in self.standings if standing.place == 1]

    @property
    def winners(self) -> list[NightStanding]:
        """Nobody has won the night while one of its games is in progress."""
        return [] if self.playing else self.leaders

    @cached_property
    def playing(self) -> bool:
        return not all(result.finished for result in self.results)

    @cached_property
    def player_ids(self) -> frozenset[str]:
        return frozenset(score.player_id for result in self.results for score in result.scores)

    @cached_property
    def search_text(self) -> str:
        return searchable(f"{self.title} {self.place} {self.notes}")


def searchable(text: str) -> str:
    """Without case, accents or punctuation, so that `"zoes cafe",` finds Zoë’s Café."""
    return _PUNCTUATION.sub(" ", unaccented(text).replace("'", ""))


def _merit(standing: NightStanding) -> tuple[bool, int, int]:
    """Sorts the best first, and last whoever was a part-timer in every game."""
    return not standing.games, -standing.league_points, -standing.total


def _added_up(scores: list[Score]) -> NightStanding:
    player, own = scores[0], [score for score in scores if not score.part_timer]
    return NightStanding(
        player.player_id,
        player.name,
        player.colour,
        player.initial,
        games=len(own),
        wins=sum(score.place == 1 for score in own),
        league_points=sum(score.league_points for score in own),
        total=sum(score.total for score in own),
    )


def load_night(group: Group, played_on: date) -> tuple[Night, list[Game]]:
    """The night, and its games in full."""
    games = games_of_night(group, played_on)
    if not games:
        raise NotFound(_("No game was played on this date. The night may have been moved."))
    return Night.of(notes_on(group, played_on), map(result_of, games)), games
