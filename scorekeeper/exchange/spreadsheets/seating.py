"""Works out who played in a spreadsheet's game, and in what order they sat."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from uuid import uuid4

from ...sparts.words import isolated
from ...store.archive import NO_COLOUR
from ...store.names import name_key
from ...store.players import Player
from ..findings import Findings
from .lines import Line

# A game with more is refused anyway, and looking at them all could take very long.
MOST_NAMES = 50

_key_of = cache(name_key)


class People:
    """The players of one file, who are known by their names."""

    def __init__(self, names: Iterable[str | None]) -> None:
        self.by_key: dict[str, Player] = {}
        self.mentions = Counter(map(_key_of, filter(None, names)))
        """How often the file has each name key, which shows the usual spelling."""

    def named(self, name: str) -> Player:
        if (key := _key_of(name)) not in self.by_key:
            self.by_key[key] = Player(str(uuid4()), name, colour=NO_COLOUR)
        return self.by_key[key]


class Seating:
    """A name that looks like a slip is reported, and then read as the player whom it stands for."""

    def __init__(self, rounds: Mapping[int, Sequence[Line]], people: People, findings: Findings):
        self._people = people
        self._meant = self._slips(rounds, findings)
        self.players: list[Player] = []
        for _, lines in sorted(rounds.items()):
            place = 0
            for player in filter(None, map(self._player, lines[:MOST_NAMES])):
                if player not in self.players:
                    # Someone whose rows begin later sits after the player in the row above.
                    self.players.insert(place, player)
                place = self.players.index(player) + 1
            del self.players[MOST_NAMES:]
        self._seats = {player.id: seat for seat, player in enumerate(self.players)}

    def seat_of(self, line: Line) -> int | None:
        player = self._player(line)
        return self._seats.get(player.id) if player else None

    def _player(self, line: Line) -> Player | None:
        name = line.calls.player
        return self._people.named(self._meant.get(_key_of(name), name)) if name else None

    def _slips(self, rounds: Mapping[int, Sequence[Line]], findings: Findings) -> dict[str, str]:
        """Two names that never share a round are taken for one, and the rarer for a slip."""
        uses: dict[str, list[Line]] = defaultdict(list)
        for line in (line for lines in rounds.values() for line in lines):
            if line.calls.player:
                uses[_key_of(line.calls.player)].append(line)
        fullest = max(map(len, rounds.values()))
        if not fullest < len(uses) <= MOST_NAMES:
            return {}
        numbers = {key: {line.when.round for line in lines} for key, lines in uses.items()}
        ranked = sorted(uses, key=lambda k: (len(uses[k]), self._people.mentions[k]), reverse=True)
        meant = {}
        for rank, odd in reversed(list(enumerate(ranked))):
            if apart := [key for key in ranked[:rank] if not numbers[key] & numbers[odd]]:
                # A real player comes before another slip, and then the closer spelling.
                usual = max(
                    [key for key in apart if key in ranked[:fullest]] or apart,
                    key=lambda key: SequenceMatcher(None, key, odd).ratio(),
                )
                line, other = uses[odd][0], uses[usual][0]
                meant[odd] = other.calls.player or ""
                message = (
                    f"{isolated(line.calls.player or '')} is not in this game’s other rounds. Is"
                    f" this {isolated(meant[odd])}, as in row {other.row}? If they are two people,"
                    " give both a row in every round, with an x under “sat out” where needed."
                )
                findings.add(line.place("player"), "unknown_player", message)
        return meant
