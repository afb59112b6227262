"""Keeps each group's ledger in memory, and rereads only the games that have changed.

It trusts nothing but the revisions in the database, so it is right across processes. No revision
is used twice, so it is right after a restore too.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from operator import attrgetter
from threading import BoundedSemaphore, Lock, Thread

from cachetools import LRUCache
from flask import current_app
from flask.ctx import AppContext
from sqlalchemy import select

from ..store.games import NOT_BINNED, games_with_pks
from ..store.groups import Group
from ..store.models import GameRow, NightRow, db
from ..store.nights import NightNotes, nights_of
from ..store.players import Player, players_of
from ..store.seasons import seasons_of
from .ledger import Answers, Ledger
from .nights import Night
from .period import ALL_TIME, Period
from .results import Result, result_of

# A game takes about 8 KB.
MOST_GAMES = 20_000
MOST_GROUPS = 200
# A game takes about a millisecond to read.
GAMES_READ_QUICKLY = 50
# Fewer than the server has threads, so that some are always free to save a round.
MOST_WAITING = 10


class StillReading(Exception):
    """The group's games are being read, and this request should ask again rather than wait."""


@dataclass
class _Slot:
    period: Period
    ledger: Ledger = field(default_factory=Ledger)
    # Each has its own lock, so that a long first read holds up nobody else's pages.
    lock: Lock = field(default_factory=Lock)


_slots_lock = Lock()
_waiting = BoundedSemaphore(MOST_WAITING)


def ledger_of(group: Group) -> Ledger:
    """Waits for any games to be read, unless too many requests are waiting already."""
    slot = _slot(group, ALL_TIME)
    # Any other revision means a change: after a restore it can be lower than the one kept.
    if (ledger := slot.ledger).revision == group.revision:
        return ledger
    if not _waiting.acquire(blocking=False):
        raise StillReading
    try:
        with slot.lock:
            if slot.ledger.revision != group.revision:
                _refresh(slot, group, *_compare(slot, group))
            return slot.ledger
    finally:
        _waiting.release()


def ledger_at_once(group: Group, period: Period = ALL_TIME) -> Ledger:
    """For a request that must not wait. The ledger may be behind the group's revision, or empty.

    That is when there are many games to read, which a thread then does. The ledger of a period
    holds only that period's games, so its ratings mean nothing.
    """
    slot = _slot(group, period)
    if slot.ledger.revision != group.revision and slot.lock.acquire(blocking=False):
        try:
            known, changed = _compare(slot, group)
            if len(changed) <= GAMES_READ_QUICKLY:
                _refresh(slot, group, known, changed)
            else:
                reading = [current_app.app_context(), slot, group]
                Thread(target=_read, args=reading, daemon=True).start()
        finally:
            slot.lock.release()
    return slot.ledger


def _read(context: AppContext, slot: _Slot, group: Group) -> None:
    with context, slot.lock:
        _refresh(slot, group, *_compare(slot, group))


def _slot(group: Group, period: Period) -> _Slot:
    with _slots_lock:
        slots = current_app.extensions.setdefault("ledgers", LRUCache(MOST_GAMES, _room_taken))
        slot: _Slot = slots.setdefault((group.id, period), _Slot(period))
    return slot


def _room_taken(slot: _Slot) -> int:
    """In games. The lower bound limits the number of groups.

    The upper lets any one group fit with its season beside it, or they would evict each other.
    """
    most = MOST_GAMES * 3 // 4 if slot.period.all_time else MOST_GAMES // 4
    return min(max(len(slot.ledger.results), MOST_GAMES // MOST_GROUPS), most)


def _compare(slot: _Slot, group: Group) -> tuple[dict[int, Result], list[int]]:
    """The results that still hold, by pk, and the pks of the games that must be read."""
    # Comparing every game's revision also finds those that have vanished or gone back in time.
    dates = GameRow.played_on.between(*slot.period.bounds)
    stamps = select(GameRow.pk, GameRow.revision)
    stamps = stamps.where(GameRow.group_pk == group.pk, dates, NOT_BINNED)
    known, changed = {}, []
    for pk, revision in db.session.connection().execute(stamps).all():
        if (result := slot.ledger.results.get(pk)) and result.revision == revision:
            known[pk] = result
        else:
            changed.append(pk)
    return known, changed


def _refresh(slot: _Slot, group: Group, results: dict[int, Result], changed: list[int]) -> None:
    """Call it with the slot's lock held."""
    old, players = slot.ledger, {player.id: player for player in players_of(group)}
    for batch in games_with_pks(group, changed, NOT_BINNED):
        for game in batch:
            results[game.pk] = result_of(game)
    # Somebody may have sat down since the players were read.
    for score in (score for pk in changed if pk in results for score in results[pk].scores):
        if score.player_id not in players:
            players[score.player_id] = Player(score.player_id, score.name, colour=score.colour)

    in_order = sorted(results.values(), key=attrgetter("order"))
    counted = old.counted.updated([result for result in in_order if result.in_statistics])
    dates = NightRow.played_on.between(*slot.period.bounds)
    notes = {night.played_on: night for night in nights_of(group, dates)}
    nights = _nights(in_order, notes, old.nights)
    played = {night.played_on for night in nights}
    slot.ledger = Ledger(
        revision=group.revision,
        players=players,
        results=results,
        nights=nights,
        seasons=seasons_of(group),
        counted=counted,
        answers=old.answers if counted is old.counted and players == old.players else Answers(),
        notes_without_games=[night for day, night in notes.items() if day not in played],
    )
    with _slots_lock:  # The cache measures a value only when it is stored.
        current_app.extensions["ledgers"][group.id, slot.period] = slot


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
