"""What a file brings to a group, as plain values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..sparts.rules import Rules
from .game import Game, LogLine
from .journal import Entry
from .nights import NightNotes
from .players import Player
from .seasons import Season

# The colour of a file's player whom the file gives none. The import chooses one.
NO_COLOUR = ""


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
