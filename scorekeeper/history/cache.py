"""Keeps each group's ledger in memory, and rereads only the games that have changed.

It trusts nothing but the revisions in the database, so it is right across processes. No revision
is used twice, so it is right after a restore too.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from operator import attrgetter
from threading import Lock

from cachetools import LRUCache
from flask import current_app
from sqlalchemy import select

from ..store.archive import NightNotes, games_with_pks, nights_of
from ..store.games import NOT_BINNED
from ..store.groups import Group
from ..store.models import GameRow, db
from ..store.players import Player, players_of
from ..store.seasons import seasons_of
from .ledger import Answers, Ledger
from .nights import Night
from .results import Result, result_of

# A game takes about 8 KB.
MOST_GAMES = 20_000
MOST_GROUPS = 200


@dataclass
class _Slot:
    ledger: Ledger = field(default_factory=Ledger)
    # Each group has its own lock, so that a long first read holds up nobody else's pages.
    lock: Lock = field(default_factory=Lock)


_slots_lock = Lock()


def ledger_of(group: Group) -> Ledger:
    with _slots_lock:
        slots = current_app.extensions.setdefault("ledgers", LRUCache(MOST_GAMES, _room_taken))
        slot: _Slot = slots.setdefault(group.id, _Slot())
    with slot.lock:
        # Any other revision means a change: after a restore it can be lower than the one kept.
        if slot.ledger.revision != group.revision:
            slot.ledger = _refreshed(slot.ledger, group)
            with _slots_lock:
                slots[group.id] = slot  # The cache measures a value only when it is stored.
        return slot.ledger


def _room_taken(slot: _Slot) -> int:
    """In games. The lower bound limits the number of groups, and the upper lets any one fit."""
    return min(max(len(slot.ledger.results), MOST_GAMES // MOST_GROUPS), MOST_GAMES)


def _refreshed(old: Ledger, group: Group) -> Ledger:
    players = {player.id: player for player in players_of(group)}

    # Comparing every game's revision also finds those that have vanished or gone back in time.
    stamps = select(GameRow.pk, GameRow.revision)
    stamps = stamps.where(GameRow.group_pk == group.pk, NOT_BINNED)
    results: dict[int, Result] = {}
    changed = []
    for pk, revision in db.session.connection().execute(stamps).all():
        known = old.results.get(pk)
        if known and known.revision == revision:
            results[pk] = known
        else:
            changed.append(pk)

    for batch in games_with_pks(group, changed, NOT_BINNED):
        for game in batch:
            results[game.pk] = result_of(game)
            for seat in game.seats:  # Somebody may have sat down since the players were read.
                if seat.player_id not in players:
                    players[seat.player_id] = Player(seat.player_id, seat.name, colour=seat.colour)

    in_order = sorted(results.values(), key=attrgetter("order"))
    counted = old.counted.updated([result for result in in_order if result.in_statistics])
    notes = {night.played_on: night for night in nights_of(group)}
    nights = _nights(in_order, notes, old.nights)
    played = {night.played_on for night in nights}
    answers = old.answers if counted is old.counted and players == old.players else Answers()
    return Ledger(
        group.revision,
        players,
        results,
        nights,
        seasons_of(group),
        counted,
        answers,
        [night for day, night in notes.items() if day not in played],
    )


def _nights(
    results: Sequence[Result], notes: Mapping[date, NightNotes], old: Sequence[Night]
) -> list[Night]:
    """A night that has not changed is kept, because it remembers its standings."""
    known = {night.played_on: night for night in old}
    nights = [
        Night.of(notes.get(day) or NightNotes(day), played)
        for day, played in groupby(results, attrgetter("played_on"))
    ]
    return [known[new.played_on] if known.get(new.played_on) == new else new for new in nights]
