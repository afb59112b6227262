"""Stores entries, decides them, and decides the open ones again until nothing moves."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ...locale import _
from ...sparts.problems import Problem, Refused
from ...store import journal as stored
from ...store.game import Game
from ...store.groups import Group
from ...store.journal import Entry
from ...store.models import EntryState, db
from ..authors import acting_as
from ..changes import Facts
from ..groups import remember_rules
from ..transaction import writing
from . import deciding, starts
from .case import Case, Fields
from .disputes import Dispute, Obsolete, Waiting
from .entries import author_of, builds_on, leaves_out, read_entry
from .left_out import LeftOut, reopen
from .overruling import take_over
from .rivals import rival_of
from .working_copy import WorkingCopy


@dataclass(frozen=True)
class Outcome:
    state: EntryState
    game: str
    fresh: bool
    """Whether the server did not have the entry before."""


def receive(group: Group, bodies: Sequence[object]) -> dict[str, Outcome]:
    """By entry id, what has come of each. An entry that is here already is not stored again."""
    entries = [read_entry(body) for body in bodies]
    with writing(group) as revision:
        journal = Journal(group, revision)
        outcomes = journal.receive(entries)
        if not journal.save():
            db.session.rollback()
    return outcomes


def reconsider(group: Group, revision: int, game_ids: Collection[str]) -> None:
    """Call it while `writing`, after changing those games by any other route."""
    journal = Journal(group, revision)
    journal.reconsider(game_ids)
    journal.save()


def put_back(group: Group, game_id: str, were: Facts) -> None:
    """Entries that were left out are decided again, as if nobody had settled them."""
    with writing(group) as revision:
        entries = reopen(WorkingCopy(group, revision), game_id, were)
        reconsider(group, revision, {entry.game_id for entry in entries})
        decided = stored.entries_with_ids(group, [entry.id for entry in entries])
        if all(entry.state == "set_aside" for entry in decided.values()):
            message = _("The game has changed since, so these entries cannot be put back.")
            raise Refused.because("not_revertible", message)


def problems_with(group: Group, entry: Entry) -> Sequence[Problem]:
    """Why an entry was refused. It is tried again for this, so that no wording is stored."""
    copy = WorkingCopy(group, group.revision)
    try:
        with suppress(Dispute, Obsolete, Waiting), acting_as(author_of(entry)):
            _changed_game(entry, copy, [], forced=False)
    except Refused as refusal:
        return refusal.problems
    return ()


def _changed_game(entry: Entry, copy: WorkingCopy, others: list[Entry], *, forced: bool) -> Game:
    """`others` are the open entries of the same game."""
    game = copy.game(entry.game_id)
    if game is None and entry.body.get("kind") == "start":
        return starts.start(entry, copy, others, forced=forced)
    if game is None:
        raise Obsolete if copy.was_given_up(entry.game_id) else Waiting("game")
    return deciding.decide(Case(entry, game, copy, forced=forced))


class Journal:
    """A group's journal during one write."""

    def __init__(self, group: Group, revision: int) -> None:
        self.copy = WorkingCopy(group, revision)
        self._group = group
        self._open = {entry.id: entry for entry in stored.open_entries(group)}
        self._known = dict(self._open)
        self._new: dict[str, Entry] = {}
        self._moved: dict[str, Entry] = {}
        self._stirred: set[str] = set()
        self._left_out: dict[str, LeftOut] = {}
        self._fetch(id for entry in self._open.values() for id in builds_on(entry))

    def receive(self, entries: Sequence[Entry]) -> dict[str, Outcome]:
        self._fetch(id for entry in entries for id in (entry.id, *builds_on(entry)))
        moved = False
        for index, entry in enumerate(entries):
            if entry.id not in self._known:
                entry.game_id = self.copy.real_id(entry.sent_for)
                self._known[entry.id] = self._open[entry.id] = self._new[entry.id] = entry
            moved |= entry.id in self._open and self._decide(self._open[entry.id])
            # Entries that are left out together must not go in once the first is out of their way.
            if moved and sum(map(leaves_out, entries[index : index + 2])) < 2:
                self.reconsider(())
                moved = False
        known = (self._known[entry.id] for entry in entries)
        return {e.id: Outcome(e.state, e.game_id, e.id in self._new) for e in known}

    def reconsider(self, game_ids: Collection[str]) -> None:
        """Decide these games' open entries, and start again from the oldest whenever one moves."""
        self._stirred |= set(game_ids)
        while any(self._decide(entry) for entry in list(self._open.values()) if self._due(entry)):
            pass
        self._stirred.clear()

    def save(self) -> bool:
        """Says whether there was anything to save."""
        self.copy.save()
        stored.insert_entries(self._group.pk, list(self._new.values()))
        changed = [entry for entry in self._moved.values() if entry.id not in self._new]
        stored.update_entries(self._group, changed)
        disputed = [entry for entry in self._moved.values() if entry.state == "disputed"]
        for entry in disputed:
            entry.facts |= {"by": entry.facts.get("by") or rival_of(self._group, entry)}
        stored.update_entries(self._group, disputed)
        for game_id, left_out in self._left_out.items():
            left_out.record(self._group, game_id)
        return bool(self._moved)

    def _fetch(self, ids: Iterable[str]) -> None:
        self._known |= stored.entries_with_ids(self._group, set(ids) - self._known.keys())

    def _due(self, entry: Entry) -> bool:
        stirred = entry.reason == "missing" or not self._stirred.isdisjoint(entry.games)
        return stirred and entry.is_open

    def _decide(self, entry: Entry, *, forced: bool = False) -> bool:
        """Says whether anything moved."""
        try:
            if not forced and self._lacks_any(entry):
                raise Waiting("missing")
            with acting_as(author_of(entry)):
                self._carry_out(entry, forced=forced)
        except Waiting as waiting:
            # A disputed entry stays disputed, or it could later be applied with nobody asked.
            return entry.state != "disputed" and self._mark(entry, "waiting", waiting.reason)
        except Obsolete:
            return self._mark(entry, "set_aside")
        except Refused:
            return self._dispute(entry, Dispute("refused", usable=False))
        except Dispute as dispute:
            return self._dispute(entry, dispute)
        return self._mark(entry, "applied")

    def _lacks_any(self, entry: Entry) -> bool:
        earlier = [self._known.get(id) for id in builds_on(entry)]
        settles = entry.body.get("kind") == "settle"
        return any(e is None or (e.reason == "missing" and not settles) for e in earlier)

    def _carry_out(self, entry: Entry, *, forced: bool) -> None:
        if entry.body.get("kind") == "settle":
            for id in builds_on(entry):
                self._settle(self._known[id], use=Fields(entry).flag("use"))
            return
        others = [e for e in self._open.values() if e.game_id == entry.game_id and e is not entry]
        old = self.copy.game(entry.game_id)
        if old and entry.state == "waiting":
            deciding.check_turn(Fields(entry), old)
            self._overrule(entry, others)
        game = _changed_game(entry, self.copy, others, forced=forced)
        self.copy.put(game)
        if old is None:
            self._join(entry, game.id)
            if Fields(entry).get("rememberRules") is True:
                remember_rules(self._group, game.rules)
            if game.id != entry.sent_for:
                self.copy.put(deciding.decide(Case(entry, game, self.copy, forced=False)))

    def _overrule(self, entry: Entry, others: Iterable[Entry]) -> None:
        for earlier in others:
            if earlier.state == "disputed" and earlier.device == entry.device:
                rest = dict(earlier.rest)
                with suppress(Refused):  # One of them cannot be read.
                    if take_over(entry, earlier):
                        self._mark(earlier, "applied")
                if earlier.rest != rest:
                    self._moved |= {earlier.id: earlier, entry.id: entry}

    def _join(self, start: Entry, game_id: str) -> None:
        """From now on, the entries that were sent for this start's game go to that one."""
        self.copy.set_fate(start.sent_for, game_id)
        for entry in self._open.values():
            if entry.sent_for == start.sent_for:
                entry.game_id = game_id
                self._moved[entry.id] = entry

    def _settle(self, entry: Entry, *, use: bool) -> None:
        if not entry.is_open:
            return
        if not use:
            self._leave_out(entry)
            return
        if (game := self.copy.game(entry.game_id)) and game.binned_at:
            self.copy.put(replace(game, binned_at=None, binned_by=None))
        if entry.state == "disputed":
            self._decide(entry, forced=True)
        elif entry.reason == "missing":
            # A person says that the missing entries will not come, so the whole game stops waiting.
            for other in self._open.values():
                if (other.game_id, other.reason) == (entry.game_id, "missing"):
                    other.rest |= {"after": []}
                    self._moved[other.id] = other
        self._stirred.add(entry.game_id)

    def _leave_out(self, entry: Entry) -> None:
        reason, theirs = entry.reason, entry.facts.get("theirs")
        if reason == "playing" and theirs and theirs.get("same"):
            # Nothing is lost, so there is nothing to revert: its rounds go to the other game.
            self._join(entry, theirs["game"])
            self._mark(entry, "set_aside")
            return
        self._left_out.setdefault(entry.game_id, LeftOut(entry, self.copy))
        if self.copy.game(entry.game_id) is None:
            self.copy.set_fate(entry.game_id, None)
        self._mark(entry, "set_aside")
        # The rounds that its phone played after one that is left out can never have their turn.
        for later in list(self._open.values()) if reason in ("ended", "wiped") else ():
            if (later.game_id, later.device, later.reason) == (
                entry.game_id,
                entry.device,
                "early",
            ):
                self._mark(later, "set_aside")

    def _dispute(self, entry: Entry, dispute: Dispute) -> bool:
        self.copy.forget_newcomers()
        went_in = dispute.game is not None and dispute.game != self.copy.game(entry.game_id)
        if dispute.game and went_in:
            self.copy.put(dispute.game)
        rest, facts = entry.rest | dispute.rest, dispute.facts | {"by": entry.facts.get("by")}
        if not went_in and (entry.reason, entry.rest, entry.facts) == (dispute.reason, rest, facts):
            return False
        entry.rest, entry.facts, entry.state = rest, dispute.facts, "waiting"
        return self._mark(entry, "disputed", dispute.reason)

    def _mark(self, entry: Entry, state: EntryState, reason: str | None = None) -> bool:
        if (entry.state, entry.reason) == (state, reason):
            return False
        if state == "set_aside" and entry.game_id in self._left_out:
            self._left_out[entry.game_id].add(entry)
        entry.state, entry.reason = state, reason
        self._moved[entry.id] = entry
        self._stirred.add(entry.game_id)
        if game := self.copy.game(entry.game_id):
            self.copy.put(game)
        if not entry.is_open:
            entry.rest, entry.facts = {}, {}
            del self._open[entry.id]
        return True
