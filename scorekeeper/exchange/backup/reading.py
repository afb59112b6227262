"""Reads a JSON backup. Every later release must go on reading every earlier version.

Each version only adds to the one before, so one reader does for all. With version 2, phones saved
their unsent games as a backup that has little else. Now they save their entries.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ...play.authors import checked_author
from ...play.game_checks import checked_adjustment, checked_game, checked_round, checked_seats
from ...play.journal.entries import read_entry
from ...play.limits import MOST_DEALS, MOST_ROUNDS, clean_id, clean_name, clean_number
from ...play.nights import checked_notes
from ...play.portable_log import ADJUSTMENT_FIELDS, checked_log
from ...play.seasons import checked_season
from ...play.shapes import a_list, an_object
from ...sparts.problems import Refused, is_whole
from ...sparts.rules import Rules
from ...store.archive import Archive, NightNotes
from ...store.game import Game
from ...store.journal import Entry
from ...store.names import name_key
from ...store.seasons import Season
from ..findings import Findings
from ..limits import Limits, too_large
from .journal import PHONE_FORMAT, checked_entry, checked_ids
from .players import Players
from .writing import FORMAT, VERSION

# An upgrade may have joined what was written about a date, beyond what a form takes.
_ROOM_FOR_JOINED_NOTES = 20
_SEASON = ("id", "name", "starts_on", "ends_on", "best_nights")
_GAME = (
    *("id", "played_on", "started_at", "planned_rounds", "ended_early", "binned_at", "next_dealer"),
    *("away", "sit_out_chosen", "extra_rounds", "follows", "table_number", "final_totals"),
    "target",
)


def read_backup(text: str, limits: Limits) -> Archive:
    backup, findings, players = _parsed(text, limits), Findings(), Players()
    if backup["format"] == PHONE_FORMAT:
        limits.check_entries(len(a_list(backup.get("entries"), "entries")))
        entries = _entries(backup, read_entry, findings)
        findings.refuse()
        return Archive(players=(), games=(), entries=entries, from_phone=True)
    name, rules = None, None
    with findings.at("The group"):
        if "group" in backup:
            group = an_object(backup["group"], "group")
            name = clean_name(group.get("name"), "Its name")
            rules = None if group.get("rules") is None else Rules().changed(group["rules"])
    for place, fields in _objects(backup, "players", "Player", findings):
        with findings.at(place):
            players.add(fields)
    # Every game of a refused player would be a problem too, which would hide the cause.
    given = [] if findings.count else a_list(backup.get("games"), "games")
    limits.check_games(len(given))
    archive = Archive(
        is_backup=True,
        name=name,
        rules=rules,
        players=(),
        games=(),
        seasons=_seasons(backup, findings),
        entries=_entries(backup, checked_entry, findings),
    )
    games: dict[str, Game] = {}
    logs, applied = {}, {}
    for place, fields in _objects({"games": given}, "games", "Game", findings):
        game = None
        with findings.at(place):
            game = _game(fields, players, findings, place)
            if game and fields.get("entries") is not None:
                applied[game.id] = checked_ids(fields["entries"])
        if game and games.setdefault(game.id, game) is not game:
            findings.add(place, "bad_id", "An earlier game has the same id.")
        if game and fields.get("log") not in (None, []):
            with findings.at(""):
                logs[game.id] = checked_log(game, fields["log"], place)
    nights = _nights(backup, games, findings)
    ids = [id for by_game in applied.values() for each in by_game.values() for id in each]
    ids += (entry.id for entry in archive.entries)
    if len(set(ids)) < len(ids):
        findings.add("The entries", "bad_id", "Two of them have the same id.")
    findings.refuse()
    return replace(
        archive,
        nights=nights,
        players=list(players.by_id.values()),
        games=list(games.values()),
        logs=logs,
        applied=applied,
    )


def _parsed(text: str, limits: Limits) -> dict[str, Any]:
    if text.count("{") + text.count("[") > limits.brackets:
        raise too_large(f"This JSON has more parts than an upload can: {limits.brackets:,}.")
    try:
        backup: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"Line {error.lineno}, column {error.colno}: This JSON is damaged or cut short."
        raise Refused.because("unreadable", message) from None
    except (ValueError, RecursionError):
        message = "This JSON is nested too deeply, or has a number that is too long."
        raise Refused.because("unreadable", message) from None
    if backup.get("format") not in (FORMAT, PHONE_FORMAT):
        raise Refused.because("not_a_backup", "This JSON is not a Sparts scorekeeper’s backup.")
    version = backup.get("version")
    if not is_whole(version) or version < 1:
        raise Refused.because("bad_version", "The backup’s version must be a number from 1.")
    if version > VERSION:
        message = "This backup is from a newer release. Upgrade the scorekeeper to import it."
        raise Refused.because("bad_version", message)
    return backup


def _objects(
    parent: dict[str, Any], name: str, noun: str, findings: Findings
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object in one of the parent's lists, with its place. The list may be left out."""
    given = parent.get(name)
    for number, fields in enumerate(() if given is None else a_list(given, name), 1):
        if isinstance(fields, dict):
            yield f"{noun} {number}", fields
        else:
            findings.add(f"{noun} {number}", "bad_shape", "It must be an object.")


def _entries(
    backup: dict[str, Any], read: Callable[[dict[str, Any]], Entry], findings: Findings
) -> list[Entry]:
    entries = []
    for place, fields in _objects(backup, "entries", "Entry", findings):
        with findings.at(place):
            entries.append(read(fields))
    return entries


def _nights(
    backup: dict[str, Any], games: Mapping[str, Game], findings: Findings
) -> list[NightNotes]:
    nights: dict[object, NightNotes] = {}
    for place, fields in _objects(backup, "nights", "Night", findings):
        with findings.at(place):
            night = _notes(fields.get("played_on"), fields)
            if nights.setdefault(night.played_on, night) is not night:
                raise Refused.because("bad_date", "An earlier night has the same date.")
    # In version 2, a night whose last game was in the bin is listed under that game's id.
    for place, fields in _objects(backup, "binned_nights", "Binned night", findings):
        with findings.at(place):
            if game := games.get(clean_id(fields.get("game"))):
                night = _notes(game.played_on, fields)
                nights[game.played_on] = nights.get(game.played_on, night).joined(night)
    return [night for night in nights.values() if night.written]


def _notes(played_on: object, fields: dict[str, Any]) -> NightNotes:
    words = fields.get("title"), fields.get("place"), fields.get("notes")
    return checked_notes(played_on, *words, room=_ROOM_FOR_JOINED_NOTES)


def _seasons(backup: dict[str, Any], findings: Findings) -> list[Season]:
    seasons, taken = [], set[str]()
    for place, fields in _objects(backup, "seasons", "Season", findings):
        with findings.at(place):
            season = checked_season(**{name: fields.get(name) for name in _SEASON})
            if taken & (keys := {season.id, name_key(season.name)}):
                raise Refused.because("name_taken", "An earlier season has the same id or name.")
            taken |= keys
            seasons.append(season)
    return seasons


def _game(fields: dict[str, Any], players: Players, findings: Findings, place: str) -> Game | None:
    seats = checked_seats([players.seated(p) for p in a_list(fields.get("players"), "players")])
    names = [seat.name for seat in seats]
    rules = Rules().changed(fields.get("rules"))
    found = findings.count
    rounds, adjustments = [], []
    given_rounds = _objects(fields, "rounds", f"{place}, round", findings)
    for number, (where, calls) in enumerate(given_rounds, 1):
        with findings.at(where):
            marks = {mark: calls.get(mark) is True for mark in ("as_called", "corrected")}
            dealer = calls.get("dealer")
            rounds.append(checked_round(number, calls, rules, names, dealer=dealer, **marks))
    for where, given in _objects(fields, "adjustments", f"{place}, adjustment", findings):
        with findings.at(where):
            parts = {name: given.get(name) for name in ADJUSTMENT_FIELDS}
            adjustments.append(checked_adjustment(len(seats), **parts))
    if findings.count > found:
        return None
    facts = {name: fields.get(name) for name in _GAME}
    game = checked_game(rules=rules, seats=seats, rounds=rounds, adjustments=adjustments, **facts)
    deals = _deals(an_object(fields.get("deals") or {}, "deals"))
    return replace(game, deals=deals, binned_by=checked_author(fields.get("binned_by")))


def _deals(given: dict[str, Any]) -> dict[int, int]:
    return {
        number: clean_number(given[str(number)], "A round’s deals", 1, MOST_DEALS)
        for number in (range(1, MOST_ROUNDS + 2) if given else ())
        if str(number) in given
    }
