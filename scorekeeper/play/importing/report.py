"""What an import did, or would do. It is worded for one reader, so only its counts are stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...store.archive import Archive
from ...store.game import Game


@dataclass(frozen=True, kw_only=True)
class Report:
    archive: Archive
    added: Sequence[Game]
    games_skipped: int
    """The file's games that the group has, those that are completed included."""
    games_completed: int
    new_players: list[str]
    changes_anything: bool
    warnings: list[str]
    names: Mapping[str, str] = field(default_factory=dict)
    """The group's own, by the players' ids in the file."""
    lookalikes: Mapping[str, tuple[Game, Game]] = field(default_factory=dict)
    """The file's game and the group's, by the name of the answer that says if they are one."""
    nights_added: int = 0
    seasons_added: int = 0
    takes_name: bool = False
    takes_rules: bool = False

    @property
    def games_added(self) -> int:
        return len(self.added)
