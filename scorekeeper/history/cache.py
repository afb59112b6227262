"""Keeps each group's ledger in memory, and rereads only the games that have changed.

It trusts nothing but the revisions in the database, so it is right across processes.
"""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from threading import Lock

from flask import current_app
from sqlalchemy import select

from ..store.archive import games_with_pks
from ..store.games import NOT_BINNED
from ..store.groups import Group
from ..store.models import GameRow, PlayerRow, db
from ..store.players import Player
from .ledger import Ledger
from .nights import Night, words_by_date
from .results import Result, result_of

# A game takes about 8 KB. The group last asked about is kept whatever its size.
MOST_GAMES = 20_000
MOST_GROUPS = 200


@dataclass
class _Slot:
    ledger: Ledger = field(default_factory=Ledger)
    # One for each group, so that a long first read holds up nobody else's pages.
    lock: Lock = field(default_factory=Lock)


_slots_lock = Lock()


def ledger_of(group: Group) -> Ledger:
    with _slots_lock:
        slots: OrderedDict[str, _Slot] = current_app.extensions.setdefault("ledgers", OrderedDict())
        slot = slots.setdefault(group.id, _Slot())
        slots.move_to_end(group.id)
    with slot.lock:
        # Not "is older": after a restore the revision may have gone down.
        if slot.ledger.revision != group.revision:
            slot.ledger = _refreshed(slot.ledger, group)
            _forget_the_least_used(slots)
        return slot.ledger


def _forget_the_least_used(slots: OrderedDict[str, _Slot]) -> None:
    with _slots_lock:
        games = sum(len(slot.ledger.results) for slot in slots.values())
        while len(slots) > MOST_GROUPS or (games > MOST_GAMES and len(slots) > 1):
            games -= len(slots.popitem(last=False)[1].ledger.results)


def _refreshed(old: Ledger, group: Group) -> Ledger:
    connection = db.session.connection()
    roster = select(PlayerRow.id, PlayerRow.name, PlayerRow.status).filter_by(group_pk=group.pk)
    players = {row.id: Player(*row) for row in connection.execute(roster.order_by("name_key"))}

    # Comparing every game's revision also finds those that have vanished or gone back in time.
    stamps = select(GameRow.pk, GameRow.revision)
    stamps = stamps.where(GameRow.group_pk == group.pk, NOT_BINNED)
    results: dict[int, Result] = {}
    changed = []
    for pk, revision in connection.execute(stamps).all():
        known = old.results.get(pk)
        if known and known.revision == revision:
            results[pk] = known
        else:
            changed.append(pk)

    batches = games_with_pks(group, changed, NOT_BINNED)
    fresh = {game.pk: result_of(game) for batch in batches for game in batch}
    for pk, result in fresh.items():
        results[pk] = result
        for score in result.scores:  # Somebody may have sat down since the players were read.
            if score.player_id not in players:
                players[score.player_id] = Player(score.player_id, score.name)

    in_order = sorted(results.values(), key=attrgetter("order"))
    counted = old.counted.updated([result for result in in_order if result.in_statistics])
    nights = _nights(group, in_order, old.nights)
    answers = old.answers if counted is old.counted and players == old.players else {}
    return Ledger(group.revision, players, results, nights, counted, answers)


def _nights(group: Group, results: Sequence[Result], old: Sequence[Night]) -> list[Night]:
    """A night that has not changed is kept, because it remembers its standings."""
    words, known = words_by_date(group), {night.played_on: night for night in old}
    nights = [
        Night(day, tuple(played), *words.get(day, ()))
        for day, played in groupby(results, attrgetter("played_on"))
    ]
    return [known[new.played_on] if known.get(new.played_on) == new else new for new in nights]
