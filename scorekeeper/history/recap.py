"""Who won a game, a night or a season, and how. Pages, pictures and shared text all show this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..locale import _, number
from ..sparts.words import isolated, listed, ordinal
from ..store.looks import Look, Person, looks
from ..store.players import Player


class Row(NamedTuple):
    place: int
    player: Person
    points: int
    """A total in a game, and league points otherwise."""
    detail: str = ""


class Award(NamedTuple):
    title: str
    players: list[Player]
    figure: str

    @property
    def names(self) -> str:
        return listed(player.name for player in self.players)


@dataclass(frozen=True, kw_only=True)
class Recap:
    """It is worded for one reader, so it must not be cached."""

    title: str
    """The date, or the season."""
    setting: str
    """At Ben’s · game 2"""
    headline: str
    """Cleo wins"""
    how: str = ""
    """by 13, from 21 behind after round 2"""
    rows: Sequence[Row]
    """Best first."""
    won: bool
    """Whether those in first place have won, or only lead."""
    feats: Sequence[str] = ()
    awards: Sequence[Award] = ()
    footnote: str = ""

    @cached_property
    def looks(self) -> list[Look]:
        return looks([row.player for row in self.rows])

    @property
    def leaders(self) -> list[Look]:
        return self.looks[: sum(row.place == 1 for row in self.rows)]

    @property
    def verdict(self) -> str:
        """The headline and the line under it, as one sentence."""
        if not self.how:
            return f"{self.headline}."
        # Translators: "Cleo wins" and "by 13", or "Ada won the night" and "with 240 league points".
        return _("{headline} {how}.", headline=self.headline, how=self.how)

    @property
    def text(self) -> str:
        """For a group's chat. It has no link, since a link to the group would need a key."""
        return _paragraphs(
            [f"Sparts, {self.title}", self.setting, self.verdict],
            map(_line, self.rows),
            (f"{award.title} · {award.names} · {award.figure}" for award in self.awards),
            [*self.feats, self.footnote],
        )


def dotted(*parts: str) -> str:
    """Those that are not empty, in a row. Each is isolated."""
    return " · ".join(isolated(part) for part in parts if part)


def _line(row: Row) -> str:
    name, points = isolated(row.player.name), number(row.points)
    line = _("{place} {name}: {points}", place=ordinal(row.place), name=name, points=points)
    return f"{line} ({row.detail})" if row.detail else line


def _paragraphs(*paragraphs: Iterable[str]) -> str:
    """Each is given as its lines. Empty lines and empty paragraphs are left out."""
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in paragraphs)))
