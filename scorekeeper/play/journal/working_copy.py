"""The games that a batch of entries is changing, so that each is read and written about once."""

from ...store.game import Game
from ...store.games import find_game
from ...store.groups import Group
from ...store.journal import entries_with
from ..new_games import add_checked
from ..roster import Roster
from ..transaction import save_game


class WorkingCopy:
    def __init__(self, group: Group, revision: int) -> None:
        self.group, self._revision = group, revision
        self._stored: dict[str, Game | None] = {}
        self._changed: dict[str, Game] = {}
        self._roster: Roster | None = None
        self._fates: dict[str, str | None] = {}

    @property
    def roster(self) -> Roster:
        """Read only when it is needed. Most entries name players who have seats already."""
        self._roster = self._roster or Roster(self.group)
        return self._roster

    def forget_newcomers(self) -> None:
        self._roster = None

    def game(self, id: str) -> Game | None:
        if id not in self._stored:
            self._stored[id] = find_game(self.group, id)
        return self._changed.get(id, self._stored[id])

    def real_id(self, id: str) -> str:
        """The id of the game that the entries sent for this one go to."""
        return self._fate(id) or id

    def was_given_up(self, id: str) -> bool:
        return self._fate(id) is None

    def set_fate(self, id: str, fate: str | None) -> None:
        """The game that a start turned out to be, or None if a person has set it aside."""
        self._fates[id] = fate

    def _fate(self, id: str) -> str | None:
        if id not in self._fates:
            self._fates[id] = id
            for entry in () if self.game(id) else entries_with(self.group, sent_for=id):
                if entry.game_id != id:
                    self._fates[id] = entry.game_id
                    break
                if entry.state == "set_aside":
                    self._fates[id] = None
        return self._fates[id]

    def put(self, game: Game) -> None:
        """Even an unchanged game gets a new revision, so that phones fetch its questions."""
        before = self.game(game.id)
        self._changed[game.id] = game
        # Seats add players to the group and remove them, which the next entry must see.
        if before is None or before.seats != game.seats:
            self.save()
            self.forget_newcomers()

    def save(self) -> None:
        for id, game in self._changed.items():
            if stored := self._stored.pop(id):
                save_game(self.group, self._revision, stored, game)
            else:
                add_checked(self.group, self._revision, [game])
        self._changed.clear()
