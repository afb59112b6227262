"""What is written about a group's nights, as plain values."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, select

from .groups import Group
from .models import NightRow, db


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


def nights_of(group: Group, *conditions: ColumnElement[bool]) -> list[NightNotes]:
    """Those that something was written about."""
    words = (NightRow.title, NightRow.place, NightRow.notes)
    query = select(NightRow.played_on, *words).where(NightRow.group_pk == group.pk, *conditions)
    nights = (NightNotes(*row) for row in db.session.execute(query.order_by("played_on")).all())
    return [night for night in nights if night.written]


def notes_on(group: Group, played_on: date) -> NightNotes:
    """Blank if nothing was written."""
    return next(iter(nights_of(group, NightRow.played_on == played_on)), NightNotes(played_on))
