"""What an import would add to a group as it now is. Nothing here writes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import select

from ...locale import _
from ...sparts.problems import Refused
from ...sparts.words import isolated, listed, short_date
from ...store.archive import Archive
from ...store.game import Game
from ...store.games import NOT_BINNED
from ...store.groups import Group
from ...store.journal import Entry, entries_with_ids
from ...store.looks import free_colour
from ...store.models import AliasRow, GameRow, GroupRow, db
from ...store.names import name_key
from ...store.nights import nights_of
from ...store.players import Player
from ...store.seasons import Season, seasons_of
from ..limits import MOST_ALIASES, MOST_PLAYERS
from ..roster import Roster
from ..seasons import MOST_SEASONS
from .completing import Gains, gains
from .duplicates import Match, Matcher
from .report import Report
from .wording import warning_about

# Games are completed under the group's lock, so this many must not keep a table waiting.
MOST_COMPLETED = 50
MOST_WARNINGS = 100


def matched_names(answers: Mapping[str, str]) -> dict[str, str]:
    """By a name that the group does not know, the id of the player who is meant."""
    names = {field: id for field, id in answers.items() if id and field.startswith("name-")}
    return {field.removeprefix("name-"): id for field, id in names.items()}


class KnownPlayer(NamedTuple):
    pk: int
    id: str
    name: str


class Plan:
    """Its games, new players, aliases, nights, seasons and entries are those to be added."""

    def __init__(self, group: Group, archive: Archive, answers: Mapping[str, str]) -> None:
        self.group, self.archive, self._answers = group, archive, answers
        self.games = list(archive.games)
        self.completions: list[tuple[Match, Gains]] = []
        self.id_here: dict[str, str] = {}
        """For each game that the group has, the group's id by the file's."""
        self._lookalikes: dict[str, tuple[Game, Game]] = {}
        self._about_games: list[tuple[int, str]] = []
        self._matcher = Matcher(group, archive)
        self._places = {game.id: place for place, game in enumerate(archive.games)}
        self._revision = -1
        self.catch_up()

    @property
    def changes_anything(self) -> bool:
        added = self.games, self.new_players, self.aliases, self.nights, self.seasons, self.entries
        return any((*added, self.completions, self.takes_name, self.takes_rules))

    @property
    def entries(self) -> list[Entry]:
        """Looked up each time, since an undone game's entries go when it gives up its id."""
        known = entries_with_ids(self.group, [entry.id for entry in self.archive.entries])
        return [
            replace(entry, game_id=self.id_here.get(entry.game_id, entry.game_id))
            for entry in self.archive.entries
            if entry.id not in known
        ]

    def report(self) -> Report:
        about_games = (warning for _place, warning in sorted(self._about_games))
        warnings = [*self._warnings, *self.archive.warnings, *about_games]
        if len(warnings) > MOST_WARNINGS:
            more = _("There are more warnings than these {count}.", count=MOST_WARNINGS)
            warnings[MOST_WARNINGS:] = [more]
        return Report(
            archive=self.archive,
            added=self.games,
            games_skipped=len(self.archive.games) - len(self.games),
            games_completed=len(self.completions),
            new_players=[player.name for player in self.new_players],
            changes_anything=self.changes_anything,
            warnings=warnings,
            names={id: player.name for id, player in self.known_players.items()},
            lookalikes=self._lookalikes,
            nights_added=len(self.nights),
            seasons_added=len(self.seasons),
            takes_name=self.takes_name,
            takes_rules=self.takes_rules,
        )

    def catch_up(self) -> None:
        """Take in what was written since the last look. That is quick enough to do under a lock."""
        seen = self._revision
        query = select(GroupRow.revision).filter_by(pk=self.group.pk)
        self._revision = db.session.scalar(query) or 0
        roster, matched = Roster(self.group), matched_names(self._answers)
        # By their ids in the file.
        self.known_players = {
            p.id: row for p in self.archive.players if (row := _find(roster, p, matched))
        }
        known = {id: row.id for id, row in self.known_players.items()}
        # A game without an id cannot even be compared while one player has two of its seats.
        self._refuse_double_seats(g for g in self.games if g.id in self.archive.made_up_ids)
        for match in self._matcher.matches(known, seen):
            self._take_in(match)
        self.games = [game for game in self.games if game.id not in self.id_here]
        self._refuse_double_seats(self.games)
        self._warnings: list[str] = []
        self._plan_players(roster)
        self._plan_nights()
        self._plan_seasons()
        self._plan_name_and_rules()

    def _take_in(self, match: Match) -> None:
        game, twin = match.arriving.game, match.here.game
        place = self._places[game.id]
        if not match.certain:
            self._lookalikes[answer := f"lookalike-{place}"] = game, twin
            if (self._answers.get(answer) or self._answers.get("lookalikes")) == "add":
                return
        self.id_here[game.id] = twin.id
        gained = gains(match.arriving, match.here, from_backup=self.archive.is_backup)
        has_id = game.id not in self.archive.made_up_ids
        put_off = len(self.completions) == MOST_COMPLETED
        warning = warning_about(match, gained, self.known_players, has_id=has_id, put_off=put_off)
        if warning:
            self._about_games.append((place, warning))
        if gained and not put_off:
            self.completions.append((match, gained))

    def _refuse_double_seats(self, games: Iterable[Game]) -> None:
        pks = {id: row.pk for id, row in self.known_players.items()}
        for game in games if len(set(pks.values())) < len(pks) else ():
            names: dict[object, str] = {}
            for seat in game.seats:
                other = names.setdefault(pks.get(seat.player_id, seat), seat.name)
                if other != seat.name:
                    message = _(
                        "A game of {date} seats both {names}, who are one player here.",
                        date=short_date(game.played_on),
                        names=listed([other, seat.name]),
                    )
                    raise Refused.because("same_name", message)

    def _plan_players(self, roster: Roster) -> None:
        def seated(games: Iterable[Game]) -> Counter[str]:
            return Counter(seat.player_id for game in games for seat in game.seats)

        games = seated(self.games)
        arrivals = {
            match.arriving.game.seats[seat].player_id
            for match, gained in self.completions
            for seat in gained.arrivals
        }
        # Somebody named only in skipped games has another name here, and is nobody new.
        unwanted = seated(self.archive.games).keys() - games.keys() - arrivals
        wanted = [
            p for p in self.archive.players if p.id in self.known_players or p.id not in unwanted
        ]
        new = {player.id: player for player in wanted if player.id not in self.known_players}
        used = [row.colour for row in roster.players] + [player.colour for player in new.values()]
        # Those who have played most get colours first, so that the usual table has no two alike.
        for id in sorted((id for id in new if not new[id].colour), key=lambda id: -games[id]):
            used.append(free_colour(used))
            new[id] = replace(new[id], colour=used[-1])
        self.new_players = list(new.values())
        if len(roster.players) + len(self.new_players) > MOST_PLAYERS:
            message = _("A group can have {most} players, and this is more.", most=MOST_PLAYERS)
            raise Refused.because("too_many_players", message)
        aliases = [(p, a) for p in wanted for a in p.aliases if not roster.with_id(a.id)]
        here = db.session.scalars(select(AliasRow.pk).filter_by(group_pk=self.group.pk)).all()
        self.aliases = aliases[: max(MOST_ALIASES - len(here), 0)]
        if len(aliases) > len(self.aliases):
            self._warnings.append(_("There is no room for some players’ former names."))

    def _plan_nights(self) -> None:
        here = {n.played_on: n for n in nights_of(self.group)} if self.archive.nights else {}
        self.nights = [night for night in self.archive.nights if night.played_on not in here]
        for night in self.archive.nights:
            if here.get(night.played_on, night) != night:
                day = short_date(night.played_on)
                self._warnings.append(_("The night of {date} keeps the notes it has.", date=day))

    def _plan_seasons(self) -> None:
        here = seasons_of(self.group) if self.archive.seasons else []
        self.seasons: list[Season] = []
        for season in self.archive.seasons:
            name, key = isolated(season.name), name_key(season.name)
            same = (s for s in here if s.id == season.id or name_key(s.name) == key)
            if twin := next(same, None):
                if replace(twin, id=season.id) != season:
                    self._warnings.append(_("The season {name} stays as it is here.", name=name))
            elif len(here) + len(self.seasons) < MOST_SEASONS:
                self.seasons.append(season)
            else:
                self._warnings.append(_("There is no room for the season {name}.", name=name))

    def _plan_name_and_rules(self) -> None:
        any_game = select(GameRow.pk).filter_by(group_pk=self.group.pk).where(NOT_BINNED).limit(1)
        unless_told = "add" if db.session.scalar(any_game) is None else "skip"
        name = self._answers.get("take_name", unless_told) == "add"
        rules = self._answers.get("take_rules", unless_told) == "add"
        self.takes_name: bool = name and self.archive.name not in (None, self.group.name)
        self.takes_rules: bool = rules and self.archive.rules not in (None, self.group.chosen_rules)


def _find(roster: Roster, player: Player, matched: Mapping[str, str]) -> KnownPlayer | None:
    other_ids = [*(alias.id for alias in player.aliases), matched.get(player.name, "")]
    rows = (roster.with_id(player.id), roster.named(player.name), *map(roster.with_id, other_ids))
    row = next(filter(None, rows), None)
    return KnownPlayer(row.pk, row.id, row.name) if row else None
