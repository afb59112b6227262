"""A game night: the games of one date, what was written about it, and who won it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sqlalchemy import ColumnElement, select

from ..store.game import Game
from ..store.games import NOT_BINNED, NotFound, load_games
from ..store.groups import Group
from ..store.models import GameRow, NightRow, db
from ..store.names import name_key
from .results import Result, Score, result_of


@dataclass(frozen=True, slots=True)
class NightStanding:
    place: int
    player_id: str
    name: str
    games: int
    wins: int
    average_place: float


@dataclass(frozen=True)
class Night:
    played_on: date
    results: tuple[Result, ...]
    """In the order begun, with those that do not count."""
    title: str = ""
    place: str = ""
    notes: str = ""

    @cached_property
    def standings(self) -> list[NightStanding]:
        """By most wins, then best average place, in the games that count."""
        played: dict[str, list[Score]] = defaultdict(list)
        for result in self.results:
            for score in result.scores if result.in_statistics else ():
                played[score.player_id].append(score)
        ranked = []
        for scores in played.values():
            places = [score.place for score in scores]
            ranked.append(((-places.count(1), sum(places) / len(places)), scores[0].name, scores))
        ranked.sort(key=lambda row: row[:2])
        merits = [merit for merit, _, _ in ranked]
        return [
            NightStanding(
                merits.index(merit) + 1, scores[0].player_id, name, len(scores), -merit[0], merit[1]
            )
            for merit, name, scores in ranked
        ]

    @cached_property
    def winners(self) -> list[NightStanding]:
        return [standing for standing in self.standings if standing.place == 1]

    @property
    def playing(self) -> bool:
        return not all(result.finished for result in self.results)

    @cached_property
    def player_ids(self) -> frozenset[str]:
        return frozenset(score.player_id for result in self.results for score in result.scores)

    @cached_property
    def search_text(self) -> str:
        return name_key(f"{self.title} {self.place} {self.notes}")


def load_night(group: Group, played_on: date) -> tuple[Night, list[Game]]:
    """The night, and its games in full."""
    games = load_games(group, GameRow.played_on == played_on, NOT_BINNED)
    if not games:
        raise NotFound("No game was played on this date. The night may have been moved.")
    words = words_by_date(group, NightRow.played_on == played_on).get(played_on, ())
    return Night(played_on, tuple(map(result_of, games)), *words), games


def words_by_date(group: Group, *conditions: ColumnElement[bool]) -> dict[date, tuple[str, ...]]:
    """Each night's title, place and notes."""
    query = select(NightRow.played_on, NightRow.title, NightRow.place, NightRow.notes)
    rows = db.session.connection().execute(query.where(NightRow.group_pk == group.pk, *conditions))
    return {day: (title, place, notes) for day, title, place, notes in rows.all()}
