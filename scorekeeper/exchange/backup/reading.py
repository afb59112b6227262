"""Reads a JSON backup. Every later release must go on reading every earlier version."""

import json
from collections.abc import Iterator
from typing import Any

from ...play.adjustments import checked_adjustment
from ...play.importing import Progress
from ...play.importing.checks import (
    a_list,
    an_object,
    checked_game,
    checked_night,
    checked_player,
    checked_round,
    checked_seats,
)
from ...play.importing.log_checks import ADJUSTMENT_FIELDS, checked_entry
from ...play.limits import clean_id, clean_name
from ...sparts.problems import Refused, is_whole
from ...sparts.rules import Rules
from ...store.archive import Archive, Entry, NightNotes
from ...store.game import Game
from ...store.names import name_key
from ...store.players import Player
from ..findings import Findings
from .writing import FORMAT, VERSION

# Twice what the largest backup has. A file of nothing but brackets would take gigabytes to parse.
MOST_BRACKETS = 3_000_000


def read_backup(text: str, progress: Progress) -> Archive:
    backup, findings = _parsed(text), Findings()
    del text  # It is as large as the file, or several times that.
    name, rules = None, None
    with findings.at("The group"):
        group = an_object(backup.get("group"), "group")
        name = clean_name(group.get("name"), "Its name")
        rules = None if group.get("rules") is None else Rules().changed(group["rules"])
    players = _players(backup, findings)
    nights = _nights(backup, findings)
    findings.refuse()  # Or every game of a refused player would be a problem too.

    games: dict[str, Game] = {}
    logs = {}
    given = a_list(backup.get("games"), "games")
    for index, fields in enumerate(given):
        given[index] = None  # Lets each game's JSON go as its value is made.
        progress("Checking the games", index / len(given))
        place = f"Game {index + 1}"
        with findings.at(place):
            if game := _game(an_object(fields, "It"), players, findings, place):
                if games.setdefault(game.id, game) is not game:
                    raise Refused.because("bad_id", "An earlier game has the same id.")
                logs[game.id] = _log(game, fields, findings, place)
    findings.refuse()
    return Archive(
        name=name,
        rules=rules,
        players=list(players.values()),
        nights=nights,
        games=list(games.values()),
        logs=logs,
    )


def _parsed(text: str) -> dict[str, Any]:
    if text.count("{") + text.count("[") > MOST_BRACKETS:
        raise Refused.because("too_large", "This JSON has more parts than any backup.")
    try:
        # With a hook in Python, other threads get their turn during a long parse.
        backup: dict[str, Any] = json.loads(text, object_hook=lambda fields: fields)
    except json.JSONDecodeError as error:
        message = f"Line {error.lineno}, column {error.colno}: This JSON is damaged or cut short."
        raise Refused.because("unreadable", message) from None
    except (ValueError, RecursionError):
        message = "This JSON is nested too deeply, or has a number that is too long."
        raise Refused.because("unreadable", message) from None
    if backup.get("format") != FORMAT:
        raise Refused.because("not_a_backup", "This JSON is not a Sparts scorekeeper’s backup.")
    version = backup.get("version")
    if not is_whole(version) or version < 1:
        raise Refused.because("bad_version", "The backup’s version must be a number from 1.")
    if version > VERSION:
        message = "This backup is from a newer release. Upgrade the scorekeeper to import it."
        raise Refused.because("bad_version", message)
    return backup


def _each(parent: dict[str, Any], name: str) -> Iterator[tuple[int, Any]]:
    return enumerate(a_list(parent.get(name), name), 1)


def _players(backup: dict[str, Any], findings: Findings) -> dict[str, Player]:
    players = {}
    ids: set[str] = set()
    names: set[str] = set()
    for number, given in _each(backup, "players"):
        with findings.at(f"Player {number}"):
            fields = an_object(given, "It")
            aliases = [an_object(alias, "An alias") for _, alias in _each(fields, "aliases")]
            player = checked_player(
                fields.get("id"),
                fields.get("name"),
                fields.get("status"),
                [(alias.get("id"), alias.get("name")) for alias in aliases],
            )
            for id in (player.id, *(alias.id for alias in player.aliases)):
                if id in ids:
                    raise Refused.because("bad_id", f"The id {id} is used twice.")
                ids.add(id)
            if name_key(player.name) in names:
                raise Refused.because("same_name", f"An earlier player is called {player.name}.")
            names.add(name_key(player.name))
            players[player.id] = player
    return players


def _nights(backup: dict[str, Any], findings: Findings) -> list[NightNotes]:
    nights: dict[object, NightNotes] = {}
    for number, given in _each(backup, "nights"):
        with findings.at(f"Night {number}"):
            get = an_object(given, "It").get
            night = checked_night(get("played_on"), (get("title"), get("place"), get("notes")))
            if nights.setdefault(night.played_on, night) is not night:
                raise Refused.because("bad_date", "An earlier night has the same date.")
    return [night for night in nights.values() if night.title or night.place or night.notes]


def _game(
    fields: dict[str, Any], players: dict[str, Player], findings: Findings, place: str
) -> Game | None:
    ids = [clean_id(id) for _, id in _each(fields, "players")]
    if strangers := [id for id in ids if id not in players]:
        raise Refused.because("bad_id", f"The backup has no player {strangers[0]}.")
    seats = checked_seats([players[id] for id in ids])
    names = [seat.name for seat in seats]
    rules = Rules().changed(fields.get("rules"))

    found = len(findings.problems)
    rounds, adjustments = [], []
    for number, given in _each(fields, "rounds"):
        with findings.at(f"{place}, round {number}"):
            calls = an_object(given, "It")
            marks = {mark: calls.get(mark) is True for mark in ("as_called", "corrected")}
            dealer = calls.get("dealer")
            rounds.append(checked_round(number, calls, rules, names, dealer=dealer, **marks))
    for number, given in _each(fields, "adjustments"):
        with findings.at(f"{place}, adjustment {number}"):
            parts = {name: an_object(given, "It").get(name) for name in ADJUSTMENT_FIELDS}
            adjustments.append(checked_adjustment(len(seats), **parts))
    if len(findings.problems) > found:
        return None
    facts = ("id", "played_on", "started_at", "planned_rounds", "ended_early", "binned_at")
    return checked_game(
        rules=rules,
        seats=seats,
        rounds=rounds,
        adjustments=adjustments,
        next_dealer=fields.get("next_dealer"),
        **{name: fields.get(name) for name in facts},
    )


def _log(game: Game, fields: dict[str, Any], findings: Findings, place: str) -> list[Entry]:
    entries = []
    for number, given in _each(fields, "log"):
        with findings.at(f"{place}, log entry {number}"):
            entries.append(checked_entry(game, an_object(given, "It")))
    return entries
