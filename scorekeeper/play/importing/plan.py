"""What an import would add to a group as it now is. Nothing here writes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sqlalchemy import select

from ...sparts.problems import Refused
from ...sparts.words import listed
from ...store.archive import Archive, NightNotes, games_with_pks, nights_of
from ...store.game import Game
from ...store.groups import Group
from ...store.models import GameRow, GroupRow, db
from ...store.players import Alias, Player
from ..limits import MOST_PLAYERS
from ..roster import Roster
from . import Progress
from .duplicates import differences, pair_up


class KnownPlayer(NamedTuple):
    pk: int
    id: str
    name: str


class Plan:
    games: list[Game]
    """To be added, like the new players, aliases and nights."""
    new_players: list[Player]
    aliases: list[tuple[Player, Alias]]
    nights: list[NightNotes]
    known_players: dict[str, KnownPlayer]
    """By their ids in the file."""
    takes_name: bool
    """A group with no games yet takes a backup's name and house rules: it becomes that group."""

    def __init__(self, group: Group, archive: Archive, progress: Progress) -> None:
        self.group, self.archive = group, archive
        self.games = list(archive.games)
        self._revision = -1
        self._paired: set[str] = set()
        self._game_warnings: list[str] = []
        self._night_warnings: list[str] = []
        self.catch_up(progress)

    @property
    def games_skipped(self) -> int:
        return len(self.archive.games) - len(self.games)

    @property
    def warnings(self) -> list[str]:
        return [*self._game_warnings, *self._night_warnings, *self.archive.warnings]

    @property
    def changes_anything(self) -> bool:
        return bool(
            self.games or self.new_players or self.aliases or self.nights or self.takes_name
        )

    def catch_up(self, progress: Progress = lambda stage, done: None) -> None:
        """Take in what was written since the last look. That is quick enough to do under a lock."""
        seen = self._revision
        query = select(GroupRow.revision).filter_by(pk=self.group.pk)
        self._revision = db.session.scalar(query) or 0
        roster = Roster(self.group)
        self.known_players = {
            player.id: row for player in self.archive.players if (row := _find(roster, player))
        }
        self._drop_duplicates(seen, progress)
        self._refuse_double_seats()
        self._plan_players(roster)
        self._plan_nights()
        self._plan_name()

    def _drop_duplicates(self, since: int, progress: Progress) -> None:
        made_up = self.archive.made_up_ids
        ids = {game.id for game in self.games}
        days = {game.played_on for game in self.games if game.id in made_up}
        query = select(GameRow.pk, GameRow.id, GameRow.played_on)
        query = query.where(GameRow.group_pk == self.group.pk, GameRow.revision > since)
        suspects = [
            row
            for row in db.session.execute(query.order_by(GameRow.pk)).all()
            if row.id not in self._paired and (row.id in ids or row.played_on in days)
        ]
        ids, days = {row.id for row in suspects}, {row.played_on for row in suspects}

        def here() -> Iterator[Game]:
            done = 0
            for batch in games_with_pks(self.group, [row.pk for row in suspects]):
                yield from batch
                done += len(batch)
                progress("Looking for games that are here already", done / len(suspects))

        known = {id: row.id for id, row in self.known_players.items()}
        arriving = [game for game in self.games if game.id in ids or game.played_on in days]
        dropped = set()
        for game, twin in pair_up(arriving, made_up, known, here()):
            dropped.add(game.id)
            self._paired.add(twin.id)
            if differing := differences(game, twin, known, with_rules=game.id not in made_up):
                self._warn(twin, f"is here already, but the file differs in {differing}")
            elif twin.binned_at and not game.binned_at:
                self._warn(twin, "is in the bin")
        self.games = [game for game in self.games if game.id not in dropped]

    def _warn(self, game: Game, fact: str) -> None:
        self._game_warnings.append(f"{_named(game)} {fact}. It is left as it is.")

    def _refuse_double_seats(self) -> None:
        pks = {id: row.pk for id, row in self.known_players.items()}
        for game in self.games if len(set(pks.values())) < len(pks) else ():
            names: dict[object, str] = {}
            for seat in game.seats:
                other = names.setdefault(pks.get(seat.player_id, seat), seat.name)
                if other != seat.name:
                    message = f"seats both {other} and {seat.name}, who are one player here"
                    raise Refused.because("same_name", f"{_named(game)} {message}.")

    def _plan_players(self, roster: Roster) -> None:
        def seated(games: Iterable[Game]) -> set[str]:
            return {seat.player_id for game in games for seat in game.seats}

        # Somebody named only in skipped games has been renamed here since, and is nobody new.
        unwanted = seated(self.archive.games) - seated(self.games)
        wanted = [
            p for p in self.archive.players if p.id in self.known_players or p.id not in unwanted
        ]
        self.new_players = [player for player in wanted if player.id not in self.known_players]
        self.aliases = [(p, a) for p in wanted for a in p.aliases if not roster.with_id(a.id)]
        if (size := len(roster.pks) + len(self.new_players)) > MOST_PLAYERS:
            message = f"A group can have {MOST_PLAYERS} players, and this would make {size:,}."
            raise Refused.because("too_many_players", message)

    def _plan_nights(self) -> None:
        here = {n.played_on: n for n in nights_of(self.group)} if self.archive.nights else {}
        self.nights = [night for night in self.archive.nights if night.played_on not in here]
        self._night_warnings = [
            f"The night of {night.played_on} has another title, place or notes in the file."
            " It is left as it is."
            for night in self.archive.nights
            if here.get(night.played_on, night) != night
        ]

    def _plan_name(self) -> None:
        name, rules = self.archive.name, self.archive.rules or self.group.chosen_rules
        differs = (name, rules) != (self.group.name, self.group.chosen_rules)
        any_game = select(GameRow.pk).filter_by(group_pk=self.group.pk).limit(1)
        self.takes_name = bool(name) and differs and db.session.scalar(any_game) is None


def _find(roster: Roster, player: Player) -> KnownPlayer | None:
    by_alias = (roster.with_id(alias.id) for alias in player.aliases)
    row = next(
        filter(None, (roster.with_id(player.id), roster.named(player.name), *by_alias)), None
    )
    return KnownPlayer(row.pk, row.id, row.name) if row else None


def _named(game: Game) -> str:
    return f"The game of {game.played_on} between {listed(game.names)}"
