"""What an import would add to a group as it now is. Nothing here writes."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlalchemy import select

from ...sparts.problems import Refused
from ...sparts.words import isolated, listed
from ...store.archive import Archive, NightNotes, nights_of
from ...store.game import Game
from ...store.games import NOT_BINNED
from ...store.groups import Group
from ...store.journal import Entry, entries_with_ids
from ...store.models import AliasRow, GameRow, GroupRow, db
from ...store.names import name_key
from ...store.players import Alias, Player
from ...store.seasons import Season, seasons_of
from ..limits import MOST_ALIASES, MOST_PLAYERS
from ..roster import Roster
from ..seasons import MOST_SEASONS
from . import Progress, no_progress
from .completing import Gains, gains
from .duplicates import Match, Matcher
from .wording import named, warning_about

# Games are completed under the group's lock, so this many must not keep a table waiting.
MOST_COMPLETED = 50


@dataclass(frozen=True, kw_only=True)
class Decisions:
    add_lookalikes: bool = False
    """A lookalike was played the same as a game here, under another name, date or id."""
    except_for: Collection[int] = ()
    """The lookalikes to treat the other way, by their places among the file's games."""
    same_as: Mapping[str, str] = field(default_factory=dict)
    """By a name that the group does not know, the id of the player who is meant."""
    take_name: bool | None = None
    take_rules: bool | None = None
    """None means that a backup's are taken if the group has no games outside the bin."""


class KnownPlayer(NamedTuple):
    pk: int
    id: str
    name: str


class Plan:
    games: list[Game]
    """To be added, like the new players, aliases, nights and seasons."""
    new_players: list[Player]
    aliases: list[tuple[Player, Alias]]
    nights: list[NightNotes]
    seasons: list[Season]
    entries: list[Entry]
    known_players: dict[str, KnownPlayer]
    """By their ids in the file."""
    other_warnings: list[str]
    takes_name: bool
    takes_rules: bool

    def __init__(
        self, group: Group, archive: Archive, decisions: Decisions, progress: Progress
    ) -> None:
        self.group, self.archive, self._decisions = group, archive, decisions
        self.games = list(archive.games)
        self.completions: list[tuple[Match, Gains]] = []
        self.lookalikes: dict[int, tuple[Game, Game]] = {}
        """Each with the game here, by its place among the file's games."""
        self.id_here: dict[str, str] = {}
        """For each game that the group has, the group's id by the file's."""
        self.warnings_by_game: list[tuple[int, str]] = []
        self._matcher = Matcher(group, archive)
        self._places = {game.id: place for place, game in enumerate(archive.games)}
        self._revision = -1
        self.catch_up(progress)

    @property
    def changes_anything(self) -> bool:
        added = (
            self.games,
            self.new_players,
            self.aliases,
            self.nights,
            self.seasons,
            self.entries,
        )
        return any((*added, self.completions, self.takes_name, self.takes_rules))

    def catch_up(self, progress: Progress = no_progress) -> None:
        """Take in what was written since the last look. That is quick enough to do under a lock."""
        seen = self._revision
        query = select(GroupRow.revision).filter_by(pk=self.group.pk)
        self._revision = db.session.scalar(query) or 0
        roster = Roster(self.group)
        self.known_players = {
            p.id: row for p in self.archive.players if (row := _find(roster, p, self._decisions))
        }
        self._known = {id: row.id for id, row in self.known_players.items()}
        # A game without an id cannot even be compared while one player has two of its seats.
        self._refuse_double_seats(g for g in self.games if g.id in self.archive.made_up_ids)
        for match in self._matcher.matches(self._known, seen, progress):
            self._take_in(match)
        self.games = [game for game in self.games if game.id not in self.id_here]
        self._refuse_double_seats(self.games)
        self.other_warnings = []
        self._plan_players(roster)
        self._plan_nights()
        self._plan_seasons()
        self._plan_entries()
        self._plan_name_and_rules()

    def _take_in(self, match: Match) -> None:
        game, twin = match.arriving.game, match.here.game
        place = self._places[game.id]
        if not match.certain:
            self.lookalikes[place] = game, twin
            if self._decisions.add_lookalikes != (place in self._decisions.except_for):
                return
        self.id_here[game.id] = twin.id
        gained = gains(match.arriving, match.here, from_backup=self.archive.is_backup)
        has_id = game.id not in self.archive.made_up_ids
        put_off = len(self.completions) == MOST_COMPLETED
        if warning := warning_about(match, gained, self._known, has_id=has_id, put_off=put_off):
            self.warnings_by_game.append((place, warning))
        if gained and not put_off:
            self.completions.append((match, gained))

    def _refuse_double_seats(self, games: Iterable[Game]) -> None:
        pks = {id: row.pk for id, row in self.known_players.items()}
        for game in games if len(set(pks.values())) < len(pks) else ():
            names: dict[object, str] = {}
            for seat in game.seats:
                other = names.setdefault(pks.get(seat.player_id, seat), seat.name)
                if other != seat.name:
                    message = f"seats both {listed([other, seat.name])}, who are one player here"
                    raise Refused.because("same_name", f"{named(game)} {message}.")

    def _plan_players(self, roster: Roster) -> None:
        def seated(games: Iterable[Game]) -> set[str]:
            return {seat.player_id for game in games for seat in game.seats}

        arrivals = {
            match.arriving.game.seats[seat].player_id
            for match, gained in self.completions
            for seat in gained.arrivals
        }
        # Somebody named only in skipped games has another name here, and is nobody new.
        unwanted = seated(self.archive.games) - seated(self.games) - arrivals
        wanted = [
            p for p in self.archive.players if p.id in self.known_players or p.id not in unwanted
        ]
        self.new_players = [player for player in wanted if player.id not in self.known_players]
        if (size := len(roster.players) + len(self.new_players)) > MOST_PLAYERS:
            message = f"A group can have {MOST_PLAYERS} players, and this would make {size:,}."
            raise Refused.because("too_many_players", message)
        aliases = [(p, a) for p in wanted for a in p.aliases if not roster.with_id(a.id)]
        here = db.session.scalars(select(AliasRow.pk).filter_by(group_pk=self.group.pk)).all()
        self.aliases = aliases[: max(MOST_ALIASES - len(here), 0)]
        if len(aliases) > len(self.aliases):
            self.other_warnings.append(
                f"A group can have {MOST_ALIASES:,} former names, so some are left out."
            )

    def _plan_nights(self) -> None:
        here = {n.played_on: n for n in nights_of(self.group)} if self.archive.nights else {}
        self.nights = [night for night in self.archive.nights if night.played_on not in here]
        self.other_warnings += (
            f"The night of {night.played_on} has another title, place or notes in the file."
            " It is left as it is."
            for night in self.archive.nights
            if here.get(night.played_on, night) != night
        )

    def _plan_seasons(self) -> None:
        here = seasons_of(self.group) if self.archive.seasons else []
        self.seasons = []
        for season in self.archive.seasons:
            name = isolated(season.name)
            same = (
                s for s in here if s.id == season.id or name_key(s.name) == name_key(season.name)
            )
            if twin := next(same, None):
                if replace(twin, id=season.id) != season:
                    message = f"The season {name} differs in the file. It is left as it is."
                    self.other_warnings.append(message)
            elif len(here) + len(self.seasons) < MOST_SEASONS:
                self.seasons.append(season)
            else:
                message = f"A group can have {MOST_SEASONS} seasons, so {name} is left out."
                self.other_warnings.append(message)

    def _plan_entries(self) -> None:
        known = entries_with_ids(self.group, [entry.id for entry in self.archive.entries])
        self.entries = [
            replace(entry, game_id=self.id_here.get(entry.game_id, entry.game_id))
            for entry in self.archive.entries
            if entry.id not in known
        ]

    def _plan_name_and_rules(self) -> None:
        any_game = select(GameRow.pk).filter_by(group_pk=self.group.pk).where(NOT_BINNED).limit(1)
        empty = db.session.scalar(any_game) is None
        wanted = (self._decisions.take_name, self._decisions.take_rules)
        name, rules = (empty if decided is None else decided for decided in wanted)
        self.takes_name = name and self.archive.name not in (None, self.group.name)
        self.takes_rules = rules and self.archive.rules not in (None, self.group.chosen_rules)


def _find(roster: Roster, player: Player, decisions: Decisions) -> KnownPlayer | None:
    other_ids = [*(alias.id for alias in player.aliases), decisions.same_as.get(player.name, "")]
    rows = (roster.with_id(player.id), roster.named(player.name), *map(roster.with_id, other_ids))
    row = next(filter(None, rows), None)
    return KnownPlayer(row.pk, row.id, row.name) if row else None
