"""Which of a file's games a group has already."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from sqlalchemy import select

from ...store.archive import Archive
from ...store.game import Game
from ...store.games import OLDEST_FIRST, games_with_pks
from ...store.groups import Group
from ...store.models import GameRow, db
from .likeness import Played, evidence, identical, same_table

# The `import_id` of a game whose import was undone.
UNDONE = "undone"
# In a file of thousands of games that are all alike, comparing every pair would take hours.
MOST_CANDIDATES = 20

Index = dict[int, dict[str, Played]]
"""Games by each of their keys, and then by id."""


@dataclass(frozen=True)
class Match:
    arriving: Played
    here: Played
    certain: bool
    """False if only the play is the same, under another name, date or id."""


def already_here(group: Group, game: Game) -> Game | None:
    """The group's game, perhaps in the bin, that was played the same as one being typed in."""
    archive = Archive(players=(), games=[game], made_up_ids=frozenset([game.id]))
    match = next(Matcher(group, archive).matches({}), None)
    return match.here.game if match else None


class Matcher:
    """Pairs a file's games with the group's, one to one, so two identical games stay two.

    A game is known by its id. One without an id is known by what was played. Two different ids
    mean two games, unless the game here came from a file, which may have had no ids.
    """

    def __init__(self, group: Group, archive: Archive) -> None:
        self.id_here: dict[str, str] = {}
        """For each game that has been paired, the group's id by the file's."""
        self._group, self._archive = group, archive
        self._by_id = {game.id: game for game in archive.games}
        self._known: Mapping[str, str] = {}
        self._ids_here: set[str] = set()
        self._index: Index | None = None

    def matches(self, known: Mapping[str, str], since: int = -1) -> Iterator[Match]:
        """The new pairs among the games that changed after that revision.

        `known` gives the group's id for each of the file's players whom the group has.
        """
        if known != self._known:
            self._known = known
            self._index = None
        others: list[tuple[Played, bool]] = []
        for game, import_id in self._suspects(since):
            here, undone = Played.here(game), import_id == UNDONE and bool(game.binned_at)
            same = None if game.id in self._archive.made_up_ids else self._by_id.get(game.id)
            if undone and not (same and same.binned_at):
                continue  # Otherwise a file could not be undone, put right and imported again.
            if same:
                yield self._pair(self._played(same), here)
            elif twin := self._twin(here):
                yield self._pair(twin, here)
            elif next(self._under(_keys(here)), None):
                others.append((here, bool(import_id)))
        # A game goes to the same table's before it can be taken by a lookalike.
        for only_same_table in (True, False):
            paired = set(self.id_here.values())
            for here, imported in others:
                if here.game.id not in paired:
                    yield from self._closest(here, imported, only_same_table)

    def _suspects(self, since: int) -> Iterator[tuple[Game, str | None]]:
        """Each game that may be in the file, with the id of the import that brought it."""
        query = select(GameRow.pk, GameRow.id, GameRow.played_on, GameRow.import_id)
        query = query.where(GameRow.group_pk == self._group.pk, GameRow.revision > since)
        rows = db.session.execute(query.order_by(*OLDEST_FIRST)).all()
        self._ids_here |= {row.id for row in rows} - self._archive.made_up_ids
        left = [game for game in self._archive.games if game.id not in self.id_here]
        days = {game.played_on for game in left if game.id not in self._ids_here}
        any_day = any(game.id in self._archive.made_up_ids for game in left)
        passed_over = {*self.id_here.values(), *self._archive.made_up_ids}
        import_ids = {
            row.pk: row.import_id
            for row in rows
            if row.id not in passed_over
            and (any_day or row.played_on in days or row.id in self._by_id)
        }
        for batch in games_with_pks(self._group, list(import_ids)):
            yield from ((game, import_ids[game.pk]) for game in batch)

    def _played(self, game: Game) -> Played:
        players = tuple(self._known.get(seat.player_id, seat.player_id) for seat in game.seats)
        return Played(game, players, self._archive.earlier_totals.get(game.id, ()))

    @property
    def _unpaired(self) -> Index:
        """Built when first needed, which it never is for a backup of games that are all here."""
        if self._index is None:
            self._index = defaultdict(dict)
            for game in self._archive.games:
                if game.id not in self.id_here and game.id not in self._ids_here:
                    played = self._played(game)
                    for key in _keys(played):
                        self._index[key][game.id] = played
        return self._index

    def _under(self, keys: Iterable[int]) -> Iterator[Played]:
        for key in keys:
            for played in list(islice(self._unpaired.get(key, {}).values(), MOST_CANDIDATES)):
                if played.game.id not in self._ids_here:
                    yield played

    def _twin(self, here: Played) -> Played | None:
        alike = self._under(_keys(here)[:1])
        without_ids = (p for p in alike if p.game.id in self._archive.made_up_ids)
        return next((played for played in without_ids if identical(played, here)), None)

    def _closest(self, here: Played, imported: bool, only_same_table: bool) -> Iterator[Match]:
        found = []
        for played in {p.game.id: p for p in self._under(_keys(here))}.values():
            at_table = same_table(played, here)
            if played.game.id in self._archive.made_up_ids:
                if at_table or not only_same_table:
                    found.append((evidence(played, here), at_table, played))
            elif at_table and self._follow_the_same(played, here):
                # Two phones that both ask for the next game get one game, under one of their ids.
                unplayed = not (played.marks and here.marks)
                found.append((evidence(played, here) or unplayed, True, played))
            elif at_table and imported and (strength := evidence(played, here)) > 1:
                found.append((strength, False, played))
        if found and (best := max(found, key=lambda candidate: candidate[0]))[0]:
            yield self._pair(best[2], here, certain=best[1])

    def _follow_the_same(self, arriving: Played, here: Played) -> bool:
        follows = arriving.game.follows
        return follows is not None and self.id_here.get(follows, follows) == here.game.follows

    def _pair(self, arriving: Played, here: Played, *, certain: bool = True) -> Match:
        self.id_here[arriving.game.id] = here.game.id
        if arriving.game.id not in self._ids_here:
            for key in _keys(arriving):
                self._unpaired[key].pop(arriving.game.id, None)
        return Match(arriving, here, certain)


def _keys(played: Played) -> list[int]:
    """Two games can be one only if they share one of these. The first is the most exact."""
    table = hash(played.table)
    return [hash((table, played.marks)), table, *played.marks]
