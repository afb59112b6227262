"""A group's changes, put into words: what happened, to what, and from what to what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from flask import url_for

from ...history.corrections import Difference, describe
from ...locale import lazy
from ...sparts.rulebook import differences
from ...sparts.rules import Rules
from ...sparts.words import date_heading, isolated, listed, short_date
from ...store.game import Game
from ...store.games import load_games
from ...store.groups import Group
from ...store.models import ChangeRow, GameRow, LogRow
from ...store.players import Player, players_by_any_id
from ..core.access import can_score
from ..history.player_editing import COLOUR_NAMES, STATUSES

HEADINGS = {
    "name": lazy("Group renamed"),
    "rules": lazy("House rules for new games changed"),
    "organiser": lazy("First organiser chosen"),
    "merge": lazy("Players merged"),
    "night": lazy("Night edited"),
    "night_moved": lazy("Night moved"),
    "game_started": lazy("Game started"),
    "game_binned": lazy("Game moved to the bin"),
    "game_restored": lazy("Game restored from the bin"),
    "game_replaced": lazy("Result replaced, and the old one moved to the bin"),
    # Translators: someone settled a question by not using what a phone had sent.
    "left_out": lazy("A phone’s entries left out"),
    "import": lazy("File imported"),
    "import_undone": lazy("Import undone"),
}
# By kind: the headings for something that came, was edited, and went.
COMINGS_AND_GOINGS = {
    "player": (lazy("Player brought back"), lazy("Player edited"), lazy("Player deleted")),
    "alias": (lazy("Earlier name brought back"), "", lazy("Earlier name forgotten")),
    "season": (lazy("Season added"), lazy("Season edited"), lazy("Season deleted")),
}
LINKS_REPLACED = {
    "watch": lazy("Watch link replaced"),
    "score": lazy("Score and watch links replaced"),
    "organiser": lazy("All three links replaced"),
}
LABELS = {
    "name": lazy("Name"),
    "colour": lazy("Colour"),
    "initial": lazy("Initial"),
    "status": lazy("Plays as"),
    "starts_on": lazy("First day"),
    "ends_on": lazy("Last day"),
    "best_nights": lazy("Nights that count"),
    "played_on": lazy("Date"),
    "title": lazy("Title"),
    "place": lazy("Place"),
    "notes": lazy("Notes"),
}


@dataclass(frozen=True)
class Described:
    row: ChangeRow | LogRow
    heading: str
    about: str
    differences: Sequence[Difference]
    reverted: bool
    url: str | None
    """The page of whatever changed, where a game or an import can be put right."""


def describe_changes(group: Group, rows: Sequence[ChangeRow | LogRow]) -> list[Described]:
    logged = [row.game_pk for row in rows if isinstance(row, LogRow)]
    subjects = [row.subject for row in rows if isinstance(row, ChangeRow)]
    games = load_games(group, GameRow.pk.in_(logged) | GameRow.id.in_(subjects))
    by_pk, by_id = {game.pk: game for game in games}, {game.id: game for game in games}
    players = players_by_any_id(group)
    return [
        _log_line(row, by_pk[row.game_pk])
        if isinstance(row, LogRow)
        else _change(row, by_id.get(row.subject), players.get(row.subject))
        for row in rows
    ]


def _log_line(line: LogRow, game: Game) -> Described:
    [said] = describe(game, [line.number])
    about = _game(game.played_on, game.names)
    url = None if game.binned_at else url_for("corrections.log", game_id=game.id)
    return Described(line, said.heading, about, said.differences, said.reverted, url)


def _change(row: ChangeRow, game: Game | None, player: Player | None) -> Described:
    about, url = _about(row, player), _url(row, game)
    return Described(row, _heading(row), about, _differences(row), row.reverted, url)


def _heading(change: ChangeRow) -> str:
    if change.kind == "links" and change.after:
        return LINKS_REPLACED[change.after["link"]]
    if change.kind in COMINGS_AND_GOINGS:
        came, edited, went = COMINGS_AND_GOINGS[change.kind]
        return came if not change.before else edited if change.after else went
    return HEADINGS[change.kind]


def _about(change: ChangeRow, player: Player | None) -> str:
    facts = change.after or change.before or {}
    match change.kind:
        case "player" | "season":
            return isolated(facts["name"])
        case "alias" if player:
            return isolated(player.name)
        case "night":
            return date_heading(date.fromisoformat(change.subject))
        case "import" | "import_undone":
            return isolated(facts["file_name"])
    if "names" in facts:
        return _game(date.fromisoformat(facts["played_on"]), facts["names"])
    return ""


def _differences(change: ChangeRow) -> Sequence[Difference]:
    before, after = change.before or {}, change.after or {}
    if change.kind == "rules":
        return differences(Rules(**before), Rules(**after))
    if change.kind == "night_moved":
        before, after = before["nights"][0], after["nights"][0]
    if change.kind != "alias" and not (before and after):
        return []
    return [
        (label, _said(before, name), _said(after, name))
        for name, label in LABELS.items()
        if before.get(name) != after.get(name)
    ]


def _said(facts: Mapping[str, Any], name: str) -> str:
    value = facts.get(name)
    if value is None:
        return ""
    match name:
        case "starts_on" | "ends_on" | "played_on":
            return short_date(date.fromisoformat(value))
        case "status":
            return str(STATUSES[value])
        case "colour":
            return str(COLOUR_NAMES[value])
    return str(value)


def _url(change: ChangeRow, game: Game | None) -> str | None:
    if change.kind == "import":
        return url_for("data.show", _anchor="import")
    if game is None or not change.kind.startswith("game_"):
        return None
    if game.binned_at:
        return url_for("bin.show") if can_score() else None
    return url_for("table.show", game_id=game.id)


def _game(played_on: date, names: Sequence[str]) -> str:
    return f"{short_date(played_on)} · {listed(names)}"
