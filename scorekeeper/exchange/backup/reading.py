"""Reads a JSON backup. Every later release must go on reading every earlier version.

Each version only adds to the one before, so one reader does for all. With version 2, phones saved
their unsent games as a backup that has little else. Now they save their entries.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from ...locale import _
from ...play.authors import checked_author
from ...play.game_checks import checked_adjustment, checked_game, checked_round, checked_seats
from ...play.journal.entries import read_entry
from ...play.limits import MOST_DEALS, MOST_ROUNDS, clean_id, clean_name, clean_number
from ...play.nights import checked_notes
from ...play.portable_log import ADJUSTMENT_FIELDS, checked_log
from ...play.seasons import checked_season
from ...play.shapes import a_list, an_object
from ...sparts.problems import Refused, is_whole, refuse_any
from ...sparts.rules import Rules
from ...store.archive import Archive
from ...store.game import Game
from ...store.names import name_key
from ...store.nights import NightNotes
from ..findings import Findings
from ..limits import Limits, check_size
from .journal import PHONE_FORMAT, checked_entry, checked_ids
from .players import Players
from .writing import FORMAT, VERSION

Fields = dict[str, Any]
Part = TypeVar("Part")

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

    def each(name: str, noun: str, read: Callable[[Fields], Part]) -> list[Part]:
        parts = []
        for place, fields in _objects(backup.get(name), noun, findings):
            with findings.at(place):
                parts.append(read(fields))
        return parts

    if backup["format"] == PHONE_FORMAT:
        check_size(limits, "entries", len(a_list(backup.get("entries"), "entries")))
        entries = each("entries", "Entry", read_entry)
        refuse_any(findings.problems())
        return Archive(players=(), games=(), entries=entries, from_phone=True)
    group = an_object(backup.get("group", {}), "group")
    each("players", "Player", players.add)
    # Every game of a refused player would be a problem too, which would hide the cause.
    refuse_any(findings.problems())
    check_size(limits, "games", len(a_list(backup.get("games"), "games")))
    games, logs, applied = dict[str, Game](), {}, {}
    for place, fields in _objects(backup["games"], "Game", findings):
        game = None
        with findings.at(place):
            game = _game(fields, players, findings, place)
            if game and games.setdefault(game.id, game) is not game:
                raise Refused.because("bad_id", "An earlier game has the same id.")
            if game and fields.get("entries") is not None:
                applied[game.id] = checked_ids(fields["entries"])
        if game and fields.get("log") not in (None, []):
            with findings.at(""):
                logs[game.id] = checked_log(game, fields["log"], place)

    def binned_night(fields: Fields) -> NightNotes | None:
        """In version 2, a night whose last game was in the bin is listed under that game's id."""
        game = games.get(clean_id(fields.get("game")))
        return _notes(fields | {"played_on": game.played_on}) if game else None

    nights: dict[object, NightNotes] = {}
    for night in (*each("nights", "Night", _notes), *each("binned_nights", "Night", binned_night)):
        if night and night.written:
            nights[night.played_on] = nights.get(night.played_on, night).joined(night)
    seasons = each("seasons", "Season", lambda f: checked_season(**{n: f.get(n) for n in _SEASON}))
    entries = each("entries", "Entry", checked_entry)
    ids = [id for by_game in applied.values() for its_ids in by_game.values() for id in its_ids]
    for place, keys in (
        ("The entries", [*ids, *(entry.id for entry in entries)]),
        ("The seasons", [key for season in seasons for key in (season.id, name_key(season.name))]),
    ):
        if len(set(keys)) < len(keys):
            findings.add(place, "bad_id", "Two of them have the same id or name.")
    refuse_any(findings.problems())
    return Archive(
        is_backup=True,
        name=clean_name(group.get("name"), "The group’s name") if group else None,
        rules=None if group.get("rules") is None else Rules().changed(group["rules"]),
        players=list(players.by_id.values()),
        games=list(games.values()),
        nights=list(nights.values()),
        seasons=seasons,
        logs=logs,
        applied=applied,
        entries=entries,
    )


def _parsed(text: str, limits: Limits) -> Fields:
    check_size(limits, "brackets", text.count("{") + text.count("["))
    try:
        backup: Fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        message = _("This JSON is damaged or cut short: {cause}.", cause=error)
        raise Refused.because("unreadable", message) from None
    if backup.get("format") not in (FORMAT, PHONE_FORMAT):
        raise Refused.because("not_a_backup", _("This JSON is not a Sparts scorekeeper’s backup."))
    version = backup.get("version")
    if not is_whole(version) or version < 1:
        raise Refused.because("bad_version", "The backup’s version must be a number from 1.")
    if version > VERSION:
        message = _("This backup is from a newer release. Upgrade the scorekeeper to import it.")
        raise Refused.because("bad_version", message)
    return backup


def _objects(given: object, noun: str, findings: Findings) -> Iterator[tuple[str, Fields]]:
    """Each object in a list, with its place. The list may be left out."""
    for number, fields in enumerate(() if given is None else a_list(given, f"The {noun} list"), 1):
        if isinstance(fields, dict):
            yield f"{noun} {number}", fields
        else:
            findings.add(f"{noun} {number}", "bad_shape", "It must be an object.")


def _notes(fields: Fields) -> NightNotes:
    parts = map(fields.get, ("played_on", "title", "place", "notes"))
    return checked_notes(*parts, room=_ROOM_FOR_JOINED_NOTES)


def _game(fields: Fields, players: Players, findings: Findings, place: str) -> Game | None:
    seats = checked_seats([players.seated(p) for p in a_list(fields.get("players"), "players")])
    names = [seat.name for seat in seats]
    rules = Rules().changed(fields.get("rules"))
    found = findings.count
    rounds, adjustments = [], []
    given_rounds = _objects(fields.get("rounds"), f"{place}, round", findings)
    for number, (where, calls) in enumerate(given_rounds, 1):
        with findings.at(where):
            marks = {mark: calls.get(mark) is True for mark in ("as_called", "corrected")}
            dealer = calls.get("dealer")
            rounds.append(checked_round(number, calls, rules, names, dealer=dealer, **marks))
    for where, given in _objects(fields.get("adjustments"), f"{place}, adjustment", findings):
        with findings.at(where):
            parts = {name: given.get(name) for name in ADJUSTMENT_FIELDS}
            adjustments.append(checked_adjustment(len(seats), **parts))
    if findings.count > found:
        return None
    facts = {name: fields.get(name) for name in _GAME}
    game = checked_game(rules=rules, seats=seats, rounds=rounds, adjustments=adjustments, **facts)
    thrown_in = an_object(fields.get("deals") or {}, "deals")
    deals = {
        number: clean_number(thrown_in[str(number)], "A round’s deals", 1, MOST_DEALS)
        for number in (range(1, MOST_ROUNDS + 2) if thrown_in else ())
        if str(number) in thrown_in
    }
    return replace(game, deals=deals, binned_by=checked_author(fields.get("binned_by")))
