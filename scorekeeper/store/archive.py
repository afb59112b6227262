"""What an import brings, as plain values, and what is written about a group's nights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from sqlalchemy import ColumnElement, select

from ..sparts.rules import Rules
from .game import Game, LogLine
from .groups import Group
from .journal import Entry
from .models import NightRow, db
from .players import Player
from .seasons import Season

# The colour of a file's player whom the file gives none. The import chooses one.
NO_COLOUR = ""


@dataclass(frozen=True, slots=True)
class NightNotes:
    played_on: date
    title: str = ""
    place: str = ""
    notes: str = ""

    @property
    def written(self) -> bool:
        return bool(self.title or self.place or self.notes)

    def joined(self, other: "NightNotes") -> "NightNotes":
        """On this date, with whatever the other says differently added after it."""

        def both(between: str, *texts: str) -> str:
            return between.join(dict.fromkeys(filter(None, texts)))

        return NightNotes(
            self.played_on,
            both(" / ", self.title, other.title),
            both(" / ", self.place, other.place),
            both("\n\n", self.notes, other.notes),
        )


@dataclass(frozen=True, kw_only=True)
class Archive:
    """What a file holds, once it has been checked. Only a backup has a name and rules."""

    players: Sequence[Player]
    games: Sequence[Game]
    is_backup: bool = False
    name: str | None = None
    rules: Rules | None = None
    nights: Sequence[NightNotes] = ()
    seasons: Sequence[Season] = ()
    logs: Mapping[str, Sequence[LogLine]] = field(default_factory=dict)
    """By game id, oldest line first."""
    applied: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """The ids of the entries that were carried out, as `applied_ids` gives them."""
    entries: Sequence[Entry] = ()
    """A backup's entries that were not carried out, or all those in a phone's file."""
    from_phone: bool = False
    made_up_ids: frozenset[str] = frozenset()
    """The ids given to games that had none in the file."""
    earlier_totals: Mapping[str, Sequence[tuple[int, ...]]] = field(default_factory=dict)
    """For a result that was added up from a row for each round, the totals on the way."""
    games_without_rules: int = 0
    """How many games named no house rules, and were scored with those that the reader was given."""
    warnings: Sequence[str] = ()


def nights_of(group: Group, *conditions: ColumnElement[bool]) -> list[NightNotes]:
    """Those that something was written about."""
    words = (NightRow.title, NightRow.place, NightRow.notes)
    query = select(NightRow.played_on, *words).where(NightRow.group_pk == group.pk, *conditions)
    nights = (NightNotes(*row) for row in db.session.execute(query.order_by("played_on")).all())
    return [night for night in nights if night.written]


def notes_on(group: Group, played_on: date) -> NightNotes:
    """Blank if nothing was written."""
    return next(iter(nights_of(group, NightRow.played_on == played_on)), NightNotes(played_on))
