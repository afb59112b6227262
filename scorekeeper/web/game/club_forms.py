"""Who came to a club night, and the tables drawn for them."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import count, takewhile

from flask import request
from werkzeug.datastructures import MultiDict

from ...locale import _, lazy, ngettext
from ...play.draw import table_counts
from ...play.limits import MOST_ROUNDS, clean_date, clean_name
from ...sparts.problems import Refused
from ...sparts.words import isolated, visible
from ...store.names import name_key
from ...store.players import Player, by_any_name
from ..core.forms import PageForm, date_field, whole_number

MOST_PEOPLE = 120


def who_came(asked: "MultiDict[str, str]", players: Sequence[Player]) -> tuple[list[str], int]:
    """Everyone ticked or typed, by the names that the group has for them, and how many tables."""
    known = {key: player.name for key, player in by_any_name(players).items()}
    typed = [name for name in re.split(r"[,\n]", asked.get("new", "")) if visible(name).strip()]
    names: list[str] = []
    for name in map(clean_name, [*asked.getlist("players"), *typed]):
        name = known.setdefault(name_key(name), name)
        if name in names:
            raise Refused.because(
                "same_name",
                _(
                    "{name} is listed twice. If they are two people, make the names differ.",
                    name=isolated(name),
                ),
            )
        names.append(name)
    counts = table_counts(len(names))
    if not counts or len(names) > MOST_PEOPLE:
        raise Refused.because("table_size", _why_no_draw(len(names)))
    tables = asked.get("tables", type=int)
    return names, tables if tables and tables in counts else counts[-1]


def _why_no_draw(people: int) -> str:
    if people > MOST_PEOPLE:
        return _(
            "A draw takes {most} people, and this has {people}.", most=MOST_PEOPLE, people=people
        )
    if people == 7:
        return _(
            "Seven cannot be split into tables of 4 to 6. They can play at one table, from"
            " New game, with the dealer sitting out."
        )
    return ngettext(
        "A table needs 4 players, and this has {count} player.",
        "A table needs 4 players, and this has {count} players.",
        people,
    )


def tables_in(given: "MultiDict[str, str]") -> list[list[str]]:
    """Each table's names travel as `table-0` and so on, in seat order."""
    lists = takewhile(bool, (given.getlist(f"table-{index}") for index in count()))
    tables = [[clean_name(name) for name in table] for table in lists]
    names = [name_key(name) for table in tables for name in table]
    if not names or len(names) > MOST_PEOPLE or len(set(names)) < len(names):
        raise Refused.because("unreadable", _("These tables could not be read. Make a new draw."))
    return tables


class DrawForm(PageForm):
    played_on = date_field()
    rounds = whole_number(lazy("Rounds"), 1, MOST_ROUNDS, required=False)

    def __init__(self, played_on: date, rounds: int | None) -> None:
        super().__init__(played_on=played_on, rounds=rounds)
        self.tables = tables_in(request.form if request.method == "POST" else request.args)

    @property
    def night(self) -> date:
        return clean_date(self.played_on.data)
