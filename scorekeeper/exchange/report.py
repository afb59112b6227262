"""What an import did, or would do, as plain values that can be stored as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..play.importing.entries import Received
from ..play.importing.plan import Plan
from ..sparts.rulebook import summary
from ..sparts.rules import Rules
from ..store.game import Game
from .choices import Choices
from .layout import OWN, Layout, left_out

MOST_WARNINGS = 100
GAMES_LISTED = 10
LOOKALIKES_LISTED = 10


@dataclass(frozen=True)
class Listed:
    played_on: str
    rounds: int | None
    """None for a result without rounds."""
    totals: list[tuple[str, int]]
    binned: bool
    absent: list[str]
    """Who has a column in the file, and no total in this game."""


@dataclass(frozen=True)
class Lookalike:
    place: int
    """Among the file's games."""
    in_file: Listed
    here: Listed


@dataclass(frozen=True)
class Offer:
    """A backup's name or house rules, where they differ from the group's."""

    value: Any
    taken: bool


@dataclass(frozen=True, kw_only=True)
class Report:
    games_added: int
    games_skipped: int
    """The file's games that the group has, those that are completed included."""
    games_completed: int
    new_players: list[str]
    nights_added: int = 0
    """Those with a title, a place or notes."""
    seasons_added: int = 0
    name: Offer | None = None
    house_rules: Offer | None = None
    scored_with: dict[str, Any] | None = None
    """The rules for games that named none. None if there were no such games."""
    has_own_rules: bool
    lookalikes: Sequence[Lookalike] = ()
    more_lookalikes: int = 0
    warnings: list[str]
    other_warnings: Sequence[str] = ()
    """The warnings without those about lookalikes, for a page that asks about them instead."""
    latest_games: list[Listed]
    layout: Layout
    changes_anything: bool


def report_of(plan: Plan, rules: Rules, layout: Layout) -> Report:
    archive, group = plan.archive, plan.group
    names = {id: row.name for id, row in plan.known_players.items()}
    added = sorted(plan.games, key=lambda g: (g.played_on, g.started_at))
    lookalikes = sorted(plan.lookalikes.items())
    by_game = sorted(plan.warnings_by_game)
    general = [*plan.other_warnings, *archive.warnings]
    by_column = any(column["taken"] == OWN for column in layout["columns"].values())
    everyone = [names.get(p.id, p.name) for p in archive.players] if by_column else []
    other_rules = archive.rules if archive.rules != group.rules else None
    return Report(
        games_added=len(added),
        games_skipped=len(archive.games) - len(added),
        games_completed=len(plan.completions),
        new_players=[player.name for player in plan.new_players],
        nights_added=len(plan.nights),
        seasons_added=len(plan.seasons),
        name=Offer(archive.name, plan.takes_name)
        if archive.name and archive.name != group.name
        else None,
        house_rules=Offer(other_rules.to_dict(), plan.takes_rules) if other_rules else None,
        scored_with=rules.to_dict() if archive.games_without_rules else None,
        has_own_rules=sum(not g.final_totals for g in archive.games) > archive.games_without_rules,
        lookalikes=[
            Lookalike(place, _listed(game, {}), _listed(twin, {}))
            for place, (game, twin) in lookalikes[:LOOKALIKES_LISTED]
        ],
        more_lookalikes=len(lookalikes[LOOKALIKES_LISTED:]),
        warnings=_capped([*general, *(w for _, w in by_game)]),
        other_warnings=_capped([*general, *(w for n, w in by_game if n not in plan.lookalikes)]),
        latest_games=[_listed(game, names, everyone) for game in reversed(added[-GAMES_LISTED:])],
        layout=layout,
        changes_anything=plan.changes_anything,
    )


def report_of_entries(received: Received, layout: Layout) -> Report:
    waiting = (
        "Some of its entries differ from what is here, or cannot go in yet. They are kept, and any"
        " scorer can settle them from the home page."
    )
    return Report(
        games_added=len(received.added),
        games_skipped=received.games_known,
        games_completed=received.games_completed,
        new_players=received.new_players,
        has_own_rules=True,
        warnings=[waiting] if received.open_entries else [],
        latest_games=[_listed(game, {}) for game in reversed(received.added[-GAMES_LISTED:])],
        layout=layout,
        changes_anything=received.changes_anything,
    )


def all_warnings(report: Report, choices: Choices, option: str) -> Iterator[str]:
    """For the API and the command, which have no preview. `option` is like `?{}={}`."""
    encoding = report.layout["settings"].get("encoding")
    if encoding and encoding != choices.encoding:
        name = encoding.replace("cp125", "Windows-125")
        yield (
            f"This file is not in Unicode, so it was read as {name}. If names look wrong, undo the"
            f" import and name its code page, as in {option.format('encoding', 'cp1250')}."
        )
    yield from (*left_out(report.layout), *report.warnings)
    if report.house_rules and not report.house_rules.taken:
        rules = summary(Rules(**report.house_rules.value))
        yield f"The group keeps its own house rules for new games. The backup’s were: {rules}."


def _capped(warnings: list[str]) -> list[str]:
    if (more := len(warnings) - MOST_WARNINGS) > 1:
        return [*warnings[:MOST_WARNINGS], f"There are {more:,} more warnings."]
    return warnings


def _listed(game: Game, names: dict[str, str], everyone: Sequence[str] = ()) -> Listed:
    """`names` are the group's own, by the players' ids in the file."""
    shown = [names.get(seat.player_id, seat.name) for seat in game.seats]
    return Listed(
        game.played_on.isoformat(),
        None if game.final_totals else game.rounds_scored,
        list(zip(shown, game.totals, strict=True)),
        bool(game.binned_at),
        [name for name in everyone if name not in shown],
    )
